-- Work that suits Lua's own machine, against the loaded function with no `pcall` and no limit.

local calls = require "bench.cases.calls"
local expr = require "expr"
local loaded = require "bench.rivals.loaded"

---@param x number
---@return number
local function tax(x)
  return x * 0.2
end

local Account = { rate = 0.25, fee = 3 }
Account.__index = Account

---@param name string
---@param work string
---@param source string reads `v`
---@param lua string the body of a function of `v` and `tax`
---@param value any
---@return bench.Row
local function make_row(name, work, source, lua, value)
  local function cases()
    local ours = assert(expr.compile(source, { params = { "v" }, functions = { tax = tax } }))
    local rival = loaded.define("tax", "return function(v) " .. lua .. " end")(tax)
    return { { ours = calls.loop(ours, { value }), rival = calls.loop(rival, { value }) } }
  end
  return { name = name, work = work, rival = "the loaded function", cases = cases }
end

---@type bench.Section
return {
  name = "load_wins",
  title = "Work that suits `load`",
  rows = {
    make_row("one_operator", "`v + 1`", "v + 1", "return v + 1", 2.5),
    make_row(
      "recursion",
      "recursive Fibonacci of 20",
      "let fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2); fib(v)",
      [[local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
        return fib(v)]],
      20
    ),
    make_row(
      "loop",
      "a sum of 1,000 squares, against a `for` loop",
      "range(1, v).map(i => i * i).sum()",
      "local total = 0 for i = 1, v do total = total + i * i end return total",
      1000
    ),
    make_row(
      "greeting",
      "five strings joined by `..`",
      '"Dear " .. v.title .. " " .. v.name .. ","',
      'return "Dear " .. v.title .. " " .. v.name .. ","',
      { title = "Dr", name = "Lovelace" }
    ),
    make_row(
      "string_building",
      "a string grown in 200 steps",
      'reduce(range(1, v), (text, i) => text .. "ab", "")',
      'local text = "" for _ = 1, v do text = text .. "ab" end return text',
      200
    ),
    make_row(
      "record",
      "building a record",
      "{ net: v, gross: v * 1.2 }",
      "return { net = v, gross = v * 1.2 }",
      2.5
    ),
    make_row(
      "host_function",
      "calling the host's function",
      "v + tax(v)",
      "return v + tax(v)",
      2.5
    ),
    make_row(
      "inherited",
      "fields found through `__index`",
      "v.balance * v.rate - v.fee",
      "return v.balance * v.rate - v.fee",
      setmetatable({ balance = 100 }, Account)
    ),
  },
}
