-- A gateway that decides requests by rules kept in JSON, and tells people why it refused them.
-- Run it with `lua5.4 examples/access_rules.lua`.
local explain = require "expr.explain"
local expr = require "expr"
local types = require "expr.types"

-- What every request holds.
local SCHEMA = {
  user = { name = "string", age = "number", roles = { "string" }, banned = "boolean?" },
  order = { total = "number", country = "string" },
}

local RULES = [[{
  "buy": "user.age >= 18 and not user?.banned and order.country in ['FR', 'DE']",
  "refund": "'admin' in user.roles or ('support' in user.roles and order.total <= 100)",
  "export": "user.age > '18' and order.contry == 'FR'"
}]]

local REQUESTS = [[[
  { "action": "buy", "user": { "name": "ada", "age": 36, "roles": [] },
    "order": { "total": 40, "country": "FR" } },
  { "action": "refund", "user": { "name": "bo", "age": 29, "roles": ["support"] },
    "order": { "total": 250.5, "country": "DE" } },
  { "action": "buy", "user": { "name": "cy", "age": "17", "roles": [] },
    "order": { "total": 5, "country": "DE" } },
  { "action": "export", "user": { "name": "ada", "age": 36, "roles": [] },
    "order": { "total": 40, "country": "FR" } }
] ]]

---@type table<string, { tree: expr.Node, test: function, options: expr.Options }>
local saved = {}

---Checks a rule when it is saved, so that its author sees each fault before any request does.
---@param action string
---@param source string
---@return boolean ok, string? faults
local function save(action, source)
  local options = { name = action, positions = true, expect = "boolean" }
  local tree, message = expr.parse(source, options)
  if tree then
    message = select(2, types.check(tree, SCHEMA, options))
  end
  if not tree or message then
    return false, message
  end
  saved[action] = { tree = tree, test = assert(expr.compile(tree, options)), options = options }
  return true
end

---Only `true` allows: a missing rule refuses, and so does one that fails.
---@param request table
---@return boolean allowed, string? why_not
local function decide(request)
  local rule = saved[request.action]
  if not rule then
    return false, "there is no rule for this action"
  end
  local allowed, message = rule.test(request)
  if message then
    return false, message
  elseif allowed then
    return true
  end
  local _, report = explain(rule.tree, request, rule.options) -- slower, so only for a refusal
  return false, report
end

---@param heading string
---@param text? string
local function show(heading, text)
  print(text and heading .. "\n  " .. text:gsub("\n", "\n  ") or heading)
end

-- JSON is read as data: `expr.literal` evaluates nothing.
local rules = assert(expr.literal(RULES))
for _, action in ipairs { "buy", "refund", "export" } do
  local ok, faults = save(action, rules[action])
  show(("rule %s: %s"):format(action, ok and "saved" or "rejected"), faults)
end

for _, request in ipairs(assert(expr.literal(REQUESTS))) do
  local allowed, why_not = decide(request)
  local verdict = allowed and "allowed" or "refused"
  show(("%s, %s: %s"):format(request.user.name, request.action, verdict), why_not)
end
