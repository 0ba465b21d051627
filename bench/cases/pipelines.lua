-- `filter`, `map` and `sum` over records, against the same three steps with Lua closures.

local Random = require "bench.workloads.random"
local expr = require "expr"
local lists = require "bench.rivals.lists"
local timing = require "bench.timing"

local RECORDS = 100000

-- The bodies are both expr and Lua.
local PIPELINES = {
  { part = "most kept", keep = "i.qty > 0", value = "i.qty * i.price" },
  { part = "by a string", keep = 'i.kind == "book"', value = "i.price" },
  {
    part = "two tests",
    keep = "i.price < 60 and i.qty >= 2",
    value = "i.qty * i.price * (1 - i.discount)",
  },
}

---@param random bench.Random
---@return table[]
local function make_items(random)
  local items, kinds = {}, { "book", "game", "tool" }
  for i = 1, RECORDS do
    items[i] = {
      kind = random:pick(kinds),
      qty = random:integer(0, 9),
      price = random:integer(100, 9999) / 100,
      discount = random:integer(0, 30) / 100,
    }
  end
  return items
end

---@param body string
---@return function
local function closure(body)
  return assert(load("return function(i) return " .. body .. " end"))()
end

---@param settings bench.Settings
---@return bench.Case[]
return function(settings)
  local items, cases = make_items(Random.new(settings.seed, "records")), {}
  for i, pipeline in ipairs(PIPELINES) do
    local source = ("items.filter(i => %s).map(i => %s).sum()"):format(
      pipeline.keep,
      pipeline.value
    )
    local keep, value = closure(pipeline.keep), closure(pipeline.value)
    cases[i] = {
      part = pipeline.part,
      ours = timing.calls(assert(expr.compile(source)), { items = items }),
      rival = timing.calls(function()
        return lists.sum(lists.map(lists.filter(items, keep), value))
      end),
    }
  end
  return cases
end
