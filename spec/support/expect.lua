-- Assertions on what a call of the module returned.
local assert = require "luassert"
local identical = require "spec.support.identical"
local show = require "spec.support.show"

local expect = {}

-- The call succeeded with exactly this value: `expect.value(2, expr.eval "1 + 1")`.
function expect.value(wanted, value, message)
  assert.is_nil(message)
  if not identical(wanted, value) then
    assert.is_true(false, ("gave %s, not %s"):format(show(value), show(wanted)))
  end
end

-- The call failed with this code. Gives the detail and the message.
function expect.failure(code, value, message, detail)
  assert.is_nil(value)
  assert.is_string(message)
  assert.equal(code, detail.code, message)
  return detail, message
end

return expect
