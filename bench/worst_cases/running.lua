-- Slow programs that a sweep of small operands cannot find: data larger than the cache, long
-- chains, garbage, shared and cyclic values, and the host's objects.
local endless = require "bench.worst_cases.endless"

local SHARED = "let big = reduce(range(1, 60), (a, n) => [a, a], [1])"
local SHARED_RECORD = "let big = reduce(range(1, 60), (a, n) => {x: a, y: a}, {})"
local KEPT = "let kept = range(1, 400000).map(n => [n])" -- for the collector to mark again

-- Each is the work to repeat, and what to do first.
-- stylua: ignore
local REPEATED = {
  { "sum(many_floats)" }, { "min(many_integers)" }, { "0 in many_integers" },
  { '"w0" in many_words' }, { "[0] in many_lists" }, { "index_of(many_records, {a: 0})" },
  { "sort(many_integers)" }, { "sort(many_floats)" }, { "sort(many_words)" },
  { "sort(many_records, r => r.a)" }, { "unique(many_floats)" }, { "unique(many_words)" },
  { "unique(many_records)" }, { "unique(many_lists)" }, { "flatten(many_lists)" },
  { "reverse(many_words)" }, { 'join(many_words, "")' }, { 'join(many_floats, "")' },
  { "len(many_fields)" }, { "keys(many_fields)" }, { "values(many_fields)" },
  { "many_fields == many_fields" }, { "many_records == many_records" },
  { "many_words == many_words" }, { "str(many_records)" }, { "str(many_fields)" },
  { "many_records.count(r => r.a > 0)" }, { "many_lists.count(l => l[-1] > 0)" },
  { "many_words.count(w => w in many_fields)" }, { "many_words.all(w => many_fields[w] > 0)" },
  { 'many_words.any(w => w == "")' },
  { "many_lists.all(l => l == l)" }, { "many_words.all(w => len(w) > 0)" },
  { "host(copy)", "let copy = reverse(many_words)" },
  { "host(copy)", "let copy = reverse(many_lists); let built = [[1]]" },
  { "ticks.reduce((at, n) => m[m[m[m[m[m[m[m[at]]]]]]]], j)", "let m = maze" },
  { "many_integers.reduce((at, n) => at.a.a.a.a.a.a.a.a.a.a.a.a, linked)" },
  { "many_integers.reduce((at, n) => at.a, linked)" },
  { "many_integers.reduce(fn(at, n) { let b = at.a; let c = b.a; let d = c.a; d.a }, linked)" },

  { "len(long_text)" }, { "upper(long_text)" }, { 'split(long_text, "a")' },
  { 'replace(long_text, "a", "")' }, { "contains(long_text, part)", 'let part = letters .. "b"' },
  { 'contains(long_text, "' .. ("a"):rep(63) .. 'b")' }, { 'contains(long_text, "ab")' },
  { "like(long_text, pattern)", 'let pattern = "*" .. letters .. "b"' },
  { "long_text < other", 'let other = long_text .. "b"' }, { "fields[long_text] ?? 0" },
  { "slice(long_text, -1)" }, { "slice(scripts, 15000, 15000)" },
  { "sort(copies)", "let copies = ticks.map(n => long_text)" },
  { "unique(copies)", "let copies = ticks.map(n => long_text)" },

  { "t" .. (" * 1.0000001"):rep(50), "let t = ticks[1] * 1e-310" },
  { "t" .. (" / 1.0000001"):rep(50), "let t = ticks[1] * 1e-310" },
  { "t" .. (" ^ 1.0000001"):rep(50), "let t = ticks[1] * 1e-310" },
  { "t" .. (".sinh().asinh()"):rep(25), "let t = ticks[1] * 2.5" },
  { "t" .. (".tanh().atanh()"):rep(25), "let t = ticks[1] * 0.7" },
  { "t" .. (".cbrt()"):rep(50), "let t = ticks[1] * 0.7" },
  { "many_floats.all(x => tan(x * 1e300) != 0)" }, { "many_floats.all(x => x % 1e-7 >= 0)" },
  { "many_floats.all(x => round(x, 15) >= 0)" }, { "many_floats.all(x => x % 1e-320 >= 0)" },

  { "[]", KEPT }, { "[[[[j]]]]", KEPT }, { "{a: {a: j}}", KEPT }, { "(x => kept)", KEPT },
  { '"" .. i * 10000 + j', KEPT }, { "many_records[j]; [j]" }, { "fields[i * 10000 + j] ?? 0" },
  { "fields[j / 7e300] ?? 0" }, { "absent ?? pi" },
  { "f(990)", "let f = n => n == 0 ? 0 : f(n - 1)" },
  { "f(490)", "let f = n => n == 0 or [n].all(m => f(m - 1))" },
  { "big == big", SHARED }, { "str(big)", SHARED }, { "unique([big])", SHARED },
  { "host(big)", SHARED }, { "big == big", SHARED_RECORD },
  { "str(big)", SHARED_RECORD }, { "unique([big])", SHARED_RECORD },
  { "host(big)", SHARED_RECORD },

  { "cycle == cycle" }, { "str(cycle)" }, { "unique(cycle)" }, { "0 in endless_list" },
  { "endless_list.all(x => true)" }, { "endless_list == ticks" }, { "str(endless_list)" },
  { "sum(long_proxy)" }, { "reverse(long_proxy)" }, { "len(endless_record)" },
  { "inherited.a" }, { "len(far_border)" }, { "far_border[-1]" }, { "host()" },
  { "same(letters)" }, { 'nested("1")' }, { 'attempt("1 +")' }, { 'attempt("lenght(1)")' },
  { 'attempt("1.2345678901234567e-300 / 0 .. 1")' }, { 'attempt("sqrt(-1.234567890123e-300)")' },
  { "attempt(misspelt)" }, { "attempt(nesting)" },
  { 'attempt("similar." .. slice(sigmas, 1, 39))' },
  { "type(emptied_record)" }, { "len(emptied_record)" }, { "keys(emptied_record)" },
  { "emptied_list == emptied_list" }, { "colliding[1.0000000000000004]" }, { "len(colliding)" },
}

---@type bench.WorstCase[]
local cases = {}
for _, row in ipairs(REPEATED) do
  local work, setup = row[1], row[2]
  local function make()
    return endless(work, setup)
  end
  cases[#cases + 1] =
    { name = work:sub(1, 56) .. (setup and " after " .. setup or ""), make = make }
end

cases[#cases + 1] = {
  name = "a trace of values that hold functions",
  trace = function() end,
  make = function()
    return assert(
      require("expr").parse("let r = range(1, 9999); r.all(i => r.all(j => [x => x] != null))")
    )
  end,
}
return cases
