local pi, inf, nan = math.pi, math.huge, 0 / 0
local edges = { inf = inf, nan = nan }
local cases = {
  { "[sqrt(9), sqrt(0), sqrt(-0.0), sqrt(2)]", { 3.0, 0.0, -0.0, math.sqrt(2) } },
  { "[cbrt(8), cbrt(-27), cbrt(1000), cbrt(0)]", { 2.0, -3.0, 10.0, 0.0 } },
  { "range(1, 1000).all(n => cbrt(n * n * n) == n)", true },
  { "[exp(0), exp(1.5), exp(-1000)]", { 1.0, math.exp(1.5), 0.0 } },
  { "[pow(2, 10), pow(4, -0.5), pow(-2, 3), pow(0, 0)]", { 1024.0, 0.5, -8.0, 1.0 } },
  { "pow(x, 2) == x * x", true, env = { x = 94906297.0 } },
  { "[ln(1), ln(e), ln(10), log(10)]", { 0.0, 1.0, math.log(10), math.log(10) } },
  { "[log2(1024), log2(0.5), log10(1000), log10(0.01)]", { 10.0, -1.0, 3.0, -2.0 } },
  { "[log(2^29, 2), log(1e15, 10), log(1000, 10.0), log(1, 7)]", { 29.0, 15.0, 3.0, 0.0 } },
  { "log(81, 3)", 4.0, near = true },
  { "log(8, 0.5)", -3.0, near = true },
  { "[hypot(-5, 12), hypot(0, 0), hypot(1e300, 0)]", { 13.0, 0.0, 1e300 } },
  { "hypot(3e200, 4e200)", 5e200, near = true },
  { "[sin(0), sin(-0.0), sin(1), sin(1e22)]", { 0.0, -0.0, math.sin(1), math.sin(1e22) } },
  { "[cos(0), cos(pi), cos(1)]", { 1.0, -1.0, math.cos(1) } },
  { "[tan(0), tan(1), tan(pi / 2)]", { 0.0, math.tan(1), math.tan(pi / 2) } },
  { "[asin(1), asin(-1), asin(0.5)]", { pi / 2, -pi / 2, math.asin(0.5) } },
  { "[acos(1), acos(-1), acos(0.5)]", { 0.0, pi, math.acos(0.5) } },
  { "[atan(0), atan(1), atan(-2)]", { 0.0, pi / 4, math.atan(-2) } },
  { "[atan2(1, 0), atan2(0, -1), atan2(-0.0, -1), atan2(0, 0)]", { pi / 2, pi, -pi, 0.0 } },
  { "[sinh(0), cosh(0), tanh(0), tanh(1000)]", { 0.0, 1.0, 0.0, 1.0 } },
  { "[asinh(0), acosh(1), atanh(0)]", { 0.0, 0.0, 0.0 } },
  { "sinh(ln(2))", 0.75, near = true },
  { "cosh(ln(2))", 1.25, near = true },
  { "tanh(ln(2))", 0.6, near = true },
  { "asinh(0.75)", math.log(2), near = true },
  { "acosh(1.25)", math.log(2), near = true },
  { "atanh(0.6)", math.log(2), near = true },
  { "[deg(pi), deg(-pi / 2), deg(1)]", { 180.0, -90.0, math.deg(1) } },
  { "[rad(180), rad(-90), rad(1)]", { pi, -pi / 2, math.rad(1) } },
  { "[sqrt(inf), exp(inf), exp(-inf), ln(inf)]", { inf, inf, 0.0, inf }, env = edges },
  { "[atan(inf), hypot(inf, 1), pow(inf, -1)]", { pi / 2, inf, 0.0 }, env = edges },
  { "[pow(nan, 2), log(nan, 3), log(3, nan), atan2(nan, 1)]", { nan, nan, nan, nan }, env = edges },
  { "log(8, 1)", error = true },
  { "log(8, 0)", error = "domain" },
}

-- Each is an error, or with `ieee` the value beside it.
-- stylua: ignore
for code, results in pairs {
  domain = {
    ["sqrt(-1e-300)"] = nan, ["pow(-8, 1 / 3)"] = nan, ["ln(-1)"] = nan, ["log(-1)"] = nan,
    ["log2(-1)"] = nan, ["log10(-1)"] = nan, ["log(8, -2)"] = nan, ["ln(0)"] = -inf,
    ["log(-0.0)"] = -inf, ["log2(0)"] = -inf, ["log10(0)"] = -inf, ["log(0, 3)"] = -inf,
    ["log(0, 2)"] = -inf, ["sin(inf)"] = nan, ["cos(inf)"] = nan, ["tan(-inf)"] = nan,
    ["asin(1.1)"] = nan, ["acos(-1.1)"] = nan, ["acosh(0.5)"] = nan, ["atanh(2)"] = nan,
    ["atanh(1)"] = inf, ["atanh(-1)"] = -inf,
  },
  overflow = {
    ["exp(710)"] = inf, ["pow(10, 309)"] = inf, ["sinh(-1000)"] = -inf, ["cosh(1000)"] = inf,
    ["hypot(1.7e308, 1.7e308)"] = inf, ["deg(1e308)"] = inf,
  },
  division_by_zero = { ["pow(0, -1)"] = inf },
} do
  for source, value in pairs(results) do
    cases[#cases + 1] = { source, error = code, at = "1:1", env = edges }
    cases[#cases + 1] = { source, value, env = edges, options = { ieee = true } }
  end
end

local of_one = "sqrt cbrt exp ln log log2 log10 sin cos tan asin acos atan sinh cosh tanh asinh "
  .. "acosh atanh deg rad"
for name in of_one:gmatch "%S+" do
  cases[#cases + 1] = { name .. "(nan)", nan, env = edges }
  cases[#cases + 1] = { name .. "('1')", error = "type", says = name }
end
for name in ("pow log hypot atan2"):gmatch "%S+" do
  cases[#cases + 1] = { name .. "(null, 2)", error = "type", says = name }
  cases[#cases + 1] = { name .. "(2, '2')", error = "type", says = name }
end

return cases
