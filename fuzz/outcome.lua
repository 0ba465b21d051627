-- What a call gave, and whether two calls gave the same.
local identical = require "spec.support.identical"
local show = require "spec.support.show"

local outcome = {}

---@class fuzz.Outcome
---@field value any
---@field code? string
---@field message? string
---@field row? integer
---@field name? string

---@param value any
---@param message? string
---@param detail? expr.Detail
---@return fuzz.Outcome
function outcome.of(value, message, detail)
  if value ~= nil or not message then
    return { value = value }
  end
  assert(utf8.len(message), "a message is not UTF-8")
  assert(detail, "an error has no detail")
  return { code = detail.code, message = message, row = detail.row, name = detail.name }
end

---@param given fuzz.Outcome
---@return string
local function describe(given)
  return given.code and ("the error %s (%s)"):format(given.code, given.message) or show(given.value)
end

---The ways differ in what they read and spend, so such a limit in one says nothing about another.
---@param given fuzz.Outcome
---@return boolean
local function is_cut_short(given)
  return given.code == "limit" and given.name ~= "calls"
end

---Raises unless the two agree in bits, number type and error code.
---@param way string
---@param given fuzz.Outcome
---@param wanted fuzz.Outcome
---@param row? table the variables
function outcome.check(way, given, wanted, row)
  local agrees = given.code == wanted.code and identical(given.value, wanted.value)
  if not (agrees or is_cut_short(given) or is_cut_short(wanted)) then
    error(("%s gave %s, not %s, for %s"):format(way, describe(given), describe(wanted), show(row)))
  end
end

return outcome
