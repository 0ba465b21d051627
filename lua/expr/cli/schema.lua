-- The schema that some data has, so that `check` can hold an expression against real variables.

local expr = require "expr"

local schema = {}

---The type that covers both, which is "any" wherever they differ.
---@param a any
---@param b any
---@return any
local function merged(a, b)
  if type(a) ~= "table" or type(b) ~= "table" or (a[1] == nil) ~= (b[1] == nil) then
    return a == b and a or "any"
  end
  for key, field in pairs(b) do
    a[key] = a[key] and merged(a[key], field) or field
  end
  return a
end

---Null and an empty table say nothing of what else may stand there, so they are "any".
---@param value any
---@return any
local function type_of(value)
  if type(value) ~= "table" then
    return value == expr.null and "any" or type(value)
  elseif value[1] ~= nil then
    local element = type_of(value[1])
    for index = 2, #value do
      element = merged(element, type_of(value[index]))
    end
    return { element }
  elseif next(value) == nil or value["*"] ~= nil or value["?"] ~= nil then
    return "any" -- those two keys mean something else in a schema
  end
  local fields = {}
  for key, field in pairs(value) do
    fields[key] = type_of(field)
  end
  return fields
end

---@param variables table<string, any>
---@return table? schema Absent where nothing is known.
function schema.of(variables)
  local fields = type_of(variables)
  return fields ~= "any" and fields or nil
end

return schema
