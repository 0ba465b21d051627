local high, inf, nan = math.maxinteger, math.huge, 0 / 0
local edges = { high = high, inf = inf, nan = nan }
local cases = {
  -- Of several numbers, of one number, or of one list.
  { "[min(3, 1, 2), max(1, 3, 2), sum(1, 2, 3), avg(1, 2, 3)]", { 1, 3, 6, 2.0 } },
  { "[min(5), max(5), sum(5), avg(5)]", { 5, 5, 5, 5.0 } },
  { "let l = [2, -1.5, 4]; [min(l), max(l), sum(l), avg(l)]", { -1.5, 4, 4.5, 1.5 } },
  { "sum(" .. ("1, "):rep(1000) .. ")", 1000 },

  -- `min` and `max` give the first of equal operands, and NaN where any is NaN.
  { "[min(1, 1.0), min(1.0, 1), max(1, 1.0), max([1.0, 1])]", { 1, 1.0, 1, 1.0 } },
  { "[min(0.0, -0.0), min(-0.0, 0.0), max(-0.0, 0.0), max(0.0, -0.0)]", { 0.0, -0.0, -0.0, 0.0 } },
  { "max(9007199254740992.0, 9007199254740993)", 9007199254740993 },
  { "[min(high, 2^63), min(inf, 1), max(inf, 1)]", { high, 1, inf }, env = edges },
  { "[min(nan, 1), min(1, nan), min([1, nan, 0])]", { nan, nan, nan }, env = edges },
  { "[max(nan, 1), max(1, nan), max([1, nan, 2])]", { nan, nan, nan }, env = edges },
  { "max(nan, 'a')", error = "type", env = edges },

  -- `sum` adds left to right.
  { "sum([])", 0 },
  { "[sum(0.1, 0.2, 0.3), sum([0.3, 0.2, 0.1])]", { 0.6000000000000001, 0.6 } },
  { "sum([1e16, 1, 1])", 1e16 },
  { "sum(9007199254740993, 1, 0.0)", 9007199254740994.0 },
  { "[sum(high, -1, 1), sum(0.0, high, 1)]", { high, 2.0 ^ 63 }, env = edges },
  { "[sum(inf, 1), sum(nan, 1), avg(inf, 1)]", { inf, nan, inf }, env = edges },
  { "sum(high, 1, -1)", error = "overflow", env = edges },
  { "sum([1e308, 1e308, -1e308])", error = "overflow" },
  { "sum(inf, -inf)", error = "domain", env = edges },
  { "sum(1e308, 1e308)", inf, options = { ieee = true } },

  { "avg(1, 2)", 1.5 },
  { "avg(1e308, 1e308)", 1e308 },
  { "avg(high, high)", 2.0 ^ 63, env = edges },
  { "min([])", error = "domain", says = "empty" },
  { "max([])", error = "domain", says = "empty" },
  { "avg([])", error = "domain", says = "empty" },
}

-- A total takes only numbers, one or more.
local not_numbers = "('a') (null) (1,'2') ([1,null]) ([true]) ([[1]]) ([1],2) ({a:1})"
for _, name in ipairs { "min", "max", "sum", "avg" } do
  cases[#cases + 1] = { name .. "()", error = "arity" }
  for arguments in not_numbers:gmatch "%S+" do
    cases[#cases + 1] = { name .. arguments, error = "type", says = name }
  end
end

return cases
