-- Holds the types of arguments against the forms of a signature.
local join = require "expr.types.join"
local model = require "expr.types.model"

local match = {}

-- How well a type fits, from worst to best.
match.NEVER = 1 -- no value of the type fits
match.UNLESS_NULL = 2 -- it fails on a null that the schema allows and the rule never tests
match.SOMETIMES = 3 -- which values turn up is more than the checker can tell
match.ALWAYS = 4

-- How often a callback that feeds itself, as in `reduce`, is followed before its type is given up.
local ROUNDS = 4

---One attempt to match a form.
---@class expr.Match
---@field checker expr.Checker
---@field variables table<string, expr.Type>
---@field optional? expr.Optional the null that does not fit
---@field misfit? { position: integer, type: expr.Type, is_result?: boolean } the worst argument
---@field took_on_trust? boolean some argument is, or holds, "any"
---@field fit integer
---@field result expr.Type
local Match = {}
Match.__index = Match

---The type of any value of a record.
---@param record expr.RecordType
---@return expr.Type
local function values_of(record)
  if not record.values then
    record.values = record.rest or model.NEVER
    for _, field in pairs(record.fields) do
      record.values = join(record.values, field)
    end
  end
  return record.values
end

---@param pattern? expr.Pattern
---@param type expr.Type what every variable in the pattern may stand for
function Match:bind(pattern, type)
  for _, variable in ipairs(pattern and pattern.variables or {}) do
    self.variables[variable] = join(self.variables[variable] or model.NEVER, type)
  end
  if pattern and (type.trusted or model.is_never(type)) then
    self:bind(pattern.list, type)
    self:bind(pattern.record, type)
  end
end

---@param type expr.Type
---@param kind string one member of `type`
---@param pattern expr.Pattern
---@return integer fit
function Match:member(type, kind, pattern)
  if (kind == "list" or kind == "record") and pattern[kind] and pattern[kind].any then
    return match.ALWAYS
  elseif kind == "list" and (pattern.list or pattern.record and model.is_empty(type)) then
    return self:value(type.list, pattern.list or assert(pattern.record))
  elseif kind == "record" and pattern.record then
    return self:value(values_of(type.record), pattern.record)
  elseif pattern[kind] and kind ~= "function" then
    return match.ALWAYS
  elseif pattern.variables or pattern.any then
    self:bind(pattern, model.only(type, kind))
    return kind == "function" and match.SOMETIMES or match.ALWAYS -- few built-ins take a function
  end
  return match.NEVER
end

---@param type expr.Type
---@param pattern expr.Pattern
---@return integer fit
function Match:value(type, pattern)
  if pattern.condition then
    model.note_tested(type)
  end
  if type.trusted or model.is_never(type) or pattern.condition and self.checker.options.truthy then
    self:bind(pattern, type)
    self.took_on_trust = self.took_on_trust or type.trusted
    return match.ALWAYS
  end
  local best, worst = match.NEVER, match.ALWAYS
  for _, kind in ipairs(model.KINDS) do
    if type[kind] then
      local fit = self:member(type, kind, pattern)
      best = math.max(best, fit)
      if fit == match.NEVER and kind == "null" and model.untested(type) then
        self.optional, fit = model.untested(type), match.UNLESS_NULL
      elseif fit == match.NEVER then
        fit = match.SOMETIMES
      end
      worst = math.min(worst, fit)
    end
  end
  return math.min(best, worst)
end

---The type that a pattern stands for, now that its variables are bound.
---@param pattern expr.Pattern
---@param any expr.Type what "any" stands for
---@return expr.Type
function Match:type_of(pattern, any)
  if pattern.any then
    return any
  end
  local type = { number = pattern.number, string = pattern.string, boolean = pattern.boolean }
  type.null = pattern.null
  if pattern.list then
    type = join(type, model.list(self:type_of(pattern.list, any)))
  end
  if pattern.record then
    type = join(type, model.record({}, self:type_of(pattern.record, any)))
  end
  for _, variable in ipairs(pattern.variables or {}) do
    type = join(self.variables[variable] or any, type)
  end
  return type
end

---Checks a function on the values that it will be given, and holds its result against the form.
---@param type expr.Type
---@param form expr.Form
---@param call expr.Node
---@return integer fit, expr.Type result
function Match:callback(type, form, call)
  local args, fit, result = {}, match.ALWAYS, model.NEVER
  for round = 1, ROUNDS do
    local grew = round == 1
    for i, param in ipairs(form.params) do
      local arg = join(args[i] or model.NEVER, self:type_of(param, model.UNKNOWN))
      args[i], grew = arg, grew or arg ~= args[i]
    end
    if not grew then
      return fit, result
    end
    result = self.checker:apply(type, args, call)
    fit = math.min(fit, self:value(result, form.result))
  end
  self:bind(form.result, model.UNKNOWN)
  return math.min(fit, match.SOMETIMES), result
end

---Matches the plain arguments first, since they tell what the callbacks will be given.
---@param form expr.Form
---@param args expr.Type[]
---@param call expr.Node
function Match:arguments(form, args, call)
  for _, takes_callbacks in ipairs { false, true } do
    for i, arg in ipairs(args) do
      local param = form.params[math.min(i, #form.params)]
      local is_callback = param["function"] ~= nil and arg["function"] ~= nil
      if is_callback == takes_callbacks and self.fit > match.NEVER then
        local fit, type = nil, arg
        if is_callback then
          fit, type = self:callback(arg, param["function"], call)
        end
        fit = fit or self:value(arg, param)
        if fit < self.fit then
          self.fit, self.misfit = fit, { position = i, type = type, is_result = is_callback }
        end
      end
    end
  end
end

---The match of the form that fits best, or nil where none takes that many arguments.
---@param checker expr.Checker
---@param forms expr.Form[]
---@param args expr.Type[]
---@param call expr.Node
---@param any? expr.Type what a result of "any" stands for
---@return expr.Match?
function match.best(checker, forms, args, call, any)
  local best
  for _, form in ipairs(forms) do
    if #args >= form.fewest and #args <= form.most then
      local this = setmetatable({ checker = checker, variables = {}, fit = match.ALWAYS }, Match)
      this:arguments(form, args, call)
      this.result = this:type_of(form.result, any or model.UNKNOWN)
      if not best or this.fit > best.fit then
        best = this
      elseif this.fit == best.fit and join(best.result, this.result) ~= best.result then
        -- `slice(x, 1)` is a string or a list as x is, and is trusted where x is.
        best.result = this.took_on_trust and model.ANY or join(best.result, this.result)
      end
    end
  end
  return best
end

return match
