-- Writes a formula's tree in the language of each rival, with no more brackets than it needs.

local expr = require "expr"

local dialects = {}

---A dialect maps an operator's name, "if", or a function's name and its count of arguments to a
---template in which `$1` is the first operand. `dialects.expr` has every form, and the others list
---only where they differ. For arithmetic and functions, expr's text is also Lua's.
---@alias bench.Dialect table<string, string>

---@type bench.Dialect
dialects.expr = {
  plus = "$1 + $2",
  minus = "$1 - $2",
  multiply = "$1 * $2",
  divide = "$1 / $2",
  floor_divide = "$1 // $2",
  modulo = "$1 % $2",
  power = "$1 ^ $2",
  neg = "-$1",
  less = "$1 < $2",
  greater_equal = "$1 >= $2",
  ["and"] = "$1 and $2",
  ["or"] = "$1 or $2",
  ["if"] = "($1 ? $2 : $3)",
  ln1 = "log($1)",
  pow2 = "(($1) ^ ($2))",
  min2 = "min($1, $2)",
  max2 = "max($1, $2)",
}
-- Not `atan`: Lua computes it by the slower `atan2`, and ExprTk refuses `atan(x) * cos(y)`.
for name in ("abs acos asin ceil cos exp floor log sin sqrt tan"):gmatch("%a+") do
  dialects.expr[name .. 1] = name .. "($1)"
end

dialects.lua = { ["if"] = "(($1) and $2 or $3)" }

local FLOOR_DIVIDE, MODULO = "floor(($1) / ($2))", "(($1) - floor(($1) / ($2)) * ($2))"

dialects.c = {
  power = "pow($1, $2)",
  pow2 = "pow($1, $2)",
  floor_divide = FLOOR_DIVIDE,
  modulo = MODULO,
  abs1 = "fabs($1)",
  min2 = "fmin($1, $2)",
  max2 = "fmax($1, $2)",
}

dialects.exprtk = { ["if"] = "if($1, $2, $3)", floor_divide = FLOOR_DIVIDE, modulo = MODULO }

dialects.numexpr = {
  power = "$1 ** $2",
  pow2 = "(($1) ** ($2))",
  floor_divide = FLOOR_DIVIDE,
  ["if"] = "where($1, $2, $3)",
  ["and"] = "($1) & ($2)",
  ["or"] = "($1) | ($2)",
  asin1 = "arcsin($1)",
  acos1 = "arccos($1)",
  min2 = "where(($1) < ($2), $1, $2)",
  max2 = "where(($1) > ($2), $1, $2)",
}

local ATOM, PLACES = math.huge, { "$1", "$2", "$3" }

---@param node expr.Node
---@return string form
---@return expr.Node[] operands
local function take_apart(node)
  if node.kind == "binary" then
    return node.op, { node.left, node.right }
  elseif node.kind == "call" then
    return (node.callee.name or "call") .. #node.args, node.args
  elseif node.kind == "if" then
    return "if", { node.condition, node.consequent, node.alternative }
  end
  return node.kind, { node.operand }
end

---@param node expr.Node
---@param dialect bench.Dialect
---@param spell_leaf fun(leaf: expr.Node): string
---@return string text
---@return number precedence
local function spell(node, dialect, spell_leaf)
  if node.kind == "number" or node.kind == "name" then
    return spell_leaf(node), ATOM
  end
  local form, operands = take_apart(node)
  local operator, texts = expr.operators[form], {}
  for i, operand in ipairs(operands) do
    local text, precedence = spell(operand, dialect, spell_leaf)
    local groups_here = operator and operator.grouping == (i == 1 and "left" or "right")
    if operator and precedence < operator.precedence + (groups_here and 0 or 1) then
      text = "(" .. text .. ")"
    end
    texts[PLACES[i]] = text
  end
  local template = dialect[form] or dialects.expr[form]
  return template:gsub("%$%d", texts), operator and operator.precedence or ATOM
end

---@param leaf expr.Node
---@return string
local function leaf_as_written(leaf)
  return leaf.name or assert(expr.inspect(leaf.value))
end

---@param tree expr.Node
---@param dialect bench.Dialect
---@param spell_leaf? fun(leaf: expr.Node): string for numbers and names
---@return string
function dialects.spell(tree, dialect, spell_leaf)
  return (spell(tree, dialect, spell_leaf or leaf_as_written))
end

---For rivals that know only floats. The variables become v1, v2, ..., which no language reserves.
---@param formula bench.Formula
---@param dialect bench.Dialect
---@return string
function dialects.spell_in_floats(formula, dialect)
  local names = {}
  for position, name in ipairs(formula.variables) do
    names[name] = "v" .. position
  end
  return dialects.spell(formula.tree, dialect, function(leaf)
    return names[leaf.name] or assert(expr.inspect(leaf.value + 0.0))
  end)
end

---Calls `visit` for each node but the called names, with the form of each that is no leaf.
---@param node expr.Node
---@param visit fun(node: expr.Node, form: string?)
function dialects.visit(node, visit)
  if node.kind == "number" or node.kind == "name" then
    return visit(node)
  end
  local form, operands = take_apart(node)
  visit(node, form)
  for _, operand in ipairs(operands) do
    dialects.visit(operand, visit)
  end
end

return dialects
