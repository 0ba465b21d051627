-- Where one statement ends and the next begins.
return {
  { "1;", 1 },
  { "1; 2;", 2 },
  { "1;\n2", 2 },
  { ";", error = "syntax" },
  { "1;; 2", error = true },

  -- The `;` may be left out after a `let` whose successor starts on a later line ...
  { "let a = 1\nlet b = 2\na + b", 3 },
  { "let a =\n1\na", 1 },
  { "if (true) { let a = 1\na }", 1 },
  { "let a = 1 a", error = "unexpected_tokens", at = "1:11" },
  { "let a = 1 let b = 2", error = "unexpected_tokens", says = ";" },
  { "let a = [1,\n2] a", error = "unexpected_tokens" },

  -- ... and after a statement that ends in a block's `}`.
  { "if (true) { 1 } 2", 2 },
  { "if (true) { 1 } else { 2 } 3", 3 },
  { "let f = fn() { 1 } f()", 1 },
  { "1 + if (true) { 1 } else { 2 } 5", 5 },
  { "if (false) { 1 } if (true) { 2 }", 2 },
  { "{a: 1} 2", error = "unexpected_tokens" },
  { "let r = {a: 1} r", error = "unexpected_tokens" },
  { "(if (true) { 1 }) 2", error = "unexpected_tokens" },
  { "if(true, 1, 2) 3", error = "unexpected_tokens" },
  { "a\nb", error = "unexpected_tokens", at = "2:1" },
  { "return 1\n2", error = "unexpected_tokens" },
  { "1\nlet a = 2", error = "unexpected_tokens" },
  { "if (true) { 1 2 }", error = "syntax", at = "1:15" },
  { "if (true) { 1\n2 }", error = "syntax", at = "2:1" },

  -- A `(` or `[` at the start of a line never calls or indexes.
  { "let a = [5]\n[1]", { 1 } },
  { "let f = x => x\n(3)", 3 },
  { "let f = fn(x) { 0 }\r\n  (3)", 3 },
  { "if (true) { [5] }\n[1]", { 1 } },
  { "abs\n(1)", error = "unexpected_tokens", at = "2:1" },
  { "[5]\n[1]", error = "unexpected_tokens", at = "2:1" },
  { "[[5]\n[1]]", error = "syntax", at = "2:1" },
  { "'a'.upper\n()", error = true },
  { "abs (-1) + [5] [1]", 6 },
  { "max(\n1,\n2\n)", 2 },
  { "[\n5\n][1]", 5 },
  { "2 *\n(3)", 6 },

  -- An operator or `.` at the start of a line continues the expression.
  { "let a = 5\n- 1\na", 4 },
  { "let a = true\n  and false\na", false },
  { "let a = 1\n  not in [2]\na", true },
  { "let a = true\nnot a", false },
  { "[1, 2]\n  .map(x => x * 2)\n  .sum()", 6 },
  { "{a: 1}\n  ?.b\n  ?? 2", 2 },
  { "true\n  ? 1\n  : 2", 1 },
  { "if (true) { 5 } else { 6 }\n- 1", 4 },
  { "if (false)\n{\n1\n}\nelse\n{\n2\n}", 2 },
}
