-- The types of paths: fields, positions and method calls.
local calls = require "expr.types.calls"
local guards = require "expr.types.guards"
local join = require "expr.types.join"
local model = require "expr.types.model"
local names = require "expr.types.names"
local paths = require "expr.analysis.paths"

---@type table<string, expr.TypeRule>
local rules = { name = names.check }

local FIELD = "(container: [any]|{any}) -> boolean"
local INDEX = "(list: [T], key: number) -> T; (record: {T}, key: string) -> T"

---@param checker expr.Checker
---@param step expr.Node whose key is a string
---@param object expr.Type
---@param optional boolean
---@return expr.Type type, boolean may_be_missing
local function field(checker, step, object, optional)
  local key, record = step.key.value, object.record
  local found = record and (record.fields[key] or record.rest)
  local function complaint()
    return ("%s has no field '%s'"):format(model.describe(object), key)
  end
  if checker:judge(checker:match(FIELD, { object }, step), step, complaint) == model.ANY then
    return model.ANY, true
  elseif record and found then
    return found, object.list ~= nil or not record.fields[key]
  elseif optional or model.is_empty(object) or model.is_never(object) then
    return model.NEVER, true -- an empty literal may be the start of a `reduce`
  end
  local reason = record and names.why_no_field(step, record.fields) or complaint()
  return checker:fault("missing_field", reason, step, key), true
end

---@param checker expr.Checker
---@param step expr.Node
---@param object expr.Type
---@param optional boolean
---@return expr.Type
local function element(checker, step, object, optional)
  local key = checker:infer(step.key)
  local record = not object.list and object.record
  if record and key.number and not key.trusted and (record.rest or optional) then
    return checker:unknown() -- the host's keys may be numbers, or their text
  end
  return checker:judge(checker:match(INDEX, { object, key }, step), step, function()
    return ("cannot index %s with %s"):format(model.describe(object), model.describe(key))
  end)
end

---@param checker expr.Checker
---@param step expr.Node
---@param object expr.Type
---@param earlier? expr.Clue
---@param optional boolean
---@return expr.Type type, expr.Clue? clue, boolean may_be_missing
local function index(checker, step, object, earlier, optional)
  local type, may_be_missing, clue
  if step.key.kind == "string" then
    type, may_be_missing = field(checker, step, object, optional)
  else
    type, may_be_missing = element(checker, step, object, optional), true
  end
  if earlier and earlier.slot and (step.key.kind == "string" or step.key.kind == "number") then
    local slot = guards.field(earlier.slot, step.key.value)
    type, clue = guards.read(slot, type, earlier)
    may_be_missing = may_be_missing and not (slot.narrowed and not model.is_never(type))
  end
  return type, clue, may_be_missing
end

---Adds one more way for a path to be null. A type names one optional field at most, so a test of
---the path could not vouch for an earlier one, which is therefore taken as tested now.
---@param stopped expr.Type
---@param null? boolean|expr.Optional
---@return expr.Type
local function with_null(stopped, null)
  if not null or null == stopped.null or null == true and stopped.null then
    return stopped
  end
  model.note_tested(stopped)
  return { null = null }
end

---A whole path. An optional one may stop at any step, and is then null.
---@type expr.TypeRule
local function path(checker, node, optional)
  optional = optional or checker.options.missing == "null" or paths.has_optional_step(node)
  local steps = {}
  while paths.earlier(node) do
    steps[#steps + 1], node = node, paths.earlier(node)
  end
  local type, clue = checker:infer(node)
  local stopped = model.NEVER
  if checker.options.missing == "null" and node.kind == "name" and not node.binding then
    stopped = with_null(stopped, type.null) -- a missing variable stops the path too
    type = names.declared(checker, node.name) and type or model.NEVER
  end
  for i = #steps, 1, -1 do
    local step = steps[i]
    if optional and (step.kind == "index" or step.optional) then
      stopped, type = with_null(stopped, type.null), model.without(type, "null")
    end
    if step.kind == "call" then
      type, clue = calls.check(checker, step, type, clue)
    else
      local may_be_missing
      type, clue, may_be_missing = index(checker, step, type, clue, optional)
      stopped = with_null(stopped, optional and (type.null or may_be_missing))
    end
  end
  return join(stopped, type), not (clue and clue.type_of and stopped.null) and clue or nil
end

rules.index = path

function rules.call(checker, node, optional)
  if node.method then
    return path(checker, node, optional)
  end
  return calls.check(checker, node)
end

return rules
