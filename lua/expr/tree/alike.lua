-- Compares two nodes, by their description in `expr.nodes`.
local expr = require "expr"

---Unlike `==`, this tells 1 from 1.0 and 0.0 from -0.0, and finds NaN the same as NaN.
---@param a number
---@param b number
---@return boolean
local function same_number(a, b)
  if a ~= b then
    return a ~= a and b ~= b
  end
  return math.type(a) == math.type(b) and 1 / a == 1 / b
end

---@param holds string
---@param a any
---@param b any
---@return boolean
local function same_field(holds, a, b)
  if holds == "node" or holds == "flag" then
    return not a == not b
  elseif holds == "nodes" then
    return #a == #b
  elseif holds == "number" then
    return same_number(a, b)
  elseif type(a) ~= "table" then
    return a == b
  end
  for i = 1, math.max(#a, #b) do
    if a[i] ~= b[i] then
      return false
    end
  end
  return true
end

---Whether two nodes are the same but for their positions and what is inside their children.
---@param a expr.Node
---@param b expr.Node
---@return boolean
local function alike(a, b)
  if a.kind ~= b.kind then
    return false
  end
  for _, field in ipairs(expr.nodes[a.kind].fields) do
    if not same_field(field.holds, a[field.name], b[field.name]) then
      return false
    end
  end
  return true
end

return alike
