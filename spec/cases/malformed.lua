-- Text that is no program: it stops early, or a token cannot stand where it is.
local cases = {
  -- An unclosed bracket's message says where it was opened.
  { "1 +\n (2 * (3 + 4)", error = "unexpected_end", says = { "(", ")" } },
  { "[1, 2)", error = "syntax", at = "1:6", says = "]" },
  { "(1]", error = "syntax", at = "1:3", says = ")" },
  { "{a: 1]", error = "syntax", at = "1:6", says = "}" },
  { "[1]]", error = "unexpected_tokens", at = "1:4" },
  { "1 }", error = "unexpected_tokens", at = "1:3" },
  { "1 : 2", error = "unexpected_tokens", at = "1:3" },
  { "1 else 2", error = "unexpected_tokens", at = "1:3" },
  { "1 => 2", error = true },
  { "a === b", error = true, says = "==" },
  { "a =< b", error = true },
  { "5!", error = true },
  { "SUM(1; 2)", error = "syntax", at = "1:6", says = "," },
}

-- stylua: ignore
for _, source in ipairs {
  "(", "[", "{", "[1,", "{a", "{a:", "{a: 1", "abs(", "abs(1", "a[", "a[1", "a.", "a?.", "-", "not",
  "1 ^", "1 <", "1 < 2 <", "1 in", "a ??", "a and", "a ?", "a ? 1", "a ? 1 :", "x =>", "(a, b) =>",
  "let", "let a", "let a =", "return", "fn", "fn(", "fn(a", "fn(a)", "fn(a) {", "if", "if (a",
  "if (a)", "if (a) {", "if (a) { 1 } else", "if (a, 1", "if (a, 1, 2", "1; (",
} do
  cases[#cases + 1] = { source, error = "unexpected_end" }
end

-- The caret marks the token at fault.
-- stylua: ignore
for _, marked in ipairs {
  "^)", "^* 2", "^, 1", "^else", "(^)", "1 + ^)", "(1 ^2)", "(1^; 2)", "[^,]", "[1,^, 2]", "[1 ^2]",
  "abs(^,)", "abs(1 ^2)", "a[^]", "a[1^, 2]", "a.^'b'", "a.^(b)", "a?.^[1]", "{^1: 2}", "{a^}",
  "{a ^= 1}", "{a: 1 ^b: 2}", "{^,}", "{a: ^}", "a ? 1 ^2", "a ? ^: 2", "let ^1 = 2", "let a ^1",
  "let a ^== 1", "let a^.b = 1", "1 + ^let a = 1", "(^return 1)", "x => ^let a = 1",
  "fn(^1) { 1 }", "fn(a ^b) { 1 }", "fn(a) ^a", "if ^a { 1 }", "if (a) ^1", "if (a) { 1 } else ^2",
  "if (a, 1^)", "if (a, 1, 2^, 3)", "if (^) { 1 }", "fn ^f() { 1 }",
} do
  local source, column = marked:gsub("%^", ""), marked:find("^", 1, true)
  cases[#cases + 1] = { source, error = "syntax", at = "1:" .. column }
end

return cases
