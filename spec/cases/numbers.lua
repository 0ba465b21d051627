-- The types of results, the three numeric errors, and infinities and NaN.
local low, high, inf, nan = math.mininteger, math.maxinteger, math.huge, 0 / 0
local edges = { low = low, high = high, inf = inf, nan = nan }
local ieee = { ieee = true }
return {
  -- `+ - * // %` keep two integers whole; `/` and `^` always give a float.
  { "[7 + 2, 7 - 2, 7 * 2, 7 // 2, 7 % 2]", { 9, 5, 14, 3, 1 } },
  { "[7.0 + 2, 7.0 - 2, 7.0 * 2, 7.0 // 2, 7.0 % 2]", { 9.0, 5.0, 14.0, 3.0, 1.0 } },
  { "[7 + 2.0, 7 - 2.0, 7 * 2.0, 7 // 2.0, 7 % 2.0]", { 9.0, 5.0, 14.0, 3.0, 1.0 } },
  { "[6 / 2, 2 ^ 3, 2 ^ 0, 2 ^ 1, 0 ^ 0, (-2) ^ 3]", { 3.0, 8.0, 1.0, 2.0, 1.0, -8.0 } },
  { "x ^ 2", 1.1 * 1.1, env = { x = 1.1 } },
  { "x ^ y", 94906297.0 * 94906297.0, env = { x = 94906297, y = 2.0 } },
  { "high ^ 2", 2.0 ^ 126, env = edges },
  { "9007199254740993 + 0", 9007199254740993 },
  { "9007199254740993 + 0.0", 2.0 ^ 53 },

  -- `//` and `%` round toward minus infinity.
  { "[7 // -2, -7 // -2, -6 // 2, 0 // -2]", { -4, 3, -3, 0 } },
  { "[7 % -2, -7 % -2, -7 % 2, -6 % 2]", { -1, -1, 1, 0 } },
  { "[-7.5 // 2, 7.5 // -2, 7.5 % -2, -7.5 % -2]", { -4.0, -4.0, -0.5, -1.5 } },
  { "[low // 1, low // high, low % high, high % low]", { low, -2, high - 1, -1 }, env = edges },
  { "1e308 % 3", 2.0 },
  { "-1e-200 % 3e-200", 3e-200 - 1e-200 },

  -- There is no reassociation and no fused multiply-add, and zero keeps its sign.
  { "0.1 + 0.2 + 0.3", 0.6000000000000001 },
  { "0.1 + (0.2 + 0.3)", 0.6 },
  { "x + 1 + 1", 1e16, env = { x = 1e16 } },
  { "a * b + c", 0.0, env = { a = 0.1, b = 10.0, c = -1.0 } },
  { "x / 10", 3.0 / 10, env = { x = 3.0 } },
  { "[-x, 0 - x, x * -1, -x + 0, -x - 0]", { -0.0, 0.0, -0.0, 0.0, -0.0 }, env = { x = 0.0 } },
  { "5e-324 / 2", 0.0 },

  { "1 // 0", error = "division_by_zero", at = "1:3" },
  { "1.5 // 0", error = "division_by_zero" },
  { "1.5 % 0.0", error = "division_by_zero" },
  { "0 / 0", error = "division_by_zero" },
  { "1 / -0.0", error = "division_by_zero" },
  { "inf / 0", error = "division_by_zero", env = edges },
  { "nan / 0", error = "division_by_zero", env = edges },
  { "0.0 ^ -0.5", error = "division_by_zero", at = "1:5" },

  { "[high - 1 + 1, low + 1 - 1, low + high, -high]", { high, low, -1, -high }, env = edges },
  { "[3037000499 * 3037000499, -4611686018427387904 * 2]", { 9223372030926249001, low } },
  { "high + 1", error = "overflow", at = "1:6", env = edges },
  { "low - 1", error = "overflow", env = edges },
  { "0 - low", error = "overflow", env = edges },
  { "low * -1", error = "overflow", env = edges },
  { "1 + -low", error = "overflow", at = "1:5", env = edges },
  { "high + 1 - 1", error = "overflow", env = edges },
  { "3037000500 * 3037000500", error = "overflow" },
  { "high + 1.0", 2.0 ^ 63, env = edges },
  { "1e308 + 1e308", error = "overflow" },
  { "-1e308 - 1e308", error = "overflow" },
  { "1e308 / 0.1", error = "overflow" },
  { "1e308 // 0.1", error = "overflow" },
  { "10 ^ 309", error = "overflow" },
  { "1e200 ^ 2", error = "overflow" },

  -- An overflow is reported where it happens, even if a later step would hide it.
  { "x * x * 0", error = "overflow", at = "1:3", env = { x = 1e200 } },
  { "x * x - x * x", error = "overflow", at = "1:3", env = { x = 1e200 } },
  { "x * x > 0", error = "overflow", at = "1:3", env = { x = 1e200 } },
  { "(x * x) ^ 0", error = "overflow", env = { x = 1e200 } },
  { "1 % (x * x)", error = "overflow", env = { x = 1e200 } },
  { "atan(x * x)", error = "overflow", env = { x = 1e200 } },
  { "let y = x * x; 1", error = "overflow", env = { x = 1e200 } },
  { "x * x; 1", error = "overflow", env = { x = 1e200 } },
  { "len([x * x])", error = "overflow", env = { x = 1e200 } },
  { "x * x + inf", error = "overflow", env = { x = 1e200, inf = inf } },
  { "x * x + 1 / 0", error = "overflow", env = { x = 1e200 } },
  { "x * x + missing", error = "overflow", env = { x = 1e200 } },

  { "inf * 0", error = "domain", at = "1:5", env = edges },
  { "inf / inf", error = "domain", env = edges },
  { "inf + -inf", error = "domain", env = edges },
  { "inf % 2", error = "domain", env = edges },
  { "(-1) ^ 0.5", error = "domain", at = "1:6" },

  -- Otherwise the host's infinities and NaN flow through.
  { "[inf, -inf, inf * 2, 1 / inf, 2 ^ inf]", { inf, -inf, inf, 0.0, inf }, env = edges },
  { "[5 % inf, 5 // inf, inf ^ 0, nan ^ 0]", { 5.0, 0.0, 1.0, 1.0 }, env = edges },
  { "[nan + 1, nan * 0, 1 / nan, nan % 2, nan - inf]", { nan, nan, nan, nan, nan }, env = edges },

  -- With `ieee`, an operation with a float result raises none of the three.
  { "[-1 / 0, 1 / -0.0, 0 / 0, 0 ^ -1]", { -inf, -inf, nan, inf }, options = ieee },
  { "[1.0 // 0, 1.0 % 0, 1e308 * 10, (-1) ^ 0.5]", { inf, nan, inf, nan }, options = ieee },
  { "1 / (1 / 0)", 0.0, options = ieee },
  { "1 % 0", error = "division_by_zero", options = ieee },
  { "high + 1", error = "overflow", env = edges, options = ieee },
  { "-low", error = "overflow", env = edges, options = ieee },
  { "1 / 0", error = "division_by_zero", options = { ieee = false } },

  -- Operands are evaluated left to right, each before its operator; the first error wins.
  { "1 / 0 + sqrt(-1)", error = "division_by_zero" },
  { "sqrt(-1) + 1 / 0", error = "domain" },
  { "sqrt(-1) ^ (1 / 0)", error = "domain" },
  { "'a' * (1 / 0)", error = "division_by_zero" },
  { "a + 1 / 0", error = "unknown_name" },
  { "a + b * c", error = "unknown_name", name = "a" },
  { "max('a', 1 / 0)", error = "division_by_zero" },
  { "[1 / 0, sqrt(-1)]", error = "division_by_zero" },
  { "{b: 1 / 0, a: sqrt(-1)}", error = "division_by_zero" },
}
