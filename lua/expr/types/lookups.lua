-- The types of names and paths.
local calls = require "expr.types.calls"
local expr = require "expr"
local guards = require "expr.types.guards"
local join = require "expr.types.join"
local model = require "expr.types.model"
local paths = require "expr.analysis.paths"

---@type table<string, expr.TypeRule>
local rules = {}

local INDEX = "(list: [T], key: number) -> T; (record: {T}, key: string) -> T"

---The reason that `eval` gives, with its suggestion, for a name or field that is not in `fields`.
---@param node expr.Node a name, or a step with a fixed key
---@param fields table<string, expr.Type>
---@return string
local function why_missing(node, fields)
  local lookup, env = { kind = "name", name = node.name }, fields
  if node.kind == "index" then
    local owner = node.object.name or "record"
    lookup = { kind = "index", object = { kind = "name", name = owner }, key = node.key }
    env = { [owner] = fields }
  end
  return select(3, expr.eval(lookup, env)).reason
end

---@param checker expr.Checker
---@param name string
---@return expr.Type? type of the host's variable, or else of the constant
local function declared(checker, name)
  local variables = checker.variables
  return variables.fields[name] or variables.rest or expr.constants[name] and model.NUMBER
end

function rules.name(checker, node, optional)
  local name, variables = node.name, checker.variables
  if node.binding then
    local slot = checker.frame[node.binding]
    return guards.read(slot, slot.type)
  end
  local type = declared(checker, name)
  local may_be_missing = optional or checker.options.missing == "null"
  if not type and not may_be_missing then
    return checker:fault("unknown_name", why_missing(node, variables.fields), node, name)
  elseif type == variables.rest and type and may_be_missing then
    type = join(type, model.NULL)
  end
  return guards.read(guards.field(checker.host, name), type or model.NULL)
end

---@param checker expr.Checker
---@param step expr.Node
---@param object expr.Type
---@param optional boolean
---@return expr.Type type, boolean may_be_missing
local function field(checker, step, object, optional)
  local key, record = step.key.value, object.record
  local is_sound = checker:judge(
    checker:match("({any}) -> boolean", { object }, step),
    step,
    function()
      return ("%s has no field '%s'"):format(model.describe(object), key)
    end
  ) ~= model.ANY
  if not is_sound or not record then
    return is_sound and model.NEVER or model.ANY, true
  elseif record.fields[key] or record.rest or optional then
    return record.fields[key] or record.rest or model.NEVER, not record.fields[key]
  end
  return checker:fault("missing_field", why_missing(step, record.fields), step, key), true
end

---@param checker expr.Checker
---@param step expr.Node
---@param object expr.Type
---@return expr.Type
local function element(checker, step, object)
  local key = checker:infer(step.key)
  if
    key.number
    and not key.trusted
    and not object.list
    and object.record
    and object.record.rest
  then
    checker:unknown() -- the host's keys may be numbers, or their text
    return object.record.rest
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
    type, may_be_missing = element(checker, step, object), true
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
    type = declared(checker, node.name) and type or model.NEVER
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
