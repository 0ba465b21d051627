-- Lays out the report: a line for each part, with the parts that it is made of indented below it.
local expr = require "expr"
local form = require "expr.analysis.form"
local labels = require "expr.explain.labels"
local recursive = require "expr.analysis.recursive"
local shape = require "expr.tree.shape"
local terminal = require "expr.render.terminal"
local traverse = require "expr.tree.traverse"

local DEEPEST_INDENT = 30 -- so that the report grows no faster than the tree
local MAY_SKIP = { ["and"] = true, ["or"] = true, coalesce = true, ["if"] = true, chain = true }
local WRAPPER = { ["function"] = true, block = true, ["return"] = true }
local SCALAR = { number = true, string = true, boolean = true, null = true }

---Whether the text of `node` already shows its value.
---@param node expr.Node
---@return boolean
local function is_literal(node)
  if node.kind == "neg" then
    return node.operand.kind == "number"
  end
  for _, part in ipairs(node.items or node.values or {}) do
    if not is_literal(part) then
      return false
    end
  end
  return SCALAR[node.kind] or node.kind == "list" or node.kind == "record"
end

---Whether `child` only carries on what `node` is part of, and needs no line of its own: the
---`a and b` of `a and b and c`, an `else if`, or the `user` of `user.age`.
---@param node expr.Node
---@param child expr.ExplainedNode
---@return boolean
local function continues(node, child)
  if node.kind == "let" or WRAPPER[child.kind] and not child.failure then
    return true -- a `let` shows the value that it binds
  elseif child.failure then
    return false
  elseif node.kind == "binary" and child == node.left and child.kind == "binary" then
    local operator = expr.operators[node.op]
    return operator.grouping == "left"
      and operator.precedence == expr.operators[child.op].precedence
  elseif node.kind == "index" and child == node.object then
    return child.kind == "index" or child.kind == "name"
  elseif node.kind == "not" then
    return child.op == "in" -- `a not in b`
  end
  return child == node.alternative and child.kind == "if"
end

---The values that `node` took, and its error.
---@param node expr.ExplainedNode
---@return string? outcome none where it gave a function, or was left by a `return` or an error
local function outcome(node)
  local shown, source = {}, node.kind == "let" and node.value or node
  for i = 1, source.kept do
    shown[i] = labels.value(source.taken[i])
  end
  if source.count > source.kept then
    shown[#shown] = ("…, %s (%d times)"):format(shown[#shown], source.count)
  end
  if source.failure then
    shown[#shown + 1] = "error: " .. terminal.printable(source.failure)
  end
  return #shown > 0 and table.concat(shown, ", ") or nil
end

---@class expr.Report
---@field lines string[]
---@field depth integer

---@param report expr.Report
---@param indent integer
---@param node expr.ExplainedNode
---@param result? string
local function add_line(report, indent, node, result)
  local line = ("  "):rep(math.min(indent, DEEPEST_INDENT)) .. labels.part(node)
  report.lines[#report.lines + 1] = result and line .. " → " .. result or line
end

---Adds the lines for what `node` is made of.
---@type fun(report: expr.Report, indent: integer, node: expr.ExplainedNode)
local add_parts
add_parts = recursive(function(report, indent, node)
  for _, child in ipairs(shape.children(node)) do
    ---@cast child expr.ExplainedNode
    if not child.was_reached then
      if MAY_SKIP[form(node)] and node.count > 0 and not is_literal(child) then
        add_line(report, indent, child, "not evaluated")
      end
    elseif continues(node, child) then
      add_parts(report, indent, child)
    elseif child.failure or not is_literal(child) then
      add_line(report, indent, child, outcome(child))
      add_parts(report, indent + 1, child)
    end
  end
end)

---@param root expr.ExplainedNode after its evaluation
---@return string
return function(root)
  traverse(root, function(node, children_reached)
    ---@cast node expr.ExplainedNode
    node.was_reached = node.count > 0 or node.failure ~= nil
    for _, was_reached in ipairs(children_reached) do
      node.was_reached = node.was_reached or was_reached
    end
    return node.was_reached
  end)
  local report = { lines = {}, depth = 0 }
  add_line(report, 0, root, outcome(root))
  add_parts(report, 1, root)
  return table.concat(report.lines, "\n")
end
