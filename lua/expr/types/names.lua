-- The types of names, and the words for a name or a field that the schema does not have.
local expr = require "expr"
local guards = require "expr.types.guards"
local join = require "expr.types.join"
local model = require "expr.types.model"

local names = {}

local SUGGESTED_LOCALS = 20

---The reason that `eval` gives, with its suggestion, where `fields` lacks the key of `step`.
---@param step expr.Node
---@param fields table<string, expr.Type>
---@return string
function names.why_no_field(step, fields)
  local lookup = { kind = "index", object = { kind = "name", name = "record" }, key = step.key }
  return select(3, expr.eval(lookup, { record = fields })).reason
end

---The same for a name, which may be a slip for one of the nearest bindings too.
---@param checker expr.Checker
---@param name string
---@return string
local function why_unknown(checker, name)
  local statements, bound = { { kind = "name", name = name } }, checker.bound
  while bound and #statements <= SUGGESTED_LOCALS do
    table.insert(statements, 1, { kind = "let", name = bound.name, value = { kind = "null" } })
    bound = bound.before
  end
  local lookup = { kind = "block", statements = statements }
  return select(3, expr.eval(lookup, checker.variables.fields)).reason
end

---The type of the host's variable, or else of the constant.
---@param checker expr.Checker
---@param name string
---@return expr.Type?
function names.declared(checker, name)
  local variables = checker.variables
  return variables.fields[name] or variables.rest or expr.constants[name] and model.NUMBER
end

---@type expr.TypeRule
function names.check(checker, node, optional)
  if node.binding then
    local slot = checker.frame[node.binding]
    return guards.read(slot, slot.type)
  end
  local type = names.declared(checker, node.name)
  local may_be_missing = optional or checker.options.missing == "null"
  if not type and not may_be_missing then
    return checker:fault("unknown_name", why_unknown(checker, node.name), node, node.name)
  elseif type and type == checker.variables.rest and may_be_missing then
    type = join(type, model.NULL)
  end
  return guards.read(guards.field(checker.host, node.name), type or model.NULL)
end

return names
