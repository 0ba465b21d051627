-- Text is never a number, and `..` is the one operator that writes a value as text.
local cases = {
  { "'a' .. 'b' .. ''", "ab" },
  { "'é' .. '\\u0000' .. '😀'", "é\0😀" },
  { "'n' .. -1", "n-1" },
  { "2.0 .. 'n'", "2n" },
  { "'' .. 0.1 + 0.2", "0.30000000000000004" },
  { "'' .. 1e21", "1e21" },
  { "true .. '/' .. false", "true/false" },
  { "1 .. 2", error = "type", at = "1:3", says = "range" },
  { "1.5 .. 2.5", error = "type", says = "range" },
  { "true .. false", error = "type" },
  { "1 .. true", error = "type" },
  { "'a' .. null", error = "type", says = "null" },
  { "null .. 'a'", error = "type" },
  { "'a' .. [1]", error = "type", says = "list" },
  { "{a: 1} .. 'a'", error = "type", says = "record" },
  { "'a' .. (x => x)", error = "type" },
  { "'a' .. null .. 1 / 0", error = "type" },
  { "'total: ' + 1", error = "type", says = ".." },
  { "'1' + '2'", error = "type", at = "1:5", says = ".." },
  { "[1] + [2]", error = "type" },
}

for _, value in ipairs { "'2'", "true", "null", "[2]", "{a: 2}", "(x => 2)" } do
  cases[#cases + 1] = { "-" .. value, error = "type", at = "1:1" }
  for operator in ("+ - * / // % ^"):gmatch "%S+" do
    cases[#cases + 1] = { ("4 %s %s"):format(operator, value), error = "type", at = "1:3" }
    cases[#cases + 1] = { ("%s %s 0.5"):format(value, operator), error = "type" }
  end
end

return cases
