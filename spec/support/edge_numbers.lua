-- Numbers for the property tests, by family. Each list mixes ordinary values with awkward ones.
local high, low, inf = math.maxinteger, math.mininteger, math.huge
-- stylua: ignore
return {
  integers = { 1, 2, 3, -1, -2, 7, 10, -13, 100, 0 },
  floats = { 0.5, 1.0, 2.0, -1.5, 0.1, 1 / 3, 3.75, -7.25, 1e3, 0.0, -0.0 },
  huge_integers = { high, low, 1 << 53, (1 << 53) + 1, -(1 << 53) - 1, 3037000500, 1 << 31 },
  extreme_floats = { 1e308, -1e308, 1e200, 1e-200, 5e-324, 2.0 ^ 53, 2.0 ^ 63, -2.0 ^ 63 },
  not_finite = { inf, -inf, 0 / 0 },
}
