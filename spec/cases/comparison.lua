-- Order, equality and `in`.
local userdata = require "spec.support.userdata"

local edges = { low = math.mininteger, high = math.maxinteger, inf = math.huge, nan = 0 / 0 }
local by_id = {
  __eq = function(a, b)
    return a.id == b.id
  end,
}
local object = { __index = {} }
local objects = {
  one = setmetatable({ id = 1, note = "a" }, by_id),
  also_one = setmetatable({ id = 1, note = "b" }, by_id),
  two = setmetatable({ id = 2 }, by_id),
  this = setmetatable({ x = 1 }, object),
  that = setmetatable({ x = 1 }, object),
  tagged = setmetatable({ x = 1 }, { __name = "point" }),
  handle = userdata {},
  other_handle = userdata {},
  touchy = setmetatable({}, { __eq = error }),
}

return {
  { "[1 < 2, 2 < 2, 2 <= 2, 3 <= 2]", { true, false, true, false } },
  { "[2 > 1, 2 > 2, 2 >= 2, 2 >= 3]", { true, false, true, false } },
  { "[1 < 1.5, 1.5 < 1, -1 > -1.5, 1.0 >= 1, 1.5 <= 2.5]", { true, false, true, true, true } },
  { "[0.0 == -0.0, 0 == -0.0, -0.0 < 0]", { true, true, false } },
  { "0.1 + 0.2 == 0.3", false },

  -- Integers and floats compare by exact value.
  { "9007199254740993 > 9007199254740992.0", true },
  { "9007199254740992.0 < 9007199254740993", true },
  { "9007199254740993 <= 9007199254740992.0", false },
  { "9007199254740993 != 9007199254740992.0", true },
  { "[high < 2^63, high == 2^63, high >= 2^63]", { true, false, false }, env = edges },
  { "[low == -2^63, low <= -2^63, low > -1e19]", { true, true, true }, env = edges },
  { "[high < inf, low > -inf, inf == inf]", { true, true, true }, env = edges },
  { "[nan < 1, nan <= 1, nan > 1, nan >= 1]", { false, false, false, false }, env = edges },
  { "[1 < nan, 1.0 <= nan, 1 > nan, 1.0 >= nan]", { false, false, false, false }, env = edges },
  { "[nan == nan, nan != nan, not nan < 1]", { false, true, true }, env = edges },

  -- Strings compare by code point.
  { "['a' < 'b', 'Z' < 'a', 'z' < 'é', '10' < '9']", { true, true, true, true } },
  { "['' < 'a', 'a' < 'ab', 'a' >= 'a', 'a' > 'a']", { true, true, true, false } },
  { [['\uFFFD' < '😀']], true },
  { [['a\u0000b' < 'a\u0000c']], true },
  { "['a' == 'a', 'a' == 'A', 'a' != 'a ']", { true, false, true } },
  { "a .. 'b' == ab", true, env = { a = ("a"):rep(50), ab = ("a"):rep(50) .. "b" } },
  { "1 < '2'", error = "type", at = "1:3" },
  { "'1' >= 2", error = "type" },
  { "null < 1", error = "type", says = "null" },
  { "null <= null", error = "type" },
  { "false < true", error = "type" },
  { "[1] < [2]", error = "type" },

  -- Values of different types are an error, unless one is null.
  { "[true == true, true == false, true != false]", { true, false, true } },
  { "[null == null, null != null]", { true, false } },
  { "[0 == null, false == null, '' == null, [] == null]", { false, false, false, false } },
  { "let n = null; [n == 0, n != 'a', {} == n]", { false, true, false } },
  { "5 != '5'", error = "type", at = "1:3" },
  { "1 == true", error = "type" },
  { "'true' == true", error = "type" },
  { "[1] == 1", error = "type" },
  { "[1] == {a: 1}", error = "type" },

  -- Lists and records compare by content; inside them, different types are simply unequal.
  { "[[1, 2] == [1, 2], [1, 2] == [2, 1], [1] == [1, 2]]", { true, false, false } },
  { "{a: 1, b: [2]} == {b: [2.0], a: 1}", true },
  { "[{a: 1} == {a: 1, b: 2}, {a: 1, b: 2} == {a: 1}, {a: 1} == {b: 1}]", { false, false, false } },
  { "[[null] == [null], [null] == [], {a: null} == {}]", { true, false, false } },
  { "[[] == {}, [] == {a: 1}, {} == [1]]", { true, false, false } },
  { "[['5'] == [5], {a: 1} != {a: true}, [[1]] == [{a: 1}]]", { false, true, false } },
  { "[nan] == [nan]", false, env = edges },
  { "r == {a: [1, 'b']}", true, env = { r = { a = { 1, "b" } } } },
  { "let f = x => x; f == f", error = "type" },
  { "let f = x => x; [f] != [f]", error = "type" },

  -- Two host objects compare as Lua compares them.
  { "[one == also_one, one == two, one != two]", { true, false, true }, env = objects },
  { "[this == this, this == that]", { true, false }, env = objects },
  { "[handle == handle, handle == other_handle]", { true, false }, env = objects },
  { "[[one] == [also_one], {a: this} == {a: that}]", { true, false }, env = objects },
  { "[also_one in [two, one], this in [that]]", { true, false }, env = objects },
  { "[this == null, handle != null]", { false, true }, env = objects },
  { "tagged == {x: 1}", true, env = objects },
  { "len(unique([one, this, also_one, that, this, two, handle, handle]))", 5, env = objects },
  { "touchy == this", error = "host", env = objects },
  { "one < two", error = "type", env = objects },

  -- `in` finds an element of a list or a key of a record.
  { "[2 in [1, 2], 3 in [1, 2], 2.0 in [2], 2 not in [2]]", { true, false, true, false } },
  { "['a' in ['a'], 'A' in ['a'], true in [false]]", { true, false, false } },
  { "[[1] in [[2], [1.0]], {a: 1} in [{a: 2}]]", { true, false } },
  { "[1 in [], 'a' in {}, 1 in [null]]", { false, false, false } },
  { "[null in [1], null in [1, null]]", { false, true } },
  { "[1 in ['1', 2], 2 in ['1', 2]]", { false, true } },
  { "9007199254740993 in [9007199254740992.0]", false },
  { "[-0.0 in [0], nan in [nan]]", { true, false }, env = edges },
  { "x in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]", true, env = { x = 12.0 } },
  { "x in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]", error = "type", env = { x = "1" } },
  { "1 in [1, 1 / 0]", error = "division_by_zero" },
  { "['a' in {a: null}, 'a' in {a: false}, 'b' in {a: 'b'}]", { true, true, false } },
  { "[7 in r, 8 in r]", { true, false }, env = { r = { [7] = "a" } } },
  { "2 in r", error = "type", says = "str", env = { r = { ["2"] = 1 } } },
  { "5 not in ['5', null]", error = "type" },
  { "true in [1]", error = "type", at = "1:6" },
  { "'a' in 'abc'", error = "type", says = "contains" },
  { "1 in 1", error = "type" },
  { "1 in null", error = "type" },
  { "let f = x => x; f in [f]", error = "type" },
}
