-- The types of the operators that evaluate all of their operands.
local expr = require "expr"
local guards = require "expr.types.guards"
local model = require "expr.types.model"

---@type table<string, expr.TypeRule>
local rules = {}

local ARITHMETIC = { takes = "two numbers", signature = "(number, number) -> number" }
local ORDER = {
  takes = "two numbers or two strings",
  signature = "(number, number) -> boolean; (string, string) -> boolean",
}
local TEXT = "string|number|boolean"
-- stylua: ignore
local OPERATORS = {
  plus = ARITHMETIC, minus = ARITHMETIC, multiply = ARITHMETIC, divide = ARITHMETIC,
  floor_divide = ARITHMETIC, modulo = ARITHMETIC, power = ARITHMETIC,
  less = ORDER, less_equal = ORDER, greater = ORDER, greater_equal = ORDER,
  neg = { takes = "a number", signature = "(number) -> number" },
  concat = {
    takes = "a string, and a string, number or boolean",
    signature = ("(string, %s) -> string; (%s, string) -> string"):format(TEXT, TEXT),
  },
  ["in"] = {
    takes = "a value and a list, or a key and a record",
    signature = "(any, [any]) -> boolean; (string|number|null, {any}) -> boolean",
  },
}

---@param operator string
---@param left expr.Type
---@param right? expr.Type
---@return string
local function advice(operator, left, right)
  if operator == "plus" and (left.string or right and right.string) then
    return "; to join text, write .."
  elseif operator == "concat" and left.number and right and right.number then
    return "; for a list of numbers, write range(first, last)"
  end
  return operator == "in" and right and right.string and "; to search text, write contains" or ""
end

---@param checker expr.Checker
---@param node expr.Node
---@param operator string
---@param left expr.Type
---@param right? expr.Type
---@return expr.Type
local function operate(checker, node, operator, left, right)
  local rule = OPERATORS[operator]
  if rule == ARITHMETIC and left == model.NUMBER and right == model.NUMBER then
    return model.NUMBER -- by far the commonest case, so it is spared the matching
  end
  local best = assert(checker:match(rule.signature, { left, right }, node))
  checker:judge(best, node, function()
    local given = model.describe(left) .. (right and " and " .. model.describe(right) or "")
    local reason = ("'%s' takes %s, not %s"):format(
      expr.operators[operator].spelling,
      rule.takes,
      given
    )
    return reason .. advice(operator, left, right)
  end)
  return best.result
end

for operator in pairs(OPERATORS) do
  rules[operator] = function(checker, node)
    local left = checker:infer(node.left or node.operand)
    return operate(checker, node, operator, left, node.right and (checker:infer(node.right)))
  end
end

function rules.chain(checker, node)
  local left = checker:infer(node.operands[1])
  for i, operator in ipairs(node.ops) do
    local right = checker:infer(node.operands[i + 1])
    operate(checker, node, operator, left, right)
    left = right
  end
  return model.BOOLEAN
end

---Checks that two values can be compared: they are of one kind, or one of them is null.
---@param checker expr.Checker
---@param node expr.Node
---@param left expr.Type
---@param right expr.Type
local function compare(checker, node, left, right)
  model.note_tested(left)
  model.note_tested(right)
  if left.trusted or right.trusted then
    return
  end
  local some_work, some_fail = false, false
  for _, a in ipairs(model.kinds(model.without(left, "null"))) do
    for _, b in ipairs(model.kinds(model.without(right, "null"))) do
      local works = a == b and a ~= "function"
        or a == "list" and b == "record" and model.is_empty(left)
        or a == "record" and b == "list" and model.is_empty(right)
      some_work, some_fail = some_work or works, some_fail or not works
    end
  end
  if some_fail and not some_work then
    local reason = ("cannot compare %s with %s"):format(model.describe(left), model.describe(right))
    checker:fault("type", reason, node)
  elseif some_fail or left["function"] or right["function"] then
    checker:unknown()
  end
end

function rules.equal(checker, node)
  local left, left_clue = checker:infer(node.left, node.right.kind == "null")
  local right, right_clue = checker:infer(node.right, node.left.kind == "null")
  compare(checker, node, left, right)
  return model.BOOLEAN,
    guards.equality(left_clue, node.right, right) or guards.equality(right_clue, node.left, left)
end

function rules.not_equal(checker, node)
  local type, clue = rules.equal(checker, node)
  return type, guards.negate(clue)
end

rules["in"] = function(checker, node)
  local left, right = checker:infer(node.left), checker:infer(node.right)
  operate(checker, node, "in", left, right)
  if right.list then
    compare(checker, node, left, right.list)
  end
  if right.record and left.number and not (left.trusted or right.trusted) then
    checker:unknown() -- an error where the record has that number's text for a key
  elseif right.record and node.left.kind == "string" then -- `"nick" in user` is a test of the field
    model.note_tested(right.record.fields[node.left.value] or model.NEVER)
  end
  return model.BOOLEAN
end

return rules
