-- Small jobs that together reach every built-in and every function of the module, for the C hosts.
-- A job is { name, function }, and raises where a result is wrong. The first opens the module,
-- and the second shows that a state works.
local expr
local jobs = {}

local function job(name, run)
  jobs[#jobs + 1] = { name, run }
end

local function gives(expected, value, message)
  assert(value == expected, message or "a wrong value")
end

local function fails(code, _, message, detail)
  assert(detail and detail.code == code, message or "no error")
end

job("require", function()
  expr = require "expr"
end)

job("a formula", function()
  gives(5, expr.eval("price * (1 + 1)", { price = 2.5 }))
end)

local ENV = {
  user = { name = "Zoë", tags = { "a", "b" } },
  proxy = setmetatable({}, {
    __index = function(_, key)
      return key .. "!"
    end,
    __pairs = function()
      return next, { x = "x!", y = "y!" }
    end,
  }),
  counted = setmetatable({}, {
    __len = function()
      return 3
    end,
    __index = function(_, position)
      return position * 2
    end,
  }),
}

local OPTIONS = {
  functions = {
    pair = function(a, b)
      return { a, b }
    end,
    inner = function(source)
      return expr.eval(source)
    end,
    fail = function()
      error("no signal")
    end,
  },
}

-- Each of these is true.
local TRUTHS = {
  "abs(-2) + sign(3) + floor(1.5) + ceil(1.5) + trunc(1.5) + round(1.25, 1) > 8.2",
  "clamp(5, 0, 1) + lerp(0, 2, 0.5) + sqrt(4) + pow(2, 2) + hypot(3, 4) + round(cbrt(8)) == 15",
  "exp(0) + ln(1) + log(8, 2) + log2(2) + log10(10) + deg(0) + rad(0) + atan2(0, 1) == 6",
  "sin(0) + cos(0) + tan(0) + asin(0) + acos(1) + atan(0) == 1",
  "sinh(0) + cosh(0) + tanh(0) + asinh(0) + acosh(1) + atanh(0) == 1",
  "bitand(6, 3) + bitor(1, 2) + bitxor(1, 3) + bitnot(0) + shl(1, 2) + shr(4, 2) == 11",
  "min(2, 1) + max([1, 2]) + sum([1, 2]) + avg(1, 3) == 8",
  "lower('ÀB') .. upper(user.name) .. trim(' c ') .. len('é') == 'àbZOËc1'",
  "contains('abc', 'b') and starts_with('ab', 'a') and ends_with('ab', 'b') and like('abc', '*c')",
  "join(split(replace('a-b-c', '-', '+'), '+'), ', ') .. slice('héllo', 2, 3) == 'a, b, cél'",
  "len(upper(join(range(1000, 1500), 'x').replace('x', 'yy'))) == 3004",
  "index_of('abc', 'c') + index_of(['a', 'b'], 'b') == 5",
  "range(1, 4).filter(n => n > 1).map(n => [n]).flatten().reduce((a, n) => a + n, 0) == 9",
  "any([1], n => n > 0) and all([true]) and count([1, 2], n => n > 1) == find([1], n => n > 0)",
  "sort(['bb', 'a'], s => len(s)) == sort(reverse(unique(['a', 'bb', 'a'])))",
  "unique([[1], {a: 2}, [1]]).concat([3]).slice(2) == [{a: 2}, 3]",
  "keys({b: 1, a: 2}) == ['a', 'b'] and values({b: 1, a: 2}) == [2, 1]",
  "type(1) .. str([1.5, {a: 'b'}]) .. fixed(1.5, 2) == 'number[1.5, {a: \"b\"}]1.50'",
  "int('12') + float('0.5') + number(' 3 ') == 15.5",
  "let add = a => b => a .. b; let f = add('x'); f('y') == 'xy'",
  "let down = fn(n) { if (n == 0) { return 'end' } '' .. down(n - 1) }; down(100) == 'end'",
  "user.tags[-1] in ['b'] and 'name' in user and (user?.phone ?? 'none') == 'none'",
  "proxy.x == 'x!' and values(proxy) == ['x!', 'y!'] and sum(counted) == 12",
  "pair('a', [1]) == ['a', [1]] and inner('[1, 2].map(n => n * 2)') == [2, 4]",
}

for _, source in ipairs(TRUTHS) do
  job(source, function()
    gives(true, expr.eval(source, ENV, OPTIONS))
  end)
end

local FAULTS = {
  { "2x", "invalid_token" },
  { "(1 +", "unexpected_end" },
  { "a < b > c", "syntax" },
  { "1 2 'three'", "unexpected_tokens" },
  { "sqr(4)", "unknown_function" },
  { "usr.name", "unknown_name" },
  { "user.nmae", "missing_field" },
  { "[1].map(n => n / 0)", "division_by_zero" },
  { "fail()", "host" },
  { "let f = n => 1 + f(n); f(1)", "limit" },
}

for _, fault in ipairs(FAULTS) do
  job(fault[1], function()
    fails(fault[2], expr.eval(fault[1], ENV, OPTIONS))
  end)
end

local SOURCE = "let f = n => {a: [n, 'x']}; 0 < x < 9 ? f(-x).a[1] : null"
local LONG_SUM = ("1 + "):rep(2000) .. "1"

-- A job for each function of the module.
local CALLS = {
  lex = function()
    local tokens = assert(expr.lex("x .. 'a' # note", { comments = true }))
    gives("1a", expr.eval(tokens, { x = 1 }))
  end,
  parse = function()
    gives(-2, expr.eval(assert(expr.parse(SOURCE, { positions = true })), { x = 2 }))
    gives("plus", assert(expr.parse("(+ 40 2)", { syntax = "prefix" })).op)
  end,
  read = function()
    gives(3, #select(2, assert(expr.read("4.0) + 2.0"))))
  end,
  read_at = function()
    gives(10, select(2, assert(expr.read_at("{{ a + 1 }}", 3))))
  end,
  eval = function()
    local seen = {}
    local function trace(_, value)
      seen[#seen + 1] = value
    end
    gives("a1", expr.eval(assert(expr.parse("'a' .. 1")), nil, { trace = trace }))
    gives("a 1 a1", table.concat(seen, " "))
    gives(2001, expr.eval(LONG_SUM))
    fails("invalid_tree", expr.eval({ kind = "neg" }))
  end,
  compile = function()
    gives(-2, assert(expr.compile(SOURCE))({ x = 2 }))
    gives(6, assert(expr.compile("x * y", { params = { "x", "y" } }))(2, 3))
    fails("division_by_zero", assert(expr.compile("1 / x"))({ x = 0 }))
  end,
  batch = function()
    gives(5, assert(expr.batch("x * k", { x = { 1, 2.5 } }, { env = { k = 2 } }))[2])
    gives("b!", assert(expr.batch("[x .. '!']", { x = { "a", "b" } }))[2][1])
    fails("division_by_zero", expr.batch("1 / x", { x = { 1, 0 } }))
  end,
  column = function()
    local into = assert(expr.column(600))
    gives(1, assert(expr.batch("sin(x) + 1", { x = into }, { into = into }))[600])
    gives(2, assert(expr.column({ 1, 2 })):totable()[2])
  end,
  column_from_bytes = function()
    gives(2, assert(expr.column_from_bytes(assert(expr.column({ 1, 2 })):bytes()))[2])
  end,
  disassemble = function()
    gives("string", type(assert(expr.disassemble(SOURCE))))
  end,
  inspect = function()
    gives('{a: [1.5, "b"], c: true}', expr.inspect({ a = { 1.5, "b" }, c = true }))
  end,
  literal = function()
    gives(-2, assert(expr.literal('{"a": [1, -2, "x", null]}')).a[2])
  end,
}

-- Every state must list the jobs in one order, which `pairs` does not promise.
local names = {}
for name in pairs(CALLS) do
  names[#names + 1] = name
end
table.sort(names)
for _, name in ipairs(names) do
  job("expr." .. name, CALLS[name])
end

job("nothing is left out", function()
  local truths = table.concat(TRUTHS, " ")
  for name in pairs(expr.builtins) do
    assert(truths:find("%f[%w_]" .. name .. "%("), name)
  end
  for name, value in pairs(expr) do
    assert(type(value) ~= "function" or CALLS[name], name)
  end
end)

return jobs
