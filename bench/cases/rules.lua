-- Access rules over nested tables and strings, put together from seeded clauses.

local Random = require "bench.workloads.random"
local agreement = require "bench.agreement"
local calls = require "bench.cases.calls"
local expr = require "expr"

local ENV = {
  user = {
    name = "ada",
    age = 36,
    role = "editor",
    country = "DE",
    verified = true,
    banned = false,
    plan = { name = "team", seats = 25 },
    address = { city = "Berlin", zip = "10115" },
  },
  request = { method = "POST", path = "/api/orders/42", size = 5120, headers = { host = "shop" } },
  order = { total = 249.5, discount = 20, currency = "EUR", owner = "ada", status = "open" },
}

-- Each is a clause for expr, then for Lua where that differs. For `in`, Lua has a ready-made set.
local TRUE_CLAUSES = {
  { "user.age >= 18" },
  { "user.verified" },
  { "not user?.banned", "not user.banned" },
  { 'user.role == "editor"' },
  { 'user.address.city == "Berlin"' },
  { "user.plan.seats > 10" },
  { 'user.country in ["FR", "DE", "NL"]', "countries[user.country] ~= nil" },
  { 'request.method != "DELETE"', 'request.method ~= "DELETE"' },
  { 'request.headers.host == "shop"' },
  { "request.size < 1024 * 1024" },
  { 'starts_with(request.path, "/api/")', 'sub(request.path, 1, 5) == "/api/"' },
  { "order.owner == user.name" },
  { "order.total - order.discount > 100" },
  { "(order.limit ?? 500) >= order.total", "(order.limit or 500) >= order.total" },
}
local FALSE_CLAUSES = {
  { 'user.role == "admin"' },
  { 'user.plan.name == "free"' },
  { "order.total > 1000" },
  { 'order.status in ["paid", "sent"]', "closed[order.status] ~= nil" },
  { 'contains(request.path, "..")', 'find(request.path, "..", 1, true) ~= nil' },
}

local CHUNK = [[
local sub, find = string.sub, string.find
local countries, closed = { FR = true, DE = true, NL = true }, { paid = true, sent = true }
return function(_ENV) return %s end
]]

---Every clause is reached: only the last, or the first of an `or`, can be false.
---@param random bench.Random
---@param length integer
---@return string source
---@return string lua
local function make_rule(random, length)
  local ours, lua = {}, {}
  for i = 1, length do
    local clause =
      random:pick(i == length and random:float() < 0.3 and FALSE_CLAUSES or TRUE_CLAUSES)
    ours[i], lua[i] = clause[1], clause[#clause]
    if random:float() < 0.25 then
      local first = random:pick(FALSE_CLAUSES)
      ours[i] = ("(%s or %s)"):format(first[1], ours[i])
      lua[i] = ("(%s or %s)"):format(first[#first], lua[i])
    end
  end
  return table.concat(ours, " and "), table.concat(lua, " and ")
end

---The hook is set once for all the calls and seldom fires, which is the least that it can cost.
---@param work bench.Work
---@return bench.Work
local function under_count_hook(work)
  return function(count)
    debug.sethook(function() end, "", expr.limits.steps)
    local result = work(count)
    debug.sethook()
    return result
  end
end

---@param settings bench.Settings
---@return bench.Case[]
return function(settings)
  local random, cases = Random.new(settings.seed, "rules"), {}
  for i = 1, 3 * settings.effort.formulas do
    local length = 2 + (i - 1) % 5
    local source, lua = make_rule(random, length)
    local ours = calls.loop(assert(expr.compile(source)), { ENV })
    local rival = under_count_hook(calls.protected_loop(assert(load(CHUNK:format(lua)))(), { ENV }))
    local function verify()
      agreement.check(source, ours(1), rival(1))
    end
    cases[i] = { part = length .. " clauses", ours = ours, rival = rival, verify = verify }
  end
  return cases
end
