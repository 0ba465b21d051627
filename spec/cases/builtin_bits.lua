local low, high = math.mininteger, math.maxinteger
local cases = {
  { "[bitand(12, 10), bitand(-1, 255), bitand(0, 7), bitand(6.0, 3.0)]", { 8, 255, 0, 2 } },
  { "[bitor(12, 10), bitor(-8, 1), bitor(2^53, 1)]", { 14, -7, 9007199254740993 } },
  { "[bitxor(12, 10), bitxor(-1, 5), bitxor(7, 7)]", { 6, -6, 0 } },
  { "[bitnot(0), bitnot(-1), bitnot(5.0), bitnot(-2^63)]", { -1, 0, -6, high } },
  { "bitnot(0.5)", error = "domain" },
  { "bitnot(true)", error = "type" },
  { "bitnot(2^63)", error = true },
  { "bitnot(x)", error = true, env = { x = 0 / 0 } },
}

for _, name in ipairs { "bitand", "bitor", "bitxor", "shl", "shr" } do
  for bad, code in pairs { ["1.5"] = "domain", ["'1'"] = "type", ["true"] = "type" } do
    cases[#cases + 1] = { ("%s(%s, 1)"):format(name, bad), error = code, says = name }
    cases[#cases + 1] = { ("%s(1, %s)"):format(name, bad), error = code, says = name }
  end
end

-- Shifts are Lua's: they fill with zeros, never overflow, and turn around for a negative count.
for _, a in ipairs { 1, -1, high } do
  for _, n in ipairs { 0, 1, 63, 64, -1, -63, -64, low, high } do
    cases[#cases + 1] = { "[shl(a, n), shr(a, n)]", { a << n, a >> n }, env = { a = a, n = n } }
  end
end

return cases
