-- The host's tables, objects and functions.
local expr = require "expr"
local userdata = require "spec.support.userdata"
local null = expr.null

local function constant(value)
  return function()
    return value
  end
end

local function fail()
  error "it broke"
end

-- The metatable of an empty object that stands for `contents`.
local function proxy_of(contents)
  return {
    __index = contents,
    __len = contents[1] and constant(#contents),
    __pairs = function()
      return next, contents
    end,
  }
end

local class = { size = 7, __secret = 1, password = "hunter2", method = print }
class.__index = class

local env = {
  empty = {},
  mixed = { 10, 20, label = "a" },
  from_two = { [2] = "b" },
  nulls = { 1, null, 3 },
  gap = setmetatable({ 1, nil, 3 }, { __len = constant(3) }),
  no_elements = setmetatable({}, { __len = constant(0) }),
  object = setmetatable({ own = 1, __raw = 2 }, class),
  heir = setmetatable({}, { __index = setmetatable({}, class) }),
  echo = setmetatable({}, {
    __index = function(_, key)
      return key
    end,
  }),
  list_proxy = setmetatable({}, proxy_of { 3, 1, 2 }),
  record_proxy = setmetatable({}, proxy_of { b = 2, a = 1 }),
  list_userdata = userdata(proxy_of { 3, 1, 2 }),
  record_userdata = userdata(proxy_of { b = 2, a = 1 }),
  opaque = userdata {},
  packed = expr.column { 1.5, 2.5 },
  broken = setmetatable({}, { __index = fail, __pairs = fail }),
  broken_length = setmetatable({}, { __len = fail }),
  broken_next = setmetatable({}, { __pairs = constant(fail) }),
  code = { f = print, thread = coroutine.create(print) },
  code_list = { print },
  lua_function = print,
  file = io.stdout,
}

local options = {
  functions = {
    identity = function(...)
      return ...
    end,
    lua_type = type,
    how_many = function(...)
      return select("#", ...)
    end,
    holds_null = function(list)
      return list[1] == null
    end,
    give_null = constant(null),
    give_false = function()
      return false, "ignored"
    end,
    give_function = constant(print),
    give_record = constant { a = { 1, 2 } },
    refuse = function()
      return nil, "no such user"
    end,
    fail = fail,
    yield = coroutine.yield,
    callable = setmetatable({}, {
      __call = function(_, x)
        return x + 1
      end,
    }),
    nested = function(source)
      return expr.eval(source)
    end,
  },
}

local cases = {
  -- A table is a list where it has a raw element at 1 or a `__len`; an empty one is both.
  { "[type(mixed), len(mixed), mixed.label]", { "list", 2, "a" } },
  { "[type(from_two), from_two[2]]", { "record", "b" } },
  { "[type(no_elements), type(object)]", { "list", "record" } },
  { "[sum(empty), keys(empty), 'a' in empty, empty?.a]", { 0, {}, false, null } },
  { "[len(nulls), nulls[2]]", { 3, null } },
  { "gap[2]", nil },
  { "gap.map(x => x ?? 0)", { 1, 0, 3 } },
  { "gap.reverse()", { 3, null, 1 } },
  { "gap == nulls", true },

  -- `__index`, `__len` and `__pairs` are honoured, on userdata too.
  { "[object.own, object.size, heir.size, echo.abc]", { 1, 7, 7, "abc" } },
  { "['size' in object, 'zzz' in object]", { true, false } },
  { "object.zzz ?? 0", 0 },
  { "[type(packed), len(packed), packed[-1], sum(packed)]", { "list", 2, 2.5, 4.0 } },
  { "[packed == [1.5, 2.5], 2.5 in packed, str(packed)]", { true, true, "[1.5, 2.5]" } },
  { "packed[3]", error = "index" },
  { "packed.bytes", error = true },
  { "opaque.a", error = true },
  { "keys(opaque)", error = "type", says = "__pairs" },
  { "opaque + 1", error = "type" },

  -- A key that starts with `__` is never read through `__index`.
  { "object.__raw", 2 },
  { "object.__secret", error = "missing_field" },
  { "object['__' .. 'index']", error = "missing_field" },
  { "['__secret' in object, echo.__gc ?? 0, echo._one]", { false, 0, "_one" } },
  { "object.passwor", error = "missing_field", hides = "password" },
  { "record_proxy.aa", error = "missing_field" },

  -- Code is out of reach.
  { "code.f", error = "type", says = "functions" },
  { "code.thread", error = "type", says = "functions" },
  { "lua_function", error = "type", says = "functions" },
  { "lua_function ?? 1", error = "type" },
  { "(code.f)('x')", error = "type" },
  { "object.method", error = "type", says = "functions" },
  { "code_list.map(f => 1)", error = "type" },
  { "values(code)", error = "type" },
  { "give_function()", error = "type" },
  { "file.close", error = "type" },
  { "file.close()", error = "unknown_function" },
  { "'a'.len", error = "type" },
  { "'a'['rep'] ?? 1", error = "type" },
  { "'a'.rep(9)", error = "unknown_function" },

  -- An error in the host's code is a `host` error, which no optional path hides.
  { "broken.a", error = "host", says = "it broke" },
  { "broken?.a ?? 1", error = "host" },
  { "keys(broken)", error = "host", says = "it broke" },
  { "keys(broken_next)", error = "host", says = "it broke" },
  { "len(broken_length)", error = "host", says = "it broke" },
  { "broken == {a: 1}", error = "host" },
  { "broken_length == [1]", error = "host" },
  { "1 + fail()", error = "host", at = "1:5", says = { "fail", "it broke" } },
  { "refuse() ?? 1", error = "host", says = "no such user" },
  { "yield()", error = "host" },
  { "nested('1 / 0')", error = "host", says = "division by zero" },

  -- Host functions take and give plain Lua values, with `nil` for null.
  { "[identity(1), identity(1.0), identity('a'), identity(false)]", { 1, 1.0, "a", false } },
  { "[identity(), identity(null), give_null()]", { null, null, null } },
  { "[identity(1, 2), give_false()]", { 1, false } },
  { "[lua_type(null), lua_type(nulls[2]), lua_type([])]", { "nil", "nil", "table" } },
  { "[how_many(), how_many(null, null)]", { 0, 2 } },
  { "how_many(" .. ("1, "):rep(300) .. ")", 300 },
  { "holds_null([null])", true },
  { "give_record().a[-1]", 2 },
  { "1.callable()", 2 },
  { "[1, 2].map(x => nested(x .. ' * 10'))", { 10, 20 } },
}

for _, list in ipairs { "list_proxy", "list_userdata" } do
  for source, value in pairs {
    ["[type(@), len(@), @[1], @[-1], @[4] ?? 0]"] = { "list", 3, 3, 2, 0 },
    ["[sum(@), max(@), 1 in @, index_of(@, 2), join(@, '')]"] = { 6, 3, true, 3, "312" },
    ["[sort(@), @.filter(x => x > 1), slice(@, 3)]"] = { { 1, 2, 3 }, { 3, 2 }, { 2 } },
    ["[len(concat(@, @)), flatten([@]), str(@)]"] = { 6, { 3, 1, 2 }, "[3, 1, 2]" },
  } do
    cases[#cases + 1] = { (source:gsub("@", list)), value }
  end
end

for _, record in ipairs { "record_proxy", "record_userdata" } do
  cases[#cases + 1] = {
    (("[type(@), len(@), @.a, keys(@), values(@), 'b' in @, str(@)]"):gsub("@", record)),
    { "record", 2, 1, { "a", "b" }, { 1, 2 }, true, "{a: 1, b: 2}" },
  }
end

for _, case in ipairs(cases) do
  case.env, case.options = env, options
end

-- A length that is no count is a `host` error.
for _, length in ipairs { -1, 1.5, "3", true, 0 / 0, {} } do
  local odd = setmetatable({}, { __len = constant(length) })
  cases[#cases + 1] = { "len(odd)", error = "host", env = { odd = odd } }
end

-- The variables may be an object too.
for _, case in ipairs {
  { "size + pi", 7 + math.pi, env = env.object },
  { "a + b", 3, env = env.record_userdata },
  { "__secret", error = "unknown_name", env = env.object },
  { "a ?? 1", error = "host", env = env.broken },
} do
  cases[#cases + 1] = case
end

return cases
