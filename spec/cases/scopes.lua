-- What a name refers to; statements, functions and closures.
local function mine()
  return "mine"
end
local host = { functions = { sqrt = mine, Floor = mine, tax = mine } }

return {
  -- A value name is a `let` or parameter, else the host's variable, else a constant.
  { "[pi, e]", { math.pi, 2.718281828459045 } },
  { "pi", 3, env = { pi = 3 } },
  { "e", false, env = { e = false } },
  { "e", nil, env = { e = require("expr").null } },
  { "let pi = 1; pi", 1, env = { pi = 3 } },
  { "(x => x)(1) + x", 11, env = { x = 10 } },
  { "tax", error = "unknown_name", options = host },
  { "print", error = "unknown_name" },
  { "_G", error = "unknown_name" },

  -- A called name is a `let` or parameter, else a host function, else a built-in.
  { "let sqrt = x => 0; sqrt(4)", 0, options = host },
  { "(abs => abs(-1))(x => 7)", 7 },
  { "let abs = x => 7; ABS(-1)", 1 },
  { "if (true) { let abs = x => 7 }; abs(-1)", 1 },
  { "let sum = sum([1, 2]); sum", 3 },
  { "let sum = 5; sum([1])", error = "type", at = "1:14" },
  { "[SQRT(4), 4.Sqrt(), sqrt()]", { "mine", "mine", "mine" }, options = host },
  { "[floor(1.5), Floor(1.5), FLOOR(1.5)]", { "mine", "mine", "mine" }, options = host },
  { "TAX(1)", error = "unknown_function", says = "tax", options = host },
  { "tax(tax)", "mine", env = { tax = 1 }, options = host },
  { "len(len)", 2, env = { len = "ab" } },
  { "pi()", error = "unknown_function" },
  { "x(2)", error = "unknown_function", env = { x = 3 } },
  { "let double = x => x * 2; doubel(1)", error = "unknown_function", says = "double" },
  { "map([1], abs)", error = "unknown_name", says = "x => abs(x)" },

  -- An unknown function and a wrong count of arguments are found before anything runs.
  { "false and nope()", error = "unknown_function", at = "1:11", name = "nope" },
  { "1 / 0 + nope()", error = "unknown_function" },
  { "let f = () => nope(); 1", error = "unknown_function" },
  { "return 1; nope()", error = "unknown_function" },
  { "true ? 1 : sqrt()", error = "arity", at = "1:12", says = "sqrt" },
  { "1 / 0 + abs(1, 2)", error = "arity" },

  -- A program or block has the value of its last statement.
  { "1; let a = 2", nil },
  { "if (true) {}", nil },
  { "if (true) { 1; 2; }", 2 },
  { "if (true) { let a = 1 }", nil },
  { "fn() {}()", nil },
  { "1 / 0; 2", error = "division_by_zero" },
  { "absent; 2", error = "unknown_name" },
  { "let unused = 1 / 0; 2", error = "division_by_zero" },

  -- `let` binds until the end of its block, and may shadow.
  { "let a = 1; let a = a + 1; let a = a * 3; a", 6 },
  { "let a = null; a", nil },
  { "let a = 'x'; let b = [a]; let c = {b: b}; c.b[1] .. a", "xx" },
  { "let a = 1; if (true) { let a = a + 1; a } * 10 + a", 21 },
  { "if (true) { let a = 1 }; a", error = "unknown_name" },
  { "if (false) { let a = 1 } else { a }", 2, env = { a = 2 } },
  { "let b = a; let a = 1; b", error = "unknown_name" },
  { "(x => x)(1) + x", error = "unknown_name" },

  -- A name is visible in its own value only where that is a function literal.
  { "let a = a", error = "unknown_name" },
  { "let f = (n => n == 0 ? 'done' : f(n - 1)); f(3)", "done" },
  { "let fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(15)", 610 },
  { "let f = n => n == 0 ? 1 : sum(map([1, 2], x => f(n - 1))); f(4)", 16 },
  { "let f = n => n == 0 ? 0 : f(n - 1); let g = f; let f = n => 9; g(2)", 0 },
  { "let f = f => f + 1; f(1)", 2 },
  { "let f = true ? n => f(n) : 0", error = "unknown_function" },
  { "let f = () => g(); let g = () => 1; f()", error = "unknown_function" },

  -- Functions are closures, and take exactly as many arguments as they have parameters.
  { "(() => 1)()", 1 },
  { "((a) => a)(1)", 1 },
  { "((a, b, c) => a - b - c)(10, 3, 2)", 5 },
  { "fn(a, b) { let c = a * b; c + 1 }(2, 3)", 7 },
  { "let a = 1; let f = () => a; let a = 2; f()", 1 },
  { "(a => b => c => a .. b .. c)('x')('y')('z')", "xyz" },
  { "let f = if (true) { let k = [7]; () => k[1] } else { 0 }; f()", 7 },
  { "let twice = f => x => f(f(x)); twice(twice(x => x * 2))(1)", 16 },
  { "(() => () => rate)()()", 2, env = { rate = 2 } },
  { "(a => a)(null)", nil },
  { "(a => a)()", error = "arity" },
  { "let area = (w, h) => w * h; area(1)", error = "arity", at = "1:29" },
  { "(() => 1)(null)", error = "arity" },
  { "let f = x => 1 / x\nf(0)", error = "division_by_zero", at = "1:16" },
  { "[1][1](2)", error = "type" },
  { "(x => x)(null)(1)", error = "type" },

  -- `return` leaves the nearest function, or the program.
  { "return 1", 1 },
  { "return null; 1", nil },
  { "if (true) { if (true) { return 1 } 2 } 3", 1 },
  { "if (false) { return 1 } 2", 2 },
  { "10 + if (true) { return 5 } else { 0 }", 5 },
  { "['a', {b: if (true) { return 5 }}]", 5 },
  { "fn() { return 1; 2 }() + 10", 11 },
  { "let f = x => 'a' .. if (x) { return 'r' } else { 'b' }; f(true) .. f(false)", "rab" },
  { "map([1, 2], fn(x) { if (x == 1) { return 0 } x })", { 0, 2 } },

  -- A function cannot leave the evaluation.
  { "fn() { 1 }", error = "type" },
  { "return x => x", error = "type" },
  { "[1, {a: [x => x]}]", error = "type" },
  { "tax(x => x)", error = "type", options = host },
  { "tax([{f: x => x}])", error = "type", options = host },
  { "len([x => x])", 1 },
}
