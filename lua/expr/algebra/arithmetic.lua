-- Builds the arithmetic of a derivative, tidied as one would on paper. These rules are true of real
-- numbers and not of every bit of a float, which is why `simplify` cannot use them.
local expr = require "expr"
local form = require "expr.analysis.form"

local build = {}

---@param value number
---@return expr.Node
function build.number(value)
  return { kind = "number", value = value }
end

---@param node expr.Node
---@param value number
---@return boolean
function build.equals(node, value)
  return node.kind == "number" and node.value == value
end

---`left op right`, worked out where both are numbers: in floats, if integers would overflow.
---@param op expr.Operator
---@param left expr.Node
---@param right expr.Node
---@return expr.Node
local function binary(op, left, right)
  local node = { kind = "binary", op = op, left = left, right = right }
  if left.kind ~= "number" or right.kind ~= "number" then
    return node
  end
  local value = expr.eval(node)
    or expr.eval { kind = "binary", op = op, left = build.number(left.value + 0.0), right = right }
  return value and build.number(value) or node
end

---@param operand expr.Node
---@return expr.Node
function build.neg(operand)
  if operand.kind == "number" then
    return binary("minus", build.number(0), operand)
  end
  return operand.kind == "neg" and operand.operand or { kind = "neg", operand = operand }
end

---@alias expr.Builder fun(left: expr.Node, right: expr.Node): expr.Node

---@param node expr.Node
---@return boolean
local function is_negative(node)
  return node.kind == "neg" or node.kind == "number" and node.value < 0
end

---@type expr.Builder
function build.plus(left, right)
  if build.equals(left, 0) or build.equals(right, 0) then
    return build.equals(left, 0) and right or left
  elseif is_negative(right) then
    return binary("minus", left, build.neg(right))
  end
  return binary("plus", left, right)
end

---@type expr.Builder
function build.minus(left, right)
  return build.plus(left, build.neg(right))
end

---@param node expr.Node
---@return boolean
local function has_coefficient(node)
  return form(node) == "multiply" and node.left.kind == "number"
end

---Moves the minus sign of an operand to the front, where it may cancel another.
---@param builder expr.Builder
---@param left expr.Node
---@param right expr.Node
---@return expr.Node
local function outside_sign(builder, left, right)
  if left.kind == "neg" then
    return build.neg(builder(left.operand, right))
  end
  return build.neg(builder(left, right.operand))
end

---Puts a number first where that needs no brackets, and joins two: `(2 * x) * 3` is `6 * x`.
---@type expr.Builder
function build.multiply(left, right)
  local is_product = form(left) == "multiply" or form(left) == "divide"
  if build.equals(right, 1) or build.equals(right, 0) then
    return build.equals(right, 1) and left or right
  elseif left.kind == "neg" or right.kind == "neg" then
    return outside_sign(build.multiply, left, right)
  elseif right.kind == "number" and (has_coefficient(left) or not is_product) then
    left, right = right, left
  end
  if build.equals(left, 0) or build.equals(left, 1) then
    return build.equals(left, 0) and left or right
  elseif build.equals(left, -1) then
    return build.neg(right)
  elseif left.kind == "number" and has_coefficient(right) then
    return binary("multiply", binary("multiply", left, right.left), right.right)
  end
  return binary("multiply", left, right)
end

---@type expr.Builder
function build.divide(left, right)
  if left.kind == "neg" then
    return outside_sign(build.divide, left, right)
  end
  return (build.equals(left, 0) or build.equals(right, 1)) and left or binary("divide", left, right)
end

---@type expr.Builder
function build.power(left, right)
  if build.equals(right, 0) then
    return build.number(1)
  end
  return build.equals(right, 1) and left or binary("power", left, right)
end

---@type expr.Builder
function build.floor_divide(left, right)
  return binary("floor_divide", left, right)
end

return build
