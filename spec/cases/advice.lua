-- Habits from spreadsheets, SQL and other languages. The message offers what to write here, and
-- never offers something wrong.
local env = { a = 1, name = "Ada", l = { 1 }, ["unit-cost"] = 3 }

local cases = {
  { "1,234.50", says = "1234.50", hides = "1.234.50" },
  { "1,234,567", says = "1234567" },
  { "1,500", says = { "1500", "1.500" } },
  { "1.000,50", hides = "1.000.50" },
  { "1.5,3", hides = "1.5.3" },
  { "1 000", says = "1000" },
  { "15.01.2024", says = "decimal point" },
  { "10% * a", says = "/ 100" },
  { "a * 10 %", says = "/ 100" },
  { "a²", says = "^2" },
  { "√4", says = "sqrt" },
  { "7 \\ 2", says = "//" },

  { "AND(a > 1, a < 3)", says = "a and b" },
  { "IF(a > 1; 2; 3)", says = "comma" },
  { "OR(a > 1, a < 3)", says = "a or b" },
  { "a > 1 and < 3", says = "each side" },
  { "1 << 2", says = "shl" },
  { "// note", says = "#" },
  { "(a, b)", says = "[a, b]" },
  { "IF(a > 1, 2)", says = "if(condition, yes, no)" },
  { "if (a > 1) then 2 else 3", says = "if(condition, yes, no)" },
  { "PI()", says = "without brackets" },
  { "AVERAGE(1, 2)", says = "avg" },
  { "POWER(2, 3)", says = "pow", hides = "lower" },
  { "MOD(5, 2)", says = "%" },
  { "COUNT(l)", says = "len" },
  { "CONCAT('a', 'b')", says = ".." },
  { "SUM(A1:A3)", says = "comma" },
  { "name & '!'", says = ".." },
  { "{1, 2, 3}", says = "[" },
  { '"say ""hi"""', says = '\\"' },
  { "„a“", says = "quotes" },

  { "unit price * 2", says = "`" },
  { "unit-cost * 2", says = "`unit-cost`" },
  { "name == Ada", says = '"Ada"' },
  { "a(2)", says = "a * (" },
  { "a =< 2", says = "<=" },
  { "a => 2", says = ">=" },
  { "a in (1, 2)", says = "[", hides = "1.2" },
  { "a is null", says = "==" },
  { "name like 'A*'", says = "like(" },
  { "var y = 1", says = "let" },
  { "l.length", says = "len(" },
  { "name.toUpperCase()", says = "upper" },
  { "let r = {f: x => x}; r.f(1)", says = ".f)(" },
}

for _, case in ipairs(cases) do
  case.error, case.env, case.only = true, env, "text"
end

return cases
