---What tables of rules are keyed by: a binary node's operator, or any other node's kind.
---@param node expr.Node
---@return string
local function form(node)
  return node.kind == "binary" and node.op or node.kind
end

return form
