-- Operations that give one of their operands unchanged, to the bit. Many that look so do not:
-- `x + 0` loses the sign of -0.0, `x * 1.0`, `x / 1` and `x ^ 1` turn an integer into a float,
-- `x * 0` may be 0, 0.0, -0.0 or NaN, and `true and x` is false where x is null.
local expr = require "expr"
local form = require "expr.analysis.form"

---@param node expr.Node
---@param integer integer
---@return boolean
local function is_integer(node, integer)
  return node.kind == "number" and math.type(node.value) == "integer" and node.value == integer
end

---@param node expr.Node
---@return boolean
local function gives_boolean(node)
  local operator = expr.operators[form(node)]
  return node.kind == "chain"
    or operator ~= nil and operator.precedence <= expr.operators.equal.precedence
end

---The operand of an `and` or `or` that stands beside the literal `neutral`.
---@param node expr.Node
---@param neutral boolean
---@return expr.Node?
local function beside(node, neutral)
  if node.left.kind == "boolean" and node.left.value == neutral then
    return node.right
  end
  return node.right.kind == "boolean" and node.right.value == neutral and node.left or nil
end

---The part of `node` that has the same value, if there is one.
---@param node expr.Node
---@param place expr.Place
---@param options expr.Options
---@return expr.Node?
local function identity(node, place, options)
  local operator = form(node)
  local left, right = node.left, node.right
  ---@cast left -?
  ---@cast right -?
  if operator == "multiply" then
    return is_integer(right, 1) and left or is_integer(left, 1) and right or nil
  elseif operator == "minus" then
    return is_integer(right, 0) and left or nil
  elseif operator == "neg" then
    return node.operand.kind == "neg" and node.operand.operand or nil
  elseif (operator == "and" or operator == "or") and not options.truthy then
    local other = beside(node, operator == "and")
    return other and (place == "condition" or gives_boolean(other)) and other or nil
  end
  return nil
end

return identity
