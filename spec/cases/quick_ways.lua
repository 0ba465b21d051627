-- Where the kernels and the fused loops must notice that their short cut would differ.
local items = { items = { { qty = 2, price = "n/a" }, { qty = 1, price = 3 }, { qty = "many" } } }
local exact = 1 << 53
return {
  -- The scalar kernel holds integers as floats.
  { "a * b + 1", 13, env = { a = 3, b = 4 } },
  { "a * b + 1", 13.0, env = { a = 3, b = 4.0 } },
  { "a * a - a * a + 1", 1, env = { a = 3037000499 } },
  { "(a * a + 1) % 2 + 0.5", 0.5, env = { a = 94906267 } },
  { "a - b", 1, env = { a = exact + 1, b = exact } },
  { "a * 0 * 1.0", 0.0, env = { a = -3 } },
  { "a * 0 * 1.0", -0.0, env = { a = -3.0 } },
  { "-a / 2", 0.0, env = { a = 0 } },
  { "max(a, 1.5) * 2.0", 6.0, env = { a = 3 } },
  { "floor(a) * 0 * b", 0.0, env = { a = -1.5, b = 1.5 } },
  { "floor(a) * b", 6, env = { a = 2.5, b = 3 } },
  { "exp(-1 / a)", error = "division_by_zero", env = { a = 0.0 } },
  { "min(a * a, 1.5)", error = "overflow", env = { a = 1e200 } },
  { "1 / (a + a)", error = "overflow", env = { a = 1e308 } },

  -- Unfused, the filter meets the third item before the map meets the first.
  {
    "items.filter(i => i.qty > 0).map(i => i.price * 2).sum()",
    error = "type",
    at = "1:25",
    env = items,
  },
  { "[1, 'a', 0].map(x => x == 'a' ? x : 1).sum()", error = "type", says = "compare" },
  { "[true, 2].map(x => x).sum()", error = "type", says = "sum" },
  { "[1, 2, 3, 4].filter(x => x > 1).map(x => x * 10).filter(x => x < 40)", { 20, 30 } },
  { "[1, 2, 3].filter(x => x > 1).map(x => [x])", { { 2 }, { 3 } } },
  { "[1, 2, 3].map(x => x * x).count(x => x > 1)", 2 },
  { "[1, 2].filter(x => x > 5).sum()", 0 },
  { "[1.0].map(x => -0.0).sum()", -0.0 },
  { "[1, 2].map(x => () => x).map(f => f())", { 1, 2 } },
  { "[1, 0].map(x => 1 / x).any(x => x > 0)", error = "division_by_zero" },
  { "r?.items.map(x => x).sum()", nil, env = { r = {} } },
  { "sum(r?.items.map(x => x))", error = "type", env = { r = {} } },

  -- A variable that is read once for several paths must outlive what is dropped from the stack.
  { "[r.a, [r.b, r.a], {c: r.b}.c, r.a]", { 1, { 2, 1 }, 2, 1 }, env = { r = { a = 1, b = 2 } } },
  { "let f = () => r.a; f() + r.b + f() + r.b", 6, env = { r = { a = 1, b = 2 } } },
  { "range(1, 100).map(n => r.a + n).sum() + r.b", 5152, env = { r = { a = 1, b = 2 } } },
  { ("r.a + "):rep(300) .. "r.b", 302, env = { r = { a = 1, b = 2 } } },
  { "r.n > 9007199254740992.0", true, env = { r = { n = exact + 1 } } },
}
