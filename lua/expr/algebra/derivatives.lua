-- The rules of differentiation, written in the language itself. A rule has one term for each
-- operand. The operands are `a`, `b` and `c`, and `d` is the derivative of the term's own operand.
local build = require "expr.algebra.arithmetic"
local expr = require "expr"

local derivatives = {}

local OPERATORS = {
  neg = { "-d" },
  plus = { "d", "d" },
  minus = { "d", "-d" },
  multiply = { "d * b", "a * d" },
  divide = { "d / b", "-(a * d / b ^ 2)" },
  power = { "b * a ^ (b - 1) * d", "a ^ b * ln(a) * d" },
  floor_divide = { "0", "0" },
  modulo = { "d", "-(a // b * d)" },
}

-- Each built-in has a rule for each count of arguments that it takes.
local BUILTINS = {
  sqrt = { { "d / (2 * sqrt(a))" } },
  cbrt = { { "d / (3 * cbrt(a) ^ 2)" } },
  exp = { { "exp(a) * d" } },
  pow = { [2] = OPERATORS.power },
  ln = { { "d / a" } },
  log = { { "d / a" }, { "d / (a * ln(b))", "-(ln(a) * d / (b * ln(b) ^ 2))" } },
  log2 = { { "d / (a * ln(2))" } },
  log10 = { { "d / (a * ln(10))" } },
  hypot = { [2] = { "a * d / hypot(a, b)", "b * d / hypot(a, b)" } },
  sin = { { "cos(a) * d" } },
  cos = { { "-(sin(a) * d)" } },
  tan = { { "d / cos(a) ^ 2" } },
  asin = { { "d / sqrt(1 - a ^ 2)" } },
  acos = { { "-(d / sqrt(1 - a ^ 2))" } },
  atan = { { "d / (1 + a ^ 2)" } },
  atan2 = { [2] = { "b * d / (a ^ 2 + b ^ 2)", "-(a * d / (a ^ 2 + b ^ 2))" } },
  sinh = { { "cosh(a) * d" } },
  cosh = { { "sinh(a) * d" } },
  tanh = { { "(1 - tanh(a) ^ 2) * d" } },
  asinh = { { "d / hypot(a, 1)" } },
  acosh = { { "d / sqrt(a ^ 2 - 1)" } },
  atanh = { { "d / (1 - a ^ 2)" } },
  deg = { { "deg(d)" } },
  rad = { { "rad(d)" } },
  lerp = { [3] = { "(1 - c) * d", "c * d", "(b - a) * d" } },
  float = { { "d" } },
  number = { { "d" } },
}

---@param operator string
---@return string[]? rule
function derivatives.of_operator(operator)
  return OPERATORS[operator]
end

---@param name string a built-in's
---@param count integer of its arguments
---@return string[]? rule
function derivatives.of_builtin(name, count)
  if name == "sum" or name == "avg" then
    local rule = {}
    for i = 1, count do
      rule[i] = "d"
    end
    return rule
  end
  return BUILTINS[name] and BUILTINS[name][count]
end

local parsed = {}

---@param template expr.Node
---@param trees table<string, expr.Node>
---@param called string[] receives the names of the built-ins that the template calls
---@return expr.Node
local function fill(template, trees, called)
  if template.kind == "binary" then
    local left = fill(template.left, trees, called)
    return build[template.op](left, fill(template.right, trees, called))
  elseif template.kind == "neg" then
    return build.neg(fill(template.operand, trees, called))
  elseif template.kind == "call" then
    local args = {}
    for i, arg in ipairs(template.args) do
      args[i] = fill(arg, trees, called)
    end
    called[#called + 1] = template.callee.name
    return { kind = "call", callee = template.callee, args = args }
  end
  return trees[template.name] or template
end

---The chain rule: the sum of the terms whose operands change.
---@param rule string[]
---@param operands expr.Node[]
---@param slopes expr.Node[] the derivative of each operand
---@return expr.Node derivative, string[] called the built-ins that it needs
function derivatives.apply(rule, operands, slopes)
  local total, called = build.number(0), {}
  for i, term in ipairs(rule) do
    if not build.equals(slopes[i], 0) then
      parsed[term] = parsed[term] or expr.parse(term)
      local trees = { a = operands[1], b = operands[2], c = operands[3], d = slopes[i] }
      total = build.plus(total, fill(parsed[term], trees, called))
    end
  end
  return total, called
end

return derivatives
