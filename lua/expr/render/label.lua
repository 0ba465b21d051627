-- What a picture of a tree shows for one node: everything about it but its children.
local expr = require "expr"
local spelling = require "expr.render.spelling"
local terminal = require "expr.render.terminal"

---@param list string[]
---@param spell fun(item: string): string
---@param separator string
---@return string
local function joined(list, spell, separator)
  local spelled = {}
  for i, item in ipairs(list) do
    spelled[i] = spell(item)
  end
  return table.concat(spelled, separator)
end

---@param op string
---@return string
local function symbol(op)
  return expr.operators[op].spelling
end

---@param node expr.Node
---@return string
local function describe(node)
  local kind = node.kind
  if kind == "binary" then
    return symbol(node.op)
  elseif kind == "neg" then
    return symbol(kind)
  elseif kind == "chain" then
    return joined(node.ops, symbol, " ")
  elseif kind == "index" then
    return node.optional and "optional index" or "index"
  elseif kind == "call" then
    return (node.optional and "optional " or "") .. (node.method and "method call" or "call")
  elseif kind == "list" then
    return "[]"
  elseif kind == "record" then
    return "{" .. joined(node.keys, spelling.key, ", ") .. "}"
  elseif kind == "function" then
    return "fn(" .. spelling.names(node.params) .. ")"
  elseif kind == "let" then
    return "let " .. spelling.name(node.name)
  end
  return spelling.leaf(node) or kind
end

---@param node expr.Node
---@return string label printable, and on one line
local function label(node)
  return terminal.printable(describe(node))
end

return label
