-- Random formulas, as trees. Each subtree carries the range of its values, and an operator is used
-- only where that range is safe for it, so a formula has a value for all inputs.

local inputs = require "bench.workloads.inputs"

local generator = {}

generator.VARIABLES = { "x", "y", "z", "w" }

local LARGEST, SMALLEST_DIVISOR = 1e6, 0.01

---@param value number
---@return expr.Node
local function number(value)
  return { kind = "number", value = value }
end

---@param op string
---@param left expr.Node
---@param right expr.Node
---@return expr.Node
local function binary(op, left, right)
  return { kind = "binary", op = op, left = left, right = right }
end

---@param ... number
---@return number low
---@return number high
local function span(...)
  return math.min(...), math.max(...)
end

---Each gives the result's range from its operands' ranges, or nothing where it is not safe.
---@type table<string, fun(a: number, b: number, c: number, d: number): number?, number?>
local RANGES = {
  plus = function(a, b, c, d)
    return a + c, b + d
  end,
  minus = function(a, b, c, d)
    return a - d, b - c
  end,
  multiply = function(a, b, c, d)
    if math.max(-a, b) * math.max(-c, d) <= LARGEST then
      return span(a * c, a * d, b * c, b * d)
    end
  end,
  divide = function(a, b, c, d)
    local least = math.max(c, -d)
    if least >= SMALLEST_DIVISOR and math.max(-a, b) / least <= LARGEST then
      return span(a / c, a / d, b / c, b / d)
    end
  end,
}
local OPERATORS = { "plus", "minus", "multiply", "divide" }

---@type fun(low: number, high: number): number, number
local function unit_range(_, _)
  return -1, 1
end

---@type fun(low: number, high: number): number, number
local function magnitude_range(low, high)
  return math.max(0, low, -high), math.max(-low, high)
end

---@param f fun(x: number): number
---@return fun(low: number, high: number): number, number
local function rising(f)
  return function(low, high)
    return f(low), f(high)
  end
end

---Each takes an operand between `from` and `to`.
local FUNCTIONS = {
  { name = "sin", from = -1000, to = 1000, range = unit_range },
  { name = "cos", from = -1000, to = 1000, range = unit_range },
  { name = "abs", from = -math.huge, to = math.huge, range = magnitude_range },
  { name = "exp", from = -10, to = 10, range = rising(math.exp) },
  { name = "log", from = SMALLEST_DIVISOR, to = math.huge, range = rising(math.log) },
  { name = "sqrt", from = SMALLEST_DIVISOR, to = math.huge, range = rising(math.sqrt) },
}

---@param random bench.Random
---@param operand expr.Node
---@param low number
---@param high number
---@return expr.Node, number, number
local function apply_function(random, operand, low, high)
  local f
  repeat
    f = random:pick(FUNCTIONS)
  until low >= f.from and high <= f.to
  local call = { kind = "call", callee = { kind = "name", name = f.name }, args = { operand } }
  return call, f.range(low, high)
end

---@param random bench.Random
---@return expr.Node, number, number
local function variable(random)
  return { kind = "name", name = random:pick(generator.VARIABLES) }, inputs.LOW, inputs.HIGH
end

---@param random bench.Random
---@return expr.Node, number, number
local function constant(random)
  local value = random:float() < 0.3 and random:integer(2, 9) or random:integer(1, 999) / 100
  return number(value), value, value
end

---No operator has only constants, or one variable twice, so there is little to fold away.
---@param random bench.Random
---@param operators integer
---@param calls number the share of the operators that are math functions
---@return expr.Node tree
---@return number low
---@return number high
local function grow(random, operators, calls)
  if operators == 0 then
    return variable(random)
  end
  local choice = random:float()
  if choice < calls then
    return apply_function(random, grow(random, operators - 1, calls))
  elseif choice > 0.9 then
    local operand, low, high = grow(random, operators - 1, calls)
    local least, largest = magnitude_range(low, high)
    if choice > 0.97 or largest ^ 2 > LARGEST then
      return { kind = "neg", operand = operand }, -high, -low
    end
    return binary("power", operand, number(2)), least ^ 2, largest ^ 2
  end

  local on_left = random:integer(0, operators - 1)
  local left, a, b = grow(random, on_left, calls)
  local right, c, d = grow(random, operators - 1 - on_left, calls)
  if right.name and (right.name == left.name or random:float() < 0.45) then
    right, c, d = constant(random)
  elseif left.name and random:float() < 0.45 then
    left, a, b = constant(random)
  end
  while true do
    local op = random:pick(OPERATORS)
    local low, high = RANGES[op](a, b, c, d)
    if low and high then
      return binary(op, left, right), low, high
    end
  end
end

---@param random bench.Random
---@param operators integer
---@return expr.Node # of `+ - * /`, squares and negations
function generator.arithmetic(random, operators)
  return (grow(random, operators, 0))
end

---@param tree expr.Node
---@return boolean
local function has_call(tree)
  if tree.kind == "binary" then
    return has_call(tree.left) or has_call(tree.right)
  end
  return tree.kind == "call" or tree.kind == "neg" and has_call(tree.operand)
end

---@param random bench.Random
---@param operators integer calls included
---@return expr.Node # with at least one math function
function generator.functions(random, operators)
  local tree = grow(random, operators, 0.27)
  return has_call(tree) and tree or generator.functions(random, operators)
end

---@param random bench.Random
---@return expr.Node # true for some rows and false for others, in no pattern
local function comparison(random)
  local threshold = number(random:integer(300, 700) / 100)
  return binary(random:pick { "less", "greater_equal" }, (variable(random)), threshold)
end

---@param random bench.Random
---@param operators integer in the branches
---@return expr.Node # arithmetic under one or more conditions
function generator.conditional(random, operators)
  local condition = comparison(random)
  if random:float() < 0.4 then
    condition = binary(random:pick { "and", "or" }, condition, comparison(random))
  end
  local first = random:integer(1, math.min(operators - 1, 5))
  local otherwise = operators - first > 5 and generator.conditional or generator.arithmetic
  return {
    kind = "if",
    condition = condition,
    consequent = generator.arithmetic(random, first),
    alternative = otherwise(random, operators - first),
  }
end

return generator
