-- Text that could mean two things. The message says what to write, using what was typed, and the
-- text that it offers is accepted.
local cases = {
  { "a & b", error = "invalid_token", at = "1:3", says = { "and", "bitand" } },
  { "a | b", error = "invalid_token", at = "1:3", says = { "or", "bitor" } },

  { "#orders", error = "invalid_token", at = "1:1", says = { "len(orders)", "space" } },
  { "1 + #größen", error = "invalid_token", at = "1:5", says = "len(größen)" },
  { "#[1, 2]", error = "invalid_token", says = "len(" },

  { "a -- b", error = "invalid_token", at = "1:3", says = "#" },
  { "-- note\n1", error = "invalid_token", says = "#" },
  { "5--\t3", error = "invalid_token", says = "#" },

  { "2x", error = "invalid_token", at = "1:1", says = "2 * x" },
  { "1 + 3.5rate", error = "invalid_token", says = "3.5 * rate" },
  { "2pi", error = "invalid_token", says = "2 * pi" },
  { "2π", error = "invalid_token", says = "2 * π" },
  { "3eggs", error = "invalid_token", says = "3 * eggs" },

  { "1,000", error = "invalid_token", says = "1000" },
  { "max(x, 25,050)", error = "invalid_token", says = "25050" },
  { "[1,000,000]", error = "invalid_token", says = "1000000" },
  { "12,000.50", error = "invalid_token", says = "12000" },
  { "max(1, 000)", 1 },
  { "1,234,000", error = "invalid_token", says = "1234000" },
  { "max(1 ,050)", 50 },
  { "max(1,05)", 5 },
  { "max(1,0.5)", 1 },
  { "[1,100]", { 1, 100 } },

  { "2024-01-15", error = "invalid_token", says = { '"2024-01-15"', "space" } },
  { "day > 1999-12-31", error = "invalid_token", at = "1:7", says = '"1999-12-31"' },
  { "2024 - 01 - 15", 2008 },
  { "2024-01", 2023 },
  { "100-10-15", 75 },
  { "2024-10-150", 1864 },

  { "100 + 10% - 5", error = "invalid_token", says = { "10 / 100", "(" } },
  { "price * 7.5%", error = "invalid_token", says = "7.5 / 100" },
  { "20% + 1", error = "invalid_token", says = "20 / 100" },
  { "10%-3", error = "invalid_token" },
  { "10%  \n", error = "invalid_token" },
  { "(10%)", error = true, says = "100" },
  { "10% * 5", error = true, says = "100" },
  { "10 % -3", -2 },
  { "10%(-3)", -2 },
  { "10% 3", 1 },
  { "x%-3", -2, env = { x = 10 } },
  { "x1%-3", -2, env = { x1 = 10 } },

  { "=1+2", error = "syntax", at = "1:1", says = "=" },
  { " =SUM(1, 2)", error = "syntax", at = "1:2", says = "=" },

  { "2(3)", error = "syntax", says = "*" },
  { "2.5 (x + 1)", error = "syntax", says = "*" },
  { "(1+2)(3)", error = "syntax", says = "*" },
  { "(-x)(3)", error = "syntax", says = "*" },

  { "a == b == c", error = "syntax", at = "1:8", says = "and" },
  { "a != b != c", error = "syntax", says = "and" },
  { "a < b > c", error = "syntax", at = "1:7", says = "and" },
  { "a >= b <= c", error = "syntax", says = "and" },
  { "a < b < c > d", error = "syntax", says = "and" },
  { "a < b == c", error = "syntax", says = "and" },
  { "a == b < c", error = "syntax", says = "and" },
  { "a in b in c", error = "syntax", says = "and" },
  { "a not in b == c", error = "syntax", says = "and" },
  { "a < b not in c", error = "syntax", says = "and" },
  { "(1 == 1) == true", true },

  { "{a: 1, b: 2, a: 3}", error = "syntax", at = "1:14" },
  { "{size: 1, 'size': 2}", error = "syntax", says = "size" },
  { [[{"a": 1, "\u0061": 2}]], error = "syntax" },
  { "{a: 1, A: 2, b: {a: 3}}", { a = 1, A = 2, b = { a = 3 } } },
  { "(cost, cost) => 1", error = "syntax", at = "1:8", says = "cost" },
  { "fn(a, b, a) { 1 }", error = "syntax" },
  { "{" .. ("abcdefghijklmnopqrstuvwxyzc"):gsub(".", "%0: 1, ") .. "}", error = "syntax" },
  { "len({" .. ("abcdefghijklmnopqrstuvwxyz"):gsub(".", "%0: 1, ") .. "})", 26 },
  { "(a => a => a)(1)(2)", 2 },

  { "level = 4", error = "unexpected_tokens", at = "1:7", says = "==" },
  { "a > 1 and r.level = 4", error = "unexpected_tokens", says = "==" },
  { "(level = 4)", error = "syntax", at = "1:8", says = "==" },
  { "IF(level = 4, 1, 2)", error = "syntax", says = "==" },
  { "[level = 4]", error = "syntax", says = "==" },
  { "count(l, x => x = 4)", error = "syntax", says = "==" },
  { "if (true) { level = 4 }", error = "syntax", says = "==" },

  { "4,5", error = "unexpected_tokens", at = "1:2", says = "4.5" },
  { "price * 12,75", error = "unexpected_tokens", says = "12.75" },
  { "(4,5)", error = "syntax", says = "4.5" },
  { "2 * (1 + 0,19)", error = "syntax", says = "0.19" },
  { "max(4,5)", 5 },
  { "[4,5]", { 4, 5 } },
}

for operator in ("+ - * / // % .."):gmatch "%S+" do
  local function spell(text)
    return (text:gsub("@", { ["@"] = operator }))
  end
  cases[#cases + 1] = {
    spell "tip ?? 1 @ fee",
    error = "syntax",
    says = { spell "(tip ?? 1) @ fee", spell "tip ?? (1 @ fee)" },
    skip = "tokens",
  }
  cases[#cases + 1] = {
    spell "fee @ tip ?? 1",
    error = "syntax",
    says = { spell "(fee @ tip) ?? 1", spell "fee @ (tip ?? 1)" },
    skip = "tokens",
  }
end

return cases
