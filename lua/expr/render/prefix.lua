-- Writes a tree in the prefix syntax, `(+ 40 2)`, which has forms for only part of the language.
local expr = require "expr"
local shape = require "expr.tree.shape"
local spelling = require "expr.render.spelling"
local writer = require "expr.render.writer"

---What stands first in the brackets of `node`, before its children.
---@param node expr.Node
---@return string?
local function head_of(node)
  if node.kind == "binary" then
    return expr.operators[node.op].spelling
  elseif node.kind == "neg" or node.kind == "not" then
    return expr.operators[node.kind].spelling
  elseif node.kind == "if" then
    return "if"
  end
end

---@type expr.Layout
local function layout(node)
  node = spelling.as_parsed(node)
  local leaf = spelling.leaf(node)
  if leaf then
    return leaf
  end
  local parts, head = shape.children(node), head_of(node)
  if head then
    table.insert(parts, 1, head)
  elseif node.kind ~= "call" then
    return nil, ("the prefix syntax has no form for a node of kind `%s`"):format(node.kind)
  elseif node.method or node.callee.kind ~= "name" then
    return nil, "the prefix syntax has no form for a method call, or a call of anything but a name"
  end
  return { "(", writer.separated(parts, " "), ")" }
end

---@param tree expr.Node a tree that has passed `guard.check`
---@param options? expr.Options
---@return string? text, string? message, expr.Detail? detail
local function prefix(tree, options)
  return writer.write(tree, layout, options)
end

return prefix
