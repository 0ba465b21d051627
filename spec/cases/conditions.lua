-- Logic and the three conditionals, strict and with `truthy`; and the option `expect`.
local truthy = { truthy = true }
local cases = {
  { "[true and true, true and false, false and true]", { true, false, false } },
  { "[false or false, false or true, true or false]", { false, true, true } },
  { "[not true, not false, not null]", { false, true, true } },
  { "[true and null, null and true, null or null, null or true]", { false, false, false, true } },
  { "[true ? 1 : 2, if(null, 1, 2), if (false) { 1 } else { 2 }]", { 1, 2, 2 } },
  { "if (true) { 1 }", 1 },
  { "if (null) { 1 }", nil },
  { "if (false) { 1 } else if (false) { 2 }", nil },
  { "x < 0 ? 'low' : x < 10 ? 'mid' : 'high'", "mid", env = { x = 5 } },
  { "(a or b) and not (a and b)", true, env = { a = false, b = true } },
  { "if (not (a and b) or c) { 1 } else { 2 }", 2, env = { a = true, b = true, c = false } },
  { "(a ? b : c) ? 1 : 2", 2, env = { a = true, b = false, c = true } },

  -- Only what is needed is evaluated.
  { "true or 1 / 0 > 1", true },
  { "null and missing", false },
  { "false and 1", false },
  { "true ? 1 : 1 / 0", 1 },
  { "false ? 1 / 0 : 2", 2 },
  { "if (true) { 1 } else { missing }", 1 },
  { "0 ?? (1 / 0)", 0 },
  { "true and 1 / 0 > 1", error = "division_by_zero" },
  { "1 and 1 / 0 > 1", error = "type" },

  -- With `truthy`, conditions follow Lua.
  { "[1 and 2, false and 2, 1 or 2, false or 2]", { 2, false, 1, 2 }, options = truthy },
  { "null and 1", nil, options = truthy },
  { "false or null", nil, options = truthy },
  { "null or false", false, options = truthy },
  { "true and 'a' or 'b'", "a", options = truthy },
  { "[] or 1 / 0", {}, options = truthy },
  { "[not 0, not not 'a', not null]", { false, true, true }, options = truthy },
  { "[0, null, false, ''].filter(x => x)", { 0, "" }, options = truthy },
  { "[any([0]), all([1, null]), count([1, 2], x => x)]", { true, false, 2 }, options = truthy },
  { "1 + true", error = "type", options = truthy },

  { "1 < 2", true, options = { expect = "boolean" } },
  { "1 > 2", false, options = { expect = "boolean" } },
  { "1", 1, options = { expect = "number" } },
  { "1.5", 1.5, options = { expect = "number" } },
  { "'a'", "a", options = { expect = "string" } },
  { "[1]", { 1 }, options = { expect = "list" } },
  { "{a: 1}", { a = 1 }, options = { expect = "record" } },
  { "{}", {}, options = { expect = "record" } },
  { "[]", {}, options = { expect = "list" } },
  { "null", nil, options = { expect = "null" } },
  { "null", error = "type", says = { "boolean", "null" }, options = { expect = "boolean" } },
  { "if (true) { return 1 } true", error = "type", options = { expect = "boolean" } },
  { "x > 1", error = "type", env = { x = 2.0 }, options = { expect = "number" } },
  { "x + 1", error = "type", env = { x = 2.0 }, options = { expect = "boolean" } },
  { "'1'", error = "type", options = { expect = "number" } },
  { "[1]", error = "type", options = { expect = "record" } },
  { "{a: 1}", error = "type", options = { expect = "list" } },
}

-- Anything but a boolean or null is no condition.
for _, value in ipairs { "0", "1.5", "''", "[]", "{a: 1}", "(x => x)" } do
  for _, place in ipairs {
    "%s ? 1 : 2",
    "if(%s, 1, 2)",
    "if (%s) { 1 }",
    "not %s",
    "%s and true",
    "true and %s",
    "%s or true",
    "false or %s",
    "(false or %s) ? 1 : 2",
    "filter([1], n => %s)",
  } do
    cases[#cases + 1] = { place:format(value), error = "type" }
  end
  cases[#cases + 1] = { value .. " ? 1 : 2", 1, options = truthy }
end

return cases
