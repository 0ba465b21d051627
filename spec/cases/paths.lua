-- Fields and positions, and when a missing one is null.
local null = require("expr").null
local env = {
  user = { name = "Ada", nick = null, admin = false, home = { city = "Oslo" } },
  l = { 10, 20, 30 },
  sparse = { [1] = 5, [7] = 2 },
  by_id = { [0] = "zero", [-1] = "minus", [404] = "lost", [1.5] = "half" },
  tiers = { ["2"] = 7 },
  nothing = null,
  n = 5,
}
local lenient = { missing = "null" }

local cases = {
  { "user.home.city", "Oslo" },
  { "user['home']['ci' .. 'ty']", "Oslo" },
  { "(user.home).city", "Oslo" },
  { "user.admin", false },
  { "user.nick", nil },
  { "{a: [{b: 1}]}.a[1].b", 1 },
  { "split('a b', ' ')[2]", "b" },

  -- Lists count from 1, and from the end with -1.
  { "[l[1], l[3], l[-1], l[-3], l[4 / 2], l[-1.0]]", { 10, 30, 30, 10, 20, 30 } },
  { "[null][1]", nil },
  { "l[4]", error = "index", says = { "4", "3" } },
  { "l[-4]", error = "index" },
  { "l[0]", error = "index", says = "1" },
  { "[][1]", error = "index" },
  { "[][-1]", error = "index" },
  { "l[9223372036854775807]", error = "index" },
  { "l[-9223372036854775807 - 1]", error = "index" },
  { "l[1.5]", error = "index" },
  { "l['1']", error = true },
  { "l.length", error = true },
  { "l[true]", error = "type" },
  { "l[null]", error = "type" },
  { "user[[1]]", error = "type" },

  -- A key that the host's table holds is found whatever its length.
  { "sparse[7]", 2 },
  { "[by_id[0], by_id[-1], by_id[404.0], by_id[1.5]]", { "zero", "minus", "lost", "half" } },
  { "tiers[2]", error = "type", says = "str" },
  { "tiers[str(2)]", 7 },
  { "tiers[3] ?? 0", 0 },
  { "by_id[500]", error = "index", says = "500" },

  -- Each fault has its code, and messages suggest the nearest name.
  { "1 + usre.name", error = "unknown_name", at = "1:5", name = "usre", says = "user" },
  { "user.home.ctiy", error = "missing_field", at = "1:11", name = "ctiy", says = "city" },
  { "user['nmae']", error = "missing_field", name = "nmae", says = "name" },
  { "{}.a", error = "missing_field" },
  { "{bat: 1, cats: 2, hat: 3}.cat", error = "missing_field", says = "cats" },
  { "{colour: 1}.zebra", error = "missing_field", hides = "mean" },
  { "let total = 1; totl", error = "unknown_name", says = "total" },
  { "user.nick.first", error = "type", says = "null" },
  { "nothing[1]", error = "type" },
  { "n.x", error = "type" },
  { "user.admin.x", error = "type" },
  { "user.name[1]", error = "type" },
  { "(x => x).y", error = "type" },

  -- A path with `?.` anywhere is optional as a whole; brackets do not end it.
  { "user?.name", "Ada" },
  { "user?.phone", nil },
  { "nothing?.a", nil },
  { "user?.phone.area.code", nil },
  { "user.phone.area?.code", nil },
  { "user?.nick.first[1]", nil },
  { "(user?.phone).area", nil },
  { "(user.phone)?.area", nil },
  { "{l: l}?.l[4]", nil },
  { "user.name?.upper()", "ADA" },
  { "user.nick?.upper().len()", nil },
  { "user.phone?.upper()", nil },
  { "user?.phone[1 / 0]", nil },
  { "nothing?.round(1 / 0)", nil },
  { "user?.nick.type()", "null" },
  { "user?.nick.upper()", error = "type" },
  { "type(user?.phone)", "null" },
  { "user?.phone + 1", error = "type" },

  -- So is any operand of `??` but the last, which is taken only in place of null.
  { "[0 ?? 1, '' ?? 1, false ?? 1, [] ?? 1, null ?? 1]", { 0, "", false, {}, 1 } },
  { "null ?? null", nil },
  { "user.phone ?? user.fax ?? user.name", "Ada" },
  { "(user.phone).area ?? 1", 1 },
  { "user.nick.first ?? 1", 1 },
  { "user.phone.upper() ?? 1", 1 },
  { "l[4] ?? l[-4] ?? 1", 1 },
  { "absent ?? 1", 1 },
  { "pi ?? 1", math.pi },
  { "user.phone ?? user.fax", error = "missing_field", name = "fax" },
  { "absent ?? gone", error = "unknown_name", name = "gone" },

  -- So is a path compared with the literal null.
  { "[user.phone == null, null == user.a.b, l[4] != nil]", { true, true, false } },
  { "[absent == null, null != absent, user.admin == null]", { true, false, false } },
  { "user.phone == nothing", error = "missing_field" },
  { "user.phone in [null]", error = "missing_field" },

  -- The root of a longer path must exist, and no other error is hidden.
  { "absent?.a", error = "unknown_name" },
  { "absent.a ?? 1", error = "unknown_name" },
  { "absent[1] == null", error = "unknown_name" },
  { "absent?.upper()", error = "unknown_name" },
  { "nothing.a ?? 1", 1 },
  { "l[0] ?? 1", error = "index" },
  { "n?.x", error = "type" },
  { "user.name.x ?? 1", error = "type" },
  { "l[absent] ?? 1", error = "unknown_name" },
  { "l[user.rank] ?? 1", error = "missing_field" },
  { "n?.max(user.rank)", error = "missing_field" },
  { "l.map(x => user.rank) ?? 1", error = "missing_field" },
  { "-absent ?? 1", error = "unknown_name" },
  { "(true ? user.phone : 1) ?? 2", error = "missing_field" },
  { "[user.phone][1] ?? 2", error = "missing_field" },

  -- A path that recurs is read once, and gives the same each time.
  { "user.name == 'Bob' or user.name == 'Ada' and len(user.name) == 3", true },
  { "user.home.city .. user.name .. user.home.city .. user['home'].city", "OsloAdaOsloOslo" },
  { "false and user.home.city == '' or user.home.city == 'Oslo' and 'city' in user.home", true },
  { "user.name != '' and n > 1 ? n : 0", 5 },
  { "user.admin or user.admin == false and not user.admin", true },
  { "(user.nick ?? 'a') .. (user.nick?.first ?? 'b') .. (user.nick ?? 'c')", "abc" },
  { "(user.phone ?? 'a') .. user.phone", error = "missing_field" },
  { "user.name .. user.name.first", error = "type" },
  { "user.name .. [user.name][1] .. {a: user.name}.a .. user.name", "AdaAdaAdaAda" },
  { "(n > 9 ? tiers : user).name .. user.name .. (tiers.name ?? '')", "AdaAda" },
  { "user.name .. (user => user.name)({name: 'Bob'}) .. user.name", "AdaBobAda" },
  { "let f = () => user.name; f() .. upper('x') .. user.name .. f()", "AdaXAdaAda" },
  { "range(1, 99).count(i => lower(user.name) .. user.name == 'adaAda')", 99 },
  { "(user.city ?? '') .. user.home.city .. (user.city ?? '') .. (city ?? '')", "Oslo" },

  -- With `missing = "null"`, every path is optional and any name may be missing.
  { "absent", nil, options = lenient },
  { "absent.a[1].b", nil, options = lenient },
  { "[l[4], user.nick.first, user.phone.upper()]", { null, null, null }, options = lenient },
  { "not user.banned", true, options = lenient },
  { "pi", math.pi, options = lenient },
  { "absent + 1", error = "type", options = lenient },
  { "l[0]", error = "index", options = lenient },
  { "n.x", error = "type", options = lenient },
  { "absent(1)", error = "unknown_function", options = lenient },
}

for _, case in ipairs(cases) do
  case.env = env
end

-- More paths than the machine remembers, each twice.
local wide, terms = { r = {} }, {}
for i = 1, 40 do
  wide["v" .. i], wide.r["f" .. i] = i, 1000 * i
  terms[i] = ("v%d + r.f%d"):format(i, i)
end
cases[#cases + 1] = { table.concat(terms, " + "):rep(2, " + "), 2 * 820820, env = wide }
-- The same with many slots in use: in a call's arguments, and in frames.
local listed = table.concat(terms, ", ")
cases[#cases + 1] = { ("sum(%s, %s)"):format(listed, listed), 2 * 820820, env = wide }
for depth = 1, 24 do
  local source = "let f = n => n == 0 ? v2 : v1 + f(n - 1) + v1; v1 + v2 + f(%d) + v2"
  cases[#cases + 1] = { source:format(depth), 7 + 2 * depth, env = wide }
  local names = ("v1, v2, v3, "):rep(depth)
  cases[#cases + 1] = { "sum(" .. names .. "v1)", 6 * depth + 1, env = wide }
end

return cases
