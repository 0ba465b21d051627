-- Programs that are no formulas but seldom fail, so that they run far into the machine: paths,
-- loops, closures and tables inside one another.
local expr = require "expr"

local DEEPEST = 5

-- In a form, `N` stands for a number, `C` for a condition and `L` for a list of numbers.
-- So many of the first forms of each have no such holes.
local LEAVES = { N = 7, C = 2, L = 2 }
-- stylua: ignore
local FORMS = {
  N = {
    "x", "y", "2", "d.x", "d.inner.x", "d.rows[1].x", "d.inner.list[-1]",
    "N + N", "N - N", "max(N, N, N)", "C ? N : N", "d.none ?? N", "d?.none?.x.y ?? N", "o?.x ?? N",
    "sum(L)", "len(L)", "L[1] ?? N", "[N, N][2]", "{a: N, b: L}.a", "len(d.text .. N .. N)",
    "first(N)", "collect(N)", "again(N)", "pack(N, L)[1]", "(x => N)(N)", "(y => x => N)(N)(N)",
    "reduce(L, (x, y) => N, 1)", "len(reduce(L, (t, x) => C ? t .. N : d.text, ''))",
    "reduce(L, (x, y) => N, N)", "reduce(L, (t, y) => {x: t.x + N}, d).x", "find(L, x => C) ?? N",
    "count(L, y => C)", "if (C) { let x = N; let d = d; N } else { N }",
    "(fn(y) { if (C) { return N; } N })(N)",
    "(fn() { let f = fn(n) { n < 1 ? N : f(n - 1) + d.x }; f(4) })()",
  },
  C = {
    "p", 'd.text == "abc"',
    "N < N", "N <= N < N", "N in L", "N in [1, 2.0, 3]", "L == L", "C and C", "C or C", "not C",
    "any(L, x => C)", "all(L, y => C)", "d.inner.none == null",
    "contains(d.text, 'b')", "like(d.text .. N, 'a*')", "d.text in ['a', 'abc']",
  },
  L = {
    "d.list", "d.inner.list",
    "[]", "[N, N]", "range(1, 40)", "map(L, x => N)", "d.rows.map(d => N)", "filter(L, x => C)",
    "sort(L, y => N)", "sort(L)", "unique(L)", "reverse(L)", "concat(L, L)", "slice(L, 2)",
    "flatten(map(L, x => L))", "values({a: N, b: N})", "C ? L : L",
  },
}

---@param choices fuzz.Choices
---@param hole string
---@param depth integer
---@return string
local function fill(choices, hole, depth)
  local form = FORMS[hole][choices:below(depth < DEEPEST and #FORMS[hole] or LEAVES[hole]) + 1]
  return (
    form:gsub("[NCL]", function(inner)
      return "(" .. fill(choices, inner, depth + 1) .. ")"
    end)
  )
end

---@param choices fuzz.Choices
---@return expr.Node
return function(choices)
  return (assert(expr.parse(fill(choices, choices:pick { "N", "C", "L" }, 1))))
end
