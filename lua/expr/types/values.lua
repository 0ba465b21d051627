-- The types of literals, functions and statements.
local join = require "expr.types.join"
local model = require "expr.types.model"

---@type table<string, expr.TypeRule>
local rules = {}

for _, kind in ipairs { "number", "string", "boolean", "null" } do
  local type = { [kind] = true }
  rules[kind] = function()
    return type
  end
end

---Most operations refuse a list or record that holds a function, and types do not tell which do.
---@type expr.TypeRule
local function stored(checker, node)
  local type = checker:infer(node)
  if type["function"] and not type.trusted then
    checker:unknown()
  end
  return type
end

function rules.list(checker, node)
  local element = model.NEVER
  for _, item in ipairs(node.items) do
    element = join(element, stored(checker, item))
  end
  return model.list(element)
end

function rules.record(checker, node)
  local fields = {}
  for i, key in ipairs(node.keys) do
    fields[key] = stored(checker, node.values[i])
  end
  return next(fields) and model.record(fields) or model.EMPTY
end

---The body is checked at each call, where the types of its parameters are known.
rules["function"] = function(checker, node)
  local closure = { node = node, frame = checker.frame, bound = checker.bound }
  checker.closures[#checker.closures + 1] = closure
  return { ["function"] = closure }
end

function rules.let(checker, node)
  checker:bind(node.binding, (checker:infer(node.value)))
  return model.NULL
end

rules["return"] = function(checker, node)
  local type = checker:infer(node.value)
  checker.returned = join(checker.returned, type)
  return model.NEVER
end

function rules.block(checker, node)
  local mark, result, has_ended = checker.trail:mark(), model.NULL, false
  for _, statement in ipairs(node.statements) do
    local type, clue = checker:infer(statement)
    checker:assume(clue and clue.afterwards or {})
    result, has_ended = type, has_ended or model.is_never(type)
  end
  checker.trail:undo(mark)
  return has_ended and model.NEVER or result
end

return rules
