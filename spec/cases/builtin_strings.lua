local null = require("expr").null
local cases = {
  {
    "[len(''), len('abc'), len('日本😀'), len('e\\u0301'), len('\\u0000')]",
    { 0, 3, 3, 2, 1 },
  },

  { "[lower('AbC 1_@['), upper('aBc 1_`{'), upper('')]", { "abc 1_@[", "ABC 1_`{", "" } },
  { "lower('ÀÞ Ā Ÿ ΑΩ ЖЁ Ա Ⴀ Ａ 𐐀 ×')", "àþ ā ÿ αω жё ա ⴀ ａ 𐐨 ×" },
  { "upper('àþ ā ÿ αω жё ա ⴀ ａ 𐐨 ÷')", "ÀÞ Ā Ÿ ΑΩ ЖЁ Ա Ⴀ Ａ 𐐀 ÷" },
  {
    "[upper('ıſɐς'), lower('Ⱥ\\u212A'), upper('日本😀')]",
    { "ISⱯΣ", "ⱥk", "日本😀" },
  },

  { "[upper('straße'), lower('ΟΔΟΣ ΣΟΣ')]", { "STRASSE", "οδος σος" } },

  { "[trim('  a b  '), trim(''), trim('   '), trim('a')]", { "a b", "", "", "a" } },
  { [[trim('\t\r\n a\n')]], "a" },
  { [[trim('\u00A0\u3000é\u2009\u200B')]], "é" },
  { "trim('àà')", "àà" },

  -- Searches take plain text, and heed letter case.
  { "[contains('abc', 'bc'), contains('abc', 'B'), contains('abc', '')]", { true, false, true } },
  { "[contains('abc', '.'), contains('a%d', '%d'), contains('', 'a')]", { false, true, false } },
  { "[contains('aabaabaaab', 'aaab'), contains('ababac', 'abac')]", { true, true } },
  { [[contains('a\u0000b', '\u0000b')]], true },
  { "[index_of('héllo', 'l'), index_of('abab', 'ab'), index_of('😀a', 'a')]", { 3, 1, 2 } },
  { "[index_of('abc', 'x'), index_of('a', 'ab'), index_of('abc', '')]", { null, null, 1 } },
  { "['abc'.starts_with('ab'), 'abc'.starts_with('bc')]", { true, false } },
  {
    "[starts_with('a', ''), starts_with('a', 'a'), starts_with('a', 'ab')]",
    { true, true, false },
  },
  { "['abé'.ends_with('bé'), 'abc'.ends_with('ab')]", { true, false } },
  { "[ends_with('a', ''), ends_with('a', 'a'), ends_with('a', 'ba')]", { true, true, false } },

  { "[replace('a-b-c', '-', '+'), replace('abc', 'x', 'y')]", { "a+b+c", "abc" } },
  {
    "[replace('aaa', 'aa', 'b'), replace('aa', 'a', 'aa'), replace('aba', 'a', '')]",
    { "ba", "aaaa", "b" },
  },
  {
    "[replace('a.b', '.', '%0'), replace('été', 'é', '😀'), replace('', 'a', 'b')]",
    { "a%0b", "😀t😀", "" },
  },
  { "replace('abc', '', '-')", error = "domain", says = "empty" },

  { "split('a, b, c', ', ')", { "a", "b", "c" } },
  { "[split(',a,', ','), split('', ','), split('a', ',')]", { { "", "a", "" }, { "" }, { "a" } } },
  {
    "[split('1.2', '.'), split('a→b', '→'), split('aaa', 'aa')]",
    { { "1", "2" }, { "a", "b" }, { "", "a" } },
  },
  { "split('abc', '')", error = "domain", says = "empty" },

  { "[join(['a', 'b'], ', '), join(['a'], '-'), join([], '-')]", { "a, b", "a", "" } },
  { "join([1, 2.0, 0.5, true, ''], '/')", "1/2/0.5/true/" },

  {
    "[slice('日本語', 2), slice('日本語', -1), slice('a😀b', 2.0, 2)]",
    { "本語", "語", "😀" },
  },
  { "slice('abc', -9223372036854775807 - 1, 9223372036854775807)", "abc" },
  { "slice('', 1)", "" },
  { "slice('abc', 1.5)", error = "domain" },
  { "slice('abc', 1, 2.5)", error = "domain" },

  -- Searching takes linear time, so these stay far below the default `steps`.
  {
    "[contains(s, p), index_of(s, p), len(split(s, p)), len(replace(s, p, ''))]",
    { false, null, 1, 200000 },
    env = { s = ("a"):rep(200000), p = ("a"):rep(100000) .. "b" },
  },
}

-- `like` matches the whole string, with `*` for any run of characters and `?` for one.
for pattern, texts in pairs {
  [""] = { [""] = true, a = false },
  ["*"] = { [""] = true, ["a\nb"] = true },
  ["?"] = { [""] = false, ["😀"] = true, ab = false },
  ["ab"] = { ab = true, AB = false, abc = false, cab = false },
  ["a*"] = { a = true, abc = true, ba = false },
  ["*ab"] = { aab = true, abab = true, aba = false },
  ["a**?c"] = { ac = false, ["aéc"] = true, abbcc = true },
  ["a*a"] = { a = false, aa = true },
  ["*a?c*e"] = { abbabcde = true, abde = false },
  ["*??"] = { ["é"] = false, ["éé"] = true },
  ["[a].%_"] = { ["[a].%_"] = true, ["a.%_"] = false, ["[a].xy"] = false },
} do
  for text, matches in pairs(texts) do
    cases[#cases + 1] = { ("like(s, '%s')"):format(pattern), matches, env = { s = text } }
  end
end

-- `slice` clips as `string.sub` does.
for _, first in ipairs { -9, -3, -1, 0, 1, 3, 4 } do
  local calls, slices = { ("slice(s, %d)"):format(first) }, { ("abc"):sub(first) }
  for last = -4, 4 do
    calls[#calls + 1] = ("slice(s, %d, %d)"):format(first, last)
    slices[#slices + 1] = ("abc"):sub(first, last)
  end
  cases[#cases + 1] = { "[" .. table.concat(calls, ", ") .. "]", slices, env = { s = "abc" } }
end

-- stylua: ignore
for _, source in ipairs {
  "len(5)", "len(null)", "len(true)", "lower(1)", "upper(['a'])", "trim(null)", "contains(1, '1')",
  "contains('1', 1)", "contains(['a'], 'a')", "index_of('1', 1)", "index_of(1, 1)",
  "starts_with(12, '1')", "starts_with('a', null)", "ends_with(12, '2')", "ends_with('2', 2)",
  "like(1, '*')", "like('a', 1)", "replace(1, 'a', 'b')", "replace('1', 1, 'b')",
  "replace('a', 'a', 1)", "split(1, ',')", "split('a', 1)", "join('ab', ',')", "join(['a'], null)",
  "join(['a', null], ',')", "join([[1]], ',')", "slice(123, 1)", "slice('a', '1')",
} do
  cases[#cases + 1] = { source, error = "type", at = "1:1", says = source:match "^[%w_]+" }
end

-- The host's text that is not UTF-8 cannot be counted or changed, but it can be passed on.
local latin1 = { s = "caf\xe9" }
for _, source in ipairs { "len(s)", "upper(s)", "lower(s)", "slice(s, 2, 4)", "slice(s, -2)" } do
  cases[#cases + 1] = { source, error = "domain", says = "UTF-8", env = latin1 }
end
cases[#cases + 1] = { "[s, s == s, s .. '!']", { "caf\xe9", true, "caf\xe9!" }, env = latin1 }
cases[#cases + 1] = { "slice(s, 2)", "af\xe9", env = latin1 }

-- A slice has the same characters as that slice of their list, from either end and past both.
cases[#cases + 1] = {
  [[let letters = ["a", "é", "語", "𐐀", "b", "𐐀", "𐐀", "c", "d"];
    range(-11, 11).all(i => range(-11, 11).all(j =>
      letters.join("").slice(i, j) == letters.slice(i, j).join("")))]],
  true,
}

-- Every ASCII character, at every place in a machine word. Lua's own `upper` and `lower` follow the
-- locale, so the right values are made from the codes.
local ascii, capitals, smalls = "", "", ""
for code = 0, 127 do
  ascii = ascii .. string.char(code)
  capitals = capitals .. string.char(code >= 0x61 and code <= 0x7A and code - 0x20 or code)
  smalls = smalls .. string.char(code >= 0x41 and code <= 0x5A and code + 0x20 or code)
end
for shift = 0, 7 do
  local dots = ("."):rep(shift)
  local changed = { dots .. capitals .. "É", dots .. smalls .. "é" }
  cases[#cases + 1] =
    { "[upper(s .. 'é'), lower(s .. 'É')]", changed, env = { s = dots .. ascii } }
end

return cases
