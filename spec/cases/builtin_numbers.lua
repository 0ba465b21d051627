local low, high, inf, nan = math.mininteger, math.maxinteger, math.huge, 0 / 0
local edges = { low = low, high = high, inf = inf, nan = nan }
local cases = {
  { "[abs(-3), abs(3), abs(-2.5), abs(-3.0), abs(-0.0)]", { 3, 3, 2.5, 3.0, 0.0 } },
  { "[abs(low + 1), abs(-inf), abs(nan)]", { high, inf, nan }, env = edges },
  { "1 + abs(low)", error = "overflow", at = "1:5", env = edges },

  { "[sign(-7), sign(0), sign(7), sign(-0.5), sign(-0.0), sign(5e-324)]", { -1, 0, 1, -1, 0, 1 } },
  { "[sign(low), sign(inf), sign(-inf)]", { -1, 1, -1 }, env = edges },

  { "[floor(1.9), floor(-1.1), floor(2.0), floor(-0.0), floor(7)]", { 1, -2, 2, 0, 7 } },
  { "[ceil(1.1), ceil(-1.9), ceil(2.0), ceil(-0.5), ceil(7)]", { 2, -1, 2, 0, 7 } },
  { "[trunc(1.9), trunc(-1.9), trunc(-0.5), trunc(7)]", { 1, -1, 0, 7 } },

  -- Halves round away from zero.
  { "[round(0.5), round(-0.5), round(1.5), round(1.4), round(-0.4)]", { 1, -1, 2, 1, 0 } },
  { "[round(0.125, 2), round(-0.125, 2), round(3.14159, 3)]", { 0.13, -0.13, 3.142 } },
  { "[round(-1250, -2), round(1249, -2), round(5, -1), round(4, -1)]", { -1300, 1200, 10, 0 } },
  { "round(1000000000000000.5)", 1000000000000001 },

  -- A value that is a half when read to 15 significant digits counts as one.
  {
    "[round(2.675, 2), round(-1.005, 2), round(1.45, 1), round(8.345, 2)]",
    { 2.68, -1.01, 1.5, 8.35 },
  },
  { "round(2.4999999999999996)", 3 },
  { "round(0.49999999999999994)", 1 },
  { "round(2.49999999999999)", 2 },
  { "round(1.00499999999999, 2)", 1.0 },
  { "round(123456789012345.4)", 123456789012345 },
  { "round(1234567890123456.0)", 1234567890123456 },
  { "round(4503599627370497.0)", 4503599627370497 },
  { "round(1234567890123.456, 2)", 1234567890123.46 },

  -- With digits, the result keeps its operand's type.
  { "[round(2.5, 0), round(7, 2), round(1234.5, -2), round(1.25, 1.0)]", { 3.0, 7, 1200.0, 1.3 } },
  {
    "[round(0.1 + 0.2, 2), round(9.995, 2), round(0.004, 2), round(0.005, 2)]",
    { 0.3, 10.0, 0.0, 0.01 },
  },
  { "round(0.1 + 0.2, 17)", 0.1 + 0.2 },
  { "[round(1.5, 400), round(1.5, -400), round(1e300, 100)]", { 1.5, 0.0, 1e300 } },
  { "round(1.25e-300, 301)", 1.3e-300 },
  { "[round(5, -30), round(5, low), round(1.5, high)]", { 0, 0, 1.5 }, env = edges },
  { "round(9007199254740993, -1)", 9007199254740990 },
  { "[round(high, -2), round(low, -2)]", { high - 7, low + 8 }, env = edges },
  { "[round(inf, 2), round(nan, 2)]", { inf, nan }, env = edges },
  { "round(high, -1)", error = "overflow", env = edges },
  { "round(high, -19)", error = "overflow", env = edges },
  { "round(1.7e308, -308)", error = "overflow" },
  { "round(1.5, 0.5)", error = "domain" },
  { "round(1.5, '1')", error = "type" },

  -- `clamp` gives one of its operands.
  { "[clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5), clamp(9, 2, 2)]", { 0, 3, 5, 2 } },
  {
    "[clamp(-1, 0.0, 5), clamp(2.0, 0, 5), clamp(9.5, 0, 5), clamp(5.0, 0, 5)]",
    { 0.0, 2.0, 5, 5.0 },
  },
  { "clamp(9007199254740993, 0, 9007199254740992.0)", 2.0 ^ 53 },
  { "[clamp(inf, 0, 5), clamp(1, -inf, inf), clamp(nan, 0, 5)]", { 5, 1, nan }, env = edges },
  { "clamp(1, 5, 0)", error = "domain" },
  { "clamp(1, 0, '5')", error = "type" },

  { "[lerp(10, 20, 0), lerp(10, 20, 0.25), lerp(10, 20, 1)]", { 10.0, 12.5, 20.0 } },
  { "[lerp(10, 20, 2), lerp(10, 20, -1), lerp(20, 10, 0.5)]", { 30.0, 0.0, 15.0 } },
  { "[lerp(1e16, 1, 1), lerp(-1e308, 1e308, 0.5)]", { 1.0, 0.0 } },
  { "lerp(low, high, 0.5)", 0.0, env = edges },
  { "lerp(0, 1e308, 10)", error = "overflow" },
  { "lerp(0, null, 1)", error = "type" },
}

-- Rounding gives an integer where it fits, and leaves any other float as it is.
for _, name in ipairs { "floor", "ceil", "trunc", "round" } do
  cases[#cases + 1] = {
    (("[@(high), @(-2^63), @(2^63 - 1024), @(2^63), @(-1e19), @(inf), @(nan)]"):gsub("@", name)),
    { high, low, high - 1023, 2.0 ^ 63, -1e19, inf, nan },
    env = edges,
  }
end

for _, name in ipairs { "abs", "sign", "floor", "ceil", "trunc", "round" } do
  for _, value in ipairs { "'1'", "null", "[1]" } do
    cases[#cases + 1] = { ("%s(%s)"):format(name, value), error = "type", at = "1:1", says = name }
  end
end

return cases
