-- Both sides of each limit, at its default and at a value that the host sets.
local cases = {}

local function within(limits, case)
  case.options = { limits = limits }
  cases[#cases + 1] = case
end

-- The error names the limit and its value.
local function beyond(name, value, case)
  case.error, case.name, case.says = "limit", name, { name, value and tostring(value) }
  within({ [name] = value }, case)
end

local function nest(opener, middle, closer, count)
  return opener:rep(count) .. middle .. closer:rep(count)
end

local function nested_list(levels)
  local list = {}
  for _ = 2, levels do
    list = { list }
  end
  return list
end

within({ source = 5 }, { "1 + 2", 3 })
beyond("source", 5, { "1 + 22" })
beyond("source", 5, { "'日本'" })
within({}, { "1" .. (" "):rep((1 << 20) - 1), 1 })
beyond("source", nil, { "1" .. (" "):rep(1 << 20) })
within({ source = 1 << 21 }, { "1" .. (" "):rep(1 << 20), 1 })

within({ nodes = 5 }, { "((1 + 2)) * +3", 9 })
beyond("nodes", 5, { "(1 + 2) * -3" })
within({}, { "-1" .. ("+1"):rep(99999), 99998, only = "text" })
beyond("nodes", nil, { "1" .. ("+1"):rep(100000), only = "text" })

-- Depth counts open brackets, and a setting above 1,000 means 1,000.
within({}, { nest("(", "1", ")", 200), 1 })
beyond("depth", nil, { nest("(", "1", ")", 201) })
within({}, { nest("[", "", "]", 200), nested_list(200) })
beyond("depth", nil, { nest("[", "", "]", 201) })
within({ depth = 3 }, { "(((1))) + (((2)))", 3 })
beyond("depth", 3, { "((((1))))" })
within({ depth = 1000000 }, { nest("(", "1", ")", 1000), 1 })
within({ depth = 1000000 }, { nest("(", "1", ")", 1001), error = "limit", says = "1000" })
for _, opener in ipairs { "(", "[", "{a:", "abs(", "a[", "if(a){", "fn(){", "if(" } do
  beyond("depth", nil, { opener:rep(100000), only = "text" })
end

-- Depth counts levels of a tree ...
for _, shape in ipairs {
  { "- ", "0", "", 0 },
  { "not ", "true", "", true },
  { "1 ^ ", "1", "", 1.0 },
  { "true ? ", "1", " : 2", 1 },
  { "0 + (", "1", ")", 1 },
  { "abs(", "1", ")", 1 },
} do
  within({}, { nest(shape[1], shape[2], shape[3], 198), shape[4] })
  beyond("depth", nil, { nest(shape[1], shape[2], shape[3], 201) })
end
beyond("depth", nil, { ("x => "):rep(5000) .. "1" })

-- ... where a left side, an `else` and the earlier part of a path are free.
local loop = {}
loop.next, loop[1], loop.value = loop, loop, 7
within({}, { "1" .. (" * 1"):rep(2000), 1 })
within({}, { "true" .. (" and true"):rep(2000), true })
within({}, { ("null ?? "):rep(2000) .. "1", 1 })
within({}, { "len(''" .. (" .. 'a'"):rep(2000) .. ")", 2000 })
within({}, { "0" .. (" <= 0"):rep(2000), true })
within({}, { ("if (false) { 0 } else "):rep(2000) .. "{ 1 }", 1 })
within({}, { "loop" .. (".next[1]?.next"):rep(700) .. ".value", 7, env = { loop = loop } })
within({}, { "1" .. (".abs()"):rep(2000), 1 })
within({}, { "let a = 0\n" .. ("let a = a + 1\n"):rep(2000) .. "a", 2000 })
within({}, { ("+"):rep(5000) .. "1", 1 })

-- Depth counts levels of a value that is compared, printed or returned.
local fits = { a = nested_list(200), b = nested_list(200) }
local too_deep = { a = nested_list(201), b = nested_list(201) }
within({}, { "a == b", true, env = fits })
beyond("depth", nil, { "a == b", env = too_deep })
beyond("depth", nil, { "a in [b]", env = too_deep })
within({}, { "len(str(a))", 400, env = fits })
beyond("depth", nil, { "str(a)", env = too_deep })
beyond("depth", nil, { "str(loop)", env = { loop = loop } })
within({}, { "reduce(range(1, 199), (a, n) => [a], [])", fits.a })
beyond("depth", nil, { "reduce(range(1, 200), (a, n) => [a], [])" })
within({}, { "len(reduce(range(1, 5000), (a, n) => [a], []))", 1, skip = "traced" })

-- The host's own tables are handed back unread.
within({}, { "a", too_deep.a, env = too_deep })
within({}, { "[loop]", { loop }, env = { loop = loop } })

local countdown = "let f = n => n == 1 ? 1 : 1 + f(n - 1); f(%d)"
within({}, { countdown:format(1000), 1000 })
beyond("calls", nil, { countdown:format(1001) })
within({ calls = 10 }, { countdown:format(10), 10 })
beyond("calls", 10, { countdown:format(11) })
within({ calls = 10 }, { "range(1, 100).map(x => x).len()", 100 })
within({ calls = 50000 }, { countdown:format(50000), 50000 })
beyond("calls", nil, { "(f => f(f))(f => f(f))" })
within({ calls = 2 }, { "map([1], a => map([2], b => a + b))", { { 3 } } })
beyond("calls", 1, { "map([1], a => map([2], b => a + b))" })

-- Callbacks do not use the C stack, which ends after about 200 of them.
within({}, { "let f = n => n == 0 ? 0 : [n].map(x => f(x - 1))[1] + 1; f(400)", 400 })
within({}, { "let f = n => n == 0 ? 0 : sort([n], x => f(x - 1))[1]; f(400)", 400 })
beyond("calls", nil, { "let f = n => any([n], x => f(x)); f(0)" })

local doubling = "let f = n => n == 0 ? 1 : f(n - 1) + f(n - 1); f(%d)"
within({ steps = 100000 }, { doubling:format(5), 32 })
beyond("steps", 100000, { doubling:format(60) })
within({ steps = math.maxinteger, memory = math.maxinteger }, { doubling:format(5), 32 })

within({ memory = 1000000 }, { "len(range(1, 1000))", 1000 })
beyond("memory", 1000000, { "len(range(1, 200000))" })
beyond("memory", 1000000, { "range(1, 1000).count(n => len(range(1, 1000)) > 0)" })
beyond("memory", 1000000, { "range(1, 1000).count(n => range(1, 100).any(m => [m] == []))" })
beyond("memory", 1000000, { "range(1, 1000).count(n => range(1, 100).any(m => {m: m}.m == 0))" })
beyond("memory", 1000000, { "let l = range(1, 500); l.any(n => l.any(m => (() => m)() == 0))" })
within(
  { memory = 1000000, calls = 1 << 40 },
  { countdown:format(0), error = "limit", name = "memory" }
)
within({ calls = 1 << 40 }, { countdown:format(0), error = "limit", only = "text" })

-- A value that shares parts is charged at each use.
local shared = "let big = () => reduce(range(1, 60), (a, n) => [a, a], [1]); "
for _, use in ipairs { "big()", "big() == big()", "big() in [big()]", "unique([big(), big()])" } do
  beyond("steps", 100000, { shared .. use })
end
beyond("steps", 100000, { shared .. "len(str(big()))" })
within({ steps = 100000 }, { shared .. "len(big())", 2, skip = "traced" })

-- Ordinary large work fits in the defaults.
for source, value in pairs {
  ["range(1, 1000000).filter(n => n % 2 == 0).map(n => n * 2).sum()"] = 500001000000,
  ["range(1, 100000).map(n => {k: n * 7919 % 100003}).sort(r => r.k).len()"] = 100000,
} do
  within({}, { source, value, only = "text" })
end

return cases
