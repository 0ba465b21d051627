-- What a call gave, and whether two calls gave the same.
local identical = require "spec.support.identical"
local show = require "spec.support.show"

local outcome = {}

---@class fuzz.Outcome
---@field value any
---@field code? string
---@field message? string
---@field row? integer

---@param value any
---@param message? string
---@param detail? expr.Detail
---@return fuzz.Outcome
function outcome.of(value, message, detail)
  if value ~= nil or not message then
    return { value = value }
  end
  assert(utf8.len(message), "a message is not UTF-8")
  return { code = assert(detail).code, message = message, row = assert(detail).row }
end

---@param given fuzz.Outcome
---@return string
local function describe(given)
  return given.code and ("the error %s (%s)"):format(given.code, given.message) or show(given.value)
end

---Raises unless the two agree in bits, number type and error code. The ways differ in what they
---spend, so one that runs into a limit says nothing about another.
---@param way string
---@param given fuzz.Outcome
---@param wanted fuzz.Outcome
---@param row? table the variables
function outcome.check(way, given, wanted, row)
  local is_limited = given.code == "limit" or wanted.code == "limit"
  if not is_limited and (given.code ~= wanted.code or not identical(given.value, wanted.value)) then
    error(("%s gave %s, not %s, for %s"):format(way, describe(given), describe(wanted), show(row)))
  end
end

return outcome
