local high = math.maxinteger
local edges = { low = math.mininteger, high = high, inf = math.huge, nan = 0 / 0 }
local cases = {
  { "[type(1), type(1.5), type('1'), type(false)]", { "number", "number", "string", "boolean" } },
  {
    "[type(null), type([1]), type({a: 1}), type(x => x)]",
    { "null", "list", "record", "function" },
  },
  { "[type([]), type({})]", { "list", "list" } },
  { "type(absent)", error = "unknown_name" },

  -- A float is written in the shortest form that reads back.
  {
    "[str(7), str(-7), str(7.0), str(100.0), str(-2.5), str(0.0)]",
    { "7", "-7", "7", "100", "-2.5", "0" },
  },
  { "[str(0.1), str(1 / 3), str(123456.789)]", { "0.1", "0.3333333333333333", "123456.789" } },
  { "[str(low), str(high)]", { "-9223372036854775808", "9223372036854775807" }, env = edges },
  {
    "[str(1e-6), str(1.5e-6), str(9.9e-7), str(-1e-7)]",
    { "0.000001", "0.0000015", "9.9e-7", "-1e-7" },
  },
  {
    "[str(1e20), str(1e21), str(1e23), str(1.5e300)]",
    { "100000000000000000000", "1e21", "1e23", "1.5e300" },
  },
  { "[str(5e-324), str(1.7976931348623157e308)]", { "5e-324", "1.7976931348623157e308" } },
  { "[str(2^53), str(2^-44)]", { "9007199254740992", "5.684341886080802e-14" } },
  { [=[[str('a"b'), str(''), str(true), str(null)]]=], { 'a"b', "", "true", "null" } },
  { "[str([1.0, 'a', null]), str({b: 1, a: []})]", { '[1.0, "a", null]', "{a: [], b: 1}" } },
  { "str(x => x)", error = "type" },

  { "[number(7), number(7.0), number('7'), number('7.0'), number('007')]", { 7, 7.0, 7, 7.0, 7 } },
  {
    "[number('+5'), number('-.5'), number('5.'), number('1e3'), number('−5')]",
    { 5, -0.5, 5.0, 1e3, -5 },
  },
  { "[number('0xFF'), number('-0b11'), number('0o17'), number('1_000')]", { 255, -3, 15, 1000 } },
  { [[number('\t\u00A0 12\r\n')]], 12 },
  { "number('9223372036854775807')", high },
  { "number(str(low))", math.mininteger, env = edges },
  { "number(inf)", math.huge, env = edges },
  { "number('1e999')", error = true },
  { "number('9223372036854775808')", error = true },

  {
    "[int(3.9), int(-3.9), int(3), int('3.9'), int(' -7 '), int('1e3')]",
    { 3, -3, 3, 3, -7, 1000 },
  },
  { "[int('9007199254740993'), int(-2^63)]", { 9007199254740993, math.mininteger } },
  { "int(2^63)", error = "overflow" },
  { "int(inf)", error = true, env = edges },
  { "int(nan)", error = "domain", env = edges },
  { "[float(3), float(2.5), float('3'), float('-0x10')]", { 3.0, 2.5, 3.0, -16.0 } },
  { "float(high)", 2.0 ^ 63, env = edges },

  -- Text has no negative zero, but source does.
  { "[str(-0.0), '' .. round(-0.001, 2), join([-0.0, -0.5], ' ')]", { "0", "0", "0 -0.5" } },
  { "str([-0.0])", "[-0.0]" },
  { "sin(inf)", error = "domain", says = "sin(infinity)", env = edges },
  { "nan and true", error = "type", says = "NaN", env = edges },

  -- `fixed` rounds as `round` does, and keeps its zeros.
  {
    "[fixed(1, 2), fixed(1.5, 3), fixed(-1.25, 1), fixed(0, 1)]",
    { "1.00", "1.500", "-1.3", "0.0" },
  },
  { "[fixed(2.5, 0), fixed(0.5, 0), fixed(7, 0), fixed(0.4, 0)]", { "3", "1", "7", "0" } },
  { "[fixed(1.005, 2), fixed(10.70 * 0.15, 2), fixed(1.0049, 2.0)]", { "1.01", "1.61", "1.00" } },
  { "[fixed(99.995, 2), fixed(0.005, 2), fixed(1e-9, 2)]", { "100.00", "0.01", "0.00" } },
  { "fixed(-0.001, 2)", "0.00" },
  { "fixed(1e21, 1)", "1000000000000000000000.0" },
  {
    "[fixed(high, 1), fixed(low, 0)]",
    { "9223372036854775807.0", "-9223372036854775808" },
    env = edges,
  },
  { "[fixed(1250.5, -2), fixed(0.1, 20)]", { "1300", "0.10000000000000000555" } },
  { "fixed(nan, 2)", error = "domain", env = edges },
  { "fixed('1', 2)", error = "type" },
  { "fixed(1, 0.5)", error = "domain" },
  { "fixed(1, 4000000000)", error = true },
}

for _, name in ipairs { "number", "int", "float" } do
  -- stylua: ignore
  for _, text in ipairs {
    "", " ", "-", ".", "abc", "1 2", "1,5", "1,000", "5%", "$5", "1+1", "--5", "1e", "0x", "inf",
    "nan", "pi", "1 # one", "1\\u0000",
  } do
    cases[#cases + 1] = { ("%s('%s')"):format(name, text), error = "domain" }
  end
  for _, value in ipairs { "true", "null", "[1]" } do
    cases[#cases + 1] = { ("%s(%s)"):format(name, value), error = "type", says = name }
  end
end

-- Of the shortest decimals that read back, the nearest is written, and of two the even one.
for _, text in ipairs {
  "0.30000000000000004",
  "0.7999999999999999",
  "0.0000010000000000000002",
  "999999999999999.9",
  "562949953421312.2",
  "1.5362851166274923e-7",
  "4.5462968553486617e-7",
} do
  cases[#cases + 1] = { "str(x)", text, env = { x = tonumber(text) } }
end
cases[#cases + 1] =
  { "range(1, 3000).all(n => number(str(1.01 ^ n / 7e5)) == 1.01 ^ n / 7e5)", true }

return cases
