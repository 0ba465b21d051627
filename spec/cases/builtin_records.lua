local null = require("expr").null
local numbered = { r = { [10] = "ten", [2] = "two", [-0.5] = "half", a = "a", ["1"] = "one" } }
return {
  { "[len({}), len({a: 1, b: null}), len({a: {b: 1, c: 2}})]", { 0, 2, 1 } },
  { "len(r)", 5, env = numbered },
  { "len(1.5)", error = "type" },

  -- `keys` and `values` go in sorted key order, numbers first.
  { "keys({b: 1, é: 2, B: 3, ab: 4, '': 5})", { "", "B", "ab", "b", "é" } },
  { "values({b: 1, é: 2, B: 3, ab: 4, '': 5})", { 5, 3, 4, 1, 2 } },
  { "keys(r)", { -0.5, 2, 10, "1", "a" }, env = numbered },
  { "values(r)", { "half", "two", "ten", "one", "a" }, env = numbered },
  { "keys(r).map(k => r[k]) == values(r)", true, env = numbered },
  { "[keys({a: null}), values({a: null, b: false})]", { { "a" }, { null, false } } },
  { "[keys({}), values({})]", { {}, {} } },
  { "[keys(['x', 'y']), values(['x', null])]", { { 1, 2 }, { "x", null } } },
  { "keys('ab')", error = "type", says = "keys" },
  { "keys(null)", error = "type" },
  { "values(1)", error = "type", says = "values" },
  { "keys(r)", error = "type", env = { r = { [true] = 1, [{}] = 2 } } },
}
