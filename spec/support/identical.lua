-- Equality that is stricter than `==` and `assert.same`: 1 is not 1.0, 0.0 is not -0.0, and a
-- NaN is a NaN. Tables are compared by content.
local function identical(a, b)
  if type(a) == "number" and type(b) == "number" then
    if a ~= a then
      return b ~= b
    end
    return a == b and math.type(a) == math.type(b) and 1 / a == 1 / b
  end
  if rawequal(a, b) or type(a) ~= "table" or type(b) ~= "table" then
    return rawequal(a, b)
  end
  for key, value in next, a do
    if not identical(value, rawget(b, key)) then
      return false
    end
  end
  for key in next, b do
    if rawget(a, key) == nil then
      return false
    end
  end
  return true
end

return identical
