local null = require("expr").null
local low, high, nan = math.mininteger, math.maxinteger, 0 / 0
local edges = { low = low, high = high, inf = math.huge, nan = nan }
local cases = {
  { "[len([]), len([1, [2, 3]]), len([null, null])]", { 0, 2, 2 } },

  { "[map([1, 2], x => x * 2), map([], x => 1 / 0)]", { { 2, 4 }, {} } },
  { "map([1, null, false], x => x)", { 1, null, false } },
  { "map([1, 2], a => map([10, 20], b => a + b))", { { 11, 21 }, { 12, 22 } } },
  { "map([1, 0], x => 1 / x)", error = "division_by_zero", at = "1:20" },
  { "map([1], (a, b) => a)", error = "arity" },
  { "map([1], () => 1)", error = "arity" },

  { "[filter([3, 1, 4], x => x > 2), filter([1], x => null)]", { { 3, 4 }, {} } },
  { "filter([null, 1, false], x => true)", { null, 1, false } },

  -- Each stage of a pipeline ends before the next begins, so the first error is the filter's.
  { "[-1, 0].filter(x => 1 / x < 9).map(x => sqrt(x)).sum()", error = "division_by_zero" },
  { "[1, 0].map(x => x == 1 ? 'a' : 1 / x).sum()", error = "division_by_zero" },

  { "reduce(['a', 'b'], (total, x) => total .. x, '>')", ">ab" },
  { "reduce([1, 2], (total, x) => total - x, 10)", 7 },
  { "reduce([], (total, x) => 1 / 0, 'start')", "start" },
  { "reduce([1, 2], (total, x) => total ?? x, null)", 1 },
  { "reduce([1], x => x, 0)", error = "arity" },
  { "reduce([1], (a, b) => a)", error = "arity" },
  { "map([1], (a, b) => a, 0)", error = "arity" },
  { "let x = 5; 1 + [1, 2].map(x => x * 2).reduce((t, x) => t * 10 + x, 3) + x", 330 },
  { "reduce([[1, 2], [3]], (t, l) => t + reduce(l, (u, x) => u + x * t, 0.5), 1)", 18.5 },
  { "reduce(['a', 'b'], (t, x) => (y => t .. y .. t)(x), '-')", "-a-b-a-" },
  { "reduce(range(1, 99), (t, x) => x == 1 ? [t] : t, 'kept')", { "kept" } },
  { "let l = null; l?.reduce((t, x) => t + x, 0) ?? 'none'", "none" },

  { "[any([]), any([false, null]), any([false, true])]", { false, false, true } },
  { "[all([]), all([true, true]), all([true, null])]", { true, true, false } },
  { "[any([1, 2], x => x > 1), any([1, 2], x => x > 2)]", { true, false } },
  { "[all([1, 2], x => x > 0), all([1, 2], x => x > 1)]", { true, false } },
  { "[any([1, 0], x => 1 / x > 0), all([1, 0], x => 1 / x < 0)]", { true, false } },
  { "[count([1, 2, 3], x => x > 1), count([], x => true), count([1], x => null)]", { 2, 0, 0 } },
  {
    "[find([1, 2, 3], x => x > 1), find([1], x => false), find([], x => true)]",
    { 2, null, null },
  },
  { "[find([1, 0], x => 1 / x > 0), find([false], x => true)]", { 1, false } },

  { "[index_of([5, 6, 6], 6), index_of([5], 5.0), index_of([1, null], null)]", { 2, 1, 2 } },
  { "[index_of([[1], [2]], [2]), index_of(['5', 5], 5)]", { 2, 2 } },
  { "[index_of([5], 6), index_of([], 1)]", { null, null } },

  -- `sort` is stable and ascending.
  { "[sort([3, 1.5, -2, 10]), sort([]), sort([1])]", { { -2, 1.5, 3, 10 }, {}, { 1 } } },
  { "sort(['b', 'é', 'B', '', '10', '9', 'ab'])", { "", "10", "9", "B", "ab", "b", "é" } },
  { "sort([1.0, 1, 0.0, -0.0, 0])", { 0.0, -0.0, 0, 1.0, 1 } },
  { "sort([inf, 2^63, high, low])", { low, high, 2.0 ^ 63, math.huge }, env = edges },
  { "sort(['bb', 'c', 'aa', 'a'], s => len(s))", { "c", "a", "bb", "aa" } },
  { "sort(['b', 'A', 'a', 'B'], s => lower(s))", { "A", "a", "b", "B" } },
  { "sort([null, true], x => x == null ? 2 : 1)", { true, null } },
  { "sort(range(1, 1000), n => -n) == range(1000, 1, -1)", true },
  { "sort(range(1, 999), n => n % 2) == concat(range(2, 998, 2), range(1, 999, 2))", true },
  { "let l = [2, 1]; [sort(l), reverse(l), l]", { { 1, 2 }, { 1, 2 }, { 2, 1 } } },
  { "sort([1, nan])", error = "domain", env = edges },
  { "sort([nan])", error = "domain", env = edges },
  { "sort([1, 2], x => nan)", error = "domain", env = edges },
  { "sort([2, 1], (a, b) => a - b)", error = "arity" },

  { "[reverse([1, null, [2, 3]]), reverse([])]", { { { 2, 3 }, null, 1 }, {} } },

  -- `unique` keeps the first of equal elements, in their order.
  { "[unique([3, 1, 3, 2, 1]), unique([])]", { { 3, 1, 2 }, {} } },
  { "unique([1.0, 1, -0.0, 0])", { 1.0, -0.0 } },
  { "unique([1, '1', true, null, false, '1', null, true])", { 1, "1", true, null, false } },
  { "unique([[1], [1.0], [1, 2], [], {}])", { { 1 }, { 1, 2 }, {} } },
  { "unique([{a: 1, b: 2}, {b: 2, a: 1}, {a: 2, b: 1}])", { { a = 1, b = 2 }, { a = 2, b = 1 } } },
  { "unique([9007199254740993, 2^53, 9007199254740992])", { 9007199254740993, 2.0 ^ 53 } },
  { "unique([nan, 1, nan, 1])", { nan, 1, nan }, env = edges },
  { "len(unique(range(1, 20000).map(i => 1 + i * 2^-52)))", 20000, only = "text" },
  { "len(unique(range(1, 20000).map(i => {id: [i % 10000]})))", 10000, only = "text" },

  { "flatten([1, [2, [3]], [], [null], 'ab', {a: 1}])", { 1, 2, { 3 }, null, "ab", { a = 1 } } },
  { "flatten([])", {} },
  { "[concat([1], [[2], null]), concat([], [])]", { { 1, { 2 }, null }, {} } },

  {
    "let l = [1, 2, 3]; [slice(l, 2), slice(l, 1, 2), slice(l, -1)]",
    { { 2, 3 }, { 1, 2 }, { 3 } },
  },
  {
    "let l = [1, 2, 3]; [slice(l, 0, 1), slice(l, -9, -3), slice(l, 3, 9)]",
    { { 1 }, { 1 }, { 3 } },
  },
  { "let l = [1, 2, 3]; [slice(l, 4), slice(l, 3, 2), slice(l, 1, 0)]", { {}, {}, {} } },
  { "slice([1, null], low, high)", { 1, null }, env = edges },

  {
    "[range(1, 3), range(2, 2), range(5, 1), range(-1.0, 1.0)]",
    { { 1, 2, 3 }, { 2 }, {}, { -1, 0, 1 } },
  },
  { "[range(1, 7, 3), range(1, 6, 3), range(1, 2, 9)]", { { 1, 4, 7 }, { 1, 4 }, { 1 } } },
  { "[range(5, 1, -2), range(1, 5, -1)]", { { 5, 3, 1 }, {} } },
  {
    "[range(high - 1, high), range(low + 1, low, -1)]",
    { { high - 1, high }, { low + 1, low } },
    env = edges,
  },
  {
    "[range(low, high, high), range(high, low, low)]",
    { { low, -1, high - 1 }, { high, -1 } },
    env = edges,
  },
  { "range(1, 5, 0)", error = "domain" },
  { "range(1.5, 3)", error = "domain" },
  { "range(0, 1, 0.5)", error = "domain" },
  { "slice([1], 0.5)", error = "domain" },
}

-- stylua: ignore
for _, source in ipairs {
  "len(x => x)", "map(1, x => x)", "map({a: 1}, x => x)", "map('ab', x => x)", "map([1], 2)",
  "filter(null, x => true)", "filter([1], true)", "filter([1], x => x)",
  "reduce(1, (a, b) => a, 0)", "reduce([1], 0, (a, b) => a)", "any(true)", "any([1])",
  "any([1], x => x)", "all(null)", "all(['a'])", "all([1], 1)", "count([1], 1)",
  "count([1], x => x)", "find([1], 1)", "find([1], x => x)", "index_of({a: 1}, 1)", "sort('ba')",
  "sort([1, 'a'])", "sort([1, null])", "sort([true, false])", "sort([[2], [1]])",
  "sort([1, 2], x => null)", "sort([1], 'name')", "reverse(1)", "reverse({a: 1})", "unique('aa')",
  "unique([x => x, x => x])", "flatten(1)", "concat([1], 2)", "concat('a', 'b')",
  "slice({a: 1}, 1)", "range(1, '3')",
} do
  cases[#cases + 1] = { source, error = "type" }
end

return cases
