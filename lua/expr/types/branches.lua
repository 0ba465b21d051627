-- The types of the forms that choose what to evaluate. Each part is checked with what the
-- conditions on the way to it have shown.
local form = require "expr.analysis.form"
local guards = require "expr.types.guards"
local join = require "expr.types.join"
local model = require "expr.types.model"

---@type table<string, expr.TypeRule>
local rules = {}

---@type expr.TypeRule
local function condition(checker, node)
  local type, clue = checker:infer(node)
  checker:judge(checker:match("(condition) -> boolean", { type }, node), node, function()
    return ("a condition must be true, false or null, not %s"):format(model.describe(type))
  end)
  return type, clue
end

---The operands of `a and b and c`, last first. A run is checked in one loop, so that what its
---first operands show is not gathered again for each later one.
---@param node expr.Node
---@return expr.Node[]
local function run_of(node)
  local operands, operator = {}, node.op
  while form(node) == operator do
    operands[#operands + 1], node = node.right, assert(node.left)
  end
  operands[#operands + 1] = node
  return operands
end

---@type expr.TypeRule
local function logic(checker, node)
  local goes_on_if = node.op == "and"
  local mark, operands, facts, result = checker.trail:mark(), run_of(node), {}, model.NEVER
  for i = #operands, 1, -1 do
    local type, clue = condition(checker, operands[i])
    local learned = guards.facts(clue, goes_on_if)
    checker:assume(learned)
    table.move(learned, 1, #learned, #facts + 1, facts)
    -- With `truthy`, the result is the operand at which the run stops.
    if i > 1 and not type.trusted then
      type = goes_on_if and { boolean = type.boolean, null = type.null }
        or model.without(type, "null")
    end
    result = join(result, type)
  end
  checker.trail:undo(mark)
  return checker.options.truthy and result or model.BOOLEAN,
    goes_on_if and { if_true = facts } or { if_false = facts }
end

rules["and"], rules["or"] = logic, logic

rules["not"] = function(checker, node)
  local _, clue = condition(checker, node.operand)
  return model.BOOLEAN, guards.negate(clue)
end

function rules.coalesce(checker, node, optional)
  local operands, result = run_of(node), model.NEVER
  for i = #operands, 2, -1 do
    local type = checker:infer(operands[i], true)
    model.note_tested(type)
    result = join(result, model.without(type, "null"))
  end
  return join(result, (checker:infer(operands[1], optional)))
end

---@param checker expr.Checker
---@param node? expr.Node
---@param facts expr.Facts
---@return expr.Type
local function branch(checker, node, facts)
  local mark = checker.trail:mark()
  checker:assume(facts)
  local type = node and checker:infer(node) or model.NULL
  checker.trail:undo(mark)
  return type
end

rules["if"] = function(checker, node)
  local _, clue = condition(checker, node.condition)
  local if_true, if_false = guards.facts(clue, true), guards.facts(clue, false)
  local yes = branch(checker, node.consequent, if_true)
  local no = branch(checker, node.alternative, if_false)
  local afterwards = model.is_never(yes) and if_false or model.is_never(no) and if_true or nil
  return join(yes, no), { afterwards = afterwards }
end

return rules
