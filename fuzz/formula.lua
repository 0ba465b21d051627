-- Well-typed trees of numbers and booleans. Only these reach the kernels, and few others are such.
local Choices = require "fuzz.choices"
local expr = require "expr"

local formula = {}

local DEEPEST = 7
local ARITHMETIC = { "plus", "minus", "multiply", "divide", "floor_divide", "modulo", "power" }
local COMPARISONS = { "equal", "not_equal", "less", "less_equal", "greater", "greater_equal" }
local VARIABLES = { "x", "y", "z", "x", "y", "pi" }
-- The kernels have rules of their own for these, so they are chosen more often.
local PLANNED = { "abs", "sqrt", "floor", "ceil", "trunc", "min", "max", "clamp", "pow" }
local NUMERIC = {}
for _, name in ipairs(Choices.among(expr.builtins)) do
  local builtin = expr.builtins[name]
  NUMERIC[#NUMERIC + 1] = builtin.signature:find "%(%a+%.*: number.*%-> number$" and name or nil
end

local function name(text)
  return { kind = "name", name = text }
end

local function binary(op, left, right)
  return { kind = "binary", op = op, left = left, right = right }
end

local number ---@type fun(choices: fuzz.Choices, depth: integer, forms: integer): expr.Node

---@param choices fuzz.Choices
---@param depth integer
---@param forms integer
---@return expr.Node
local function call(choices, depth, forms)
  local builtin = expr.builtins[choices:pick(choices:pick { PLANNED, PLANNED, NUMERIC })]
  local args, fewest = {}, builtin.min_args
  for i = 1, fewest + choices:below((builtin.max_args or 3) - fewest + 1) do
    args[i] = number(choices, depth, forms)
  end
  return { kind = "call", callee = name(builtin.name), args = args }
end

local ARITHMETIC_FORMS, ALL_FORMS = 9, 12

---@param choices fuzz.Choices
---@param depth integer
---@return expr.Node
local function condition(choices, depth)
  local function operand()
    return number(choices, depth + 1, ALL_FORMS)
  end
  local function inner()
    return condition(choices, depth + 1)
  end
  local form = choices:below(depth < DEEPEST and 8 or 2)
  if form == 0 then
    return name(choices:pick { "p", "q" })
  elseif form == 1 then
    return { kind = "boolean", value = choices:below(2) == 1 }
  elseif form == 2 then
    return { kind = "not", operand = inner() }
  elseif form == 3 then
    return binary(choices:pick { "and", "or", "equal", "not_equal" }, inner(), inner())
  elseif form == 4 then
    local links = choices:pick { { "less", "less_equal" }, { "greater", "greater_equal" } }
    local chain = { kind = "chain", ops = {}, operands = { operand() } }
    for i = 1, 2 + choices:below(2) do
      chain.ops[i], chain.operands[i + 1] = choices:pick(links), operand()
    end
    return chain
  end
  return binary(choices:pick(COMPARISONS), operand(), operand())
end

function number(choices, depth, forms)
  local function operand()
    return number(choices, depth + 1, forms)
  end
  local form = choices:below(depth < DEEPEST and forms or 3)
  if form < 2 then
    return name(choices:pick(VARIABLES))
  elseif form == 2 then
    return { kind = "number", value = choices:number() }
  elseif form == 3 then
    return { kind = "neg", operand = operand() }
  elseif form < 7 then
    return binary(choices:pick(ARITHMETIC), operand(), operand())
  elseif form < ARITHMETIC_FORMS then
    return call(choices, depth + 1, forms)
  end
  local test, consequent = condition(choices, depth + 1), operand()
  if form == ALL_FORMS - 1 then
    local let = { kind = "let", name = choices:pick(VARIABLES), value = operand() }
    consequent = { kind = "block", statements = { let, consequent } }
  end
  return { kind = "if", condition = test, consequent = consequent, alternative = operand() }
end

---A straight line of operations, as the scalar kernel takes. Most are short, since a wrong
---sign of zero or a wrong type seldom outlasts many operations.
---@param choices fuzz.Choices
---@return expr.Node
function formula.arithmetic(choices)
  local function operand()
    return number(choices, DEEPEST - 1 - choices:below(4), ARITHMETIC_FORMS)
  end
  return binary(choices:pick(ARITHMETIC), operand(), operand())
end

---A formula with conditions and `let`, as the block kernel takes.
---@param choices fuzz.Choices
---@return expr.Node
function formula.conditional(choices)
  return choices:below(4) == 3 and condition(choices, 1) or number(choices, 1, ALL_FORMS)
end

return formula
