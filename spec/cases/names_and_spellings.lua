-- Names, keywords, and the other spellings of operators.
local cases = {
  { "_a1 + A_2", 3, env = { _a1 = 1, A_2 = 2 } },
  { "_", 1, env = { _ = 1 } },
  { "a - A", 1, env = { a = 3, A = 2 } },
  { "Price", error = "unknown_name", says = "price", env = { price = 1 } },
  { "PI", error = "unknown_name", says = "pi" },
  { "r.Age", error = "missing_field", says = "age", env = { r = { age = 1 } } },
  { "😀", error = "invalid_token" },
  { "\u{301}a", error = "invalid_token" },
  { "x²", error = "invalid_token", env = { x = 3 } },
  { "a×b−a÷b", 6.0, env = { a = 4, b = 2 } },

  -- Backticks quote any other name. One inside is written twice, and there are no escapes.
  { "`unit price` * 2", 8, env = { ["unit price"] = 4 } },
  { "`2nd`", 2, env = { ["2nd"] = 2 } },
  { "`a` + a", 2, env = { a = 1 } },
  { "`a``b`", 1, env = { ["a`b"] = 1 } },
  { "`a\\n`", 1, env = { ["a\\n"] = 1 } },
  { "r.`a b`", 1, env = { r = { ["a b"] = 1 } } },
  { "{`a b`: 1}", { ["a b"] = 1 } },
  { "let `a b` = `c d` => `c d` + 1; `a b`(1)", 2 },
  { "`open", error = "invalid_token" },
  { "`a\nb`", error = "invalid_token" },
  { "``", error = "invalid_token" },

  -- Keywords and built-in functions match in any letter case.
  { "nil", nil },
  { "[True, FALSE, Null == NIL]", { true, false, true } },
  { "LET f = FN(x) { IF (x In [1]) { RETURN 1 } ELSE { 2 } }; f(1)", 1 },
  { "1 NOT IN [2] Or false", true },
  { "Sum(1, 2) + MAX(1, 2)", 5 },
  { "'a'.UPPER().Starts_With('A')", true },
  { "{TRUE: 1, Nil: 2}", { TRUE = 1, Nil = 2 } },
  { "r.IF", 2, env = { r = { ["if"] = 1, IF = 2 } } },
  { "r. /* c */\n  in", 1, env = { r = { ["in"] = 1 } } },
  { "ſum(1)", error = "unknown_function" },
  { "r.&&", error = "syntax" },
  { "{AND /* c */ : 1, nil /* c */ : 2}", { AND = 1, ["nil"] = 2 } },
  { "{!: 1}", error = "syntax" },

  { "true && false", false },
  { "false || true", true },
  { "!true", false },
  { "!!true", true },
  { "! 1 == 2", true },
  { "2**3**2", 512.0 },
  { "-2**2", -4.0 },
  { "[1 != 2, 1 ~= 2, 1 <> 2, 1 ≠ 2]", { true, true, true, true } },
  { "[1 != 1, 1 ~= 1, 1 <> 1, 1 ≠ 1]", { false, false, false, false } },
  { "[1 ≤ 1, 2 ≤ 1, 1 ≥ 1, 1 ≥ 2]", { true, false, true, false } },
  { "−3 – 2", -5 },
  { "2 · 3 × 4", 24 },
  { "a·b", 6, env = { a = 2, b = 3 } },
  { "1 + 6 ÷ 4", 2.5 },
}

-- Letters of any script, with their marks and digits.
for name in
  ("цена τιμή מחיר سعر कीमत ราคา 가격 ねだん cafe\u{301} x٣ 𠮷 ª µ"):gmatch "[^ ]+"
do
  cases[#cases + 1] = { name .. "+1", 3, env = { [name] = 2 } }
end

for keyword in ("and or not in true false null nil let fn if else return"):gmatch "%a+" do
  local record = { [keyword] = 1 }
  for _, case in ipairs {
    { ("`%s`"):format(keyword), 1, env = record },
    { ("r.%s + r?.%s"):format(keyword, keyword), 2, env = { r = record } },
    { ("{%s: 1}"):format(keyword), record },
    { keyword .. "_s", 1, env = { [keyword .. "_s"] = 1 } },
    { ("let %s = 1"):format(keyword), error = "syntax", at = "1:5" },
  } do
    cases[#cases + 1] = case
  end
end

return cases
