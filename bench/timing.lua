-- Times pieces of work: the best of several interleaved samples, each paying for its own garbage.

local timing = {}

---Does the work `count` times, and gives the last result.
---@alias bench.Work fun(count: integer): any

---@class bench.Case
---@field ours bench.Work
---@field rival? bench.Work
---@field part? string its line under `--detail`
---@field units? integer the formulas, rows or elements in one piece of work
---@field clocks? table<string, fun(): number> by side, for work done in another process
---@field renew? fun() makes new input; the work is then done once in each sample
---@field verify? fun() raises unless both sides agree; by default their results are compared

---Kilobytes that may outlive a young collection before a full one is charged.
local SURVIVORS = 256

---The collector is generational, as in `lua5.4` itself. Three young collections make all that
---lives old, so that the next one visits only what the sample made.
local function settle_heap()
  pcall(collectgarbage, "generational") -- Lua 5.3 has no such mode
  for _ = 1, 3 do
    collectgarbage("step")
  end
end

---@return number seconds
local function time_full_collection()
  local start = os.clock()
  collectgarbage()
  return os.clock() - start
end

---@param work bench.Work
---@param count integer
---@param clock fun(): number
---@return number seconds
local function sample(work, count, clock)
  settle_heap()
  local kilobytes = collectgarbage("count")
  local start = clock()
  work(count)
  -- After much more growth than this, a step can be a major collection.
  if collectgarbage("count") < kilobytes * 1.5 + SURVIVORS then
    collectgarbage("step")
  end
  local seconds = clock() - start
  if collectgarbage("count") > kilobytes + SURVIVORS then
    -- The second collection finds no garbage, so it is the cost of visiting the benchmark's own
    -- data, which is not the work's.
    seconds = seconds + math.max(0, time_full_collection() - time_full_collection())
  end
  return seconds
end

---Takes one sample, lengthened until the clock's resolution does not matter.
---@param case bench.Case
---@param side string
---@param counts table<string, integer> how often each side's work fills a sample; updated
---@param length number seconds
---@return number seconds for doing the work once
local function time_side(case, side, counts, length)
  local clock = case.clocks and case.clocks[side] or os.clock
  while true do
    local count = counts[side] or 1
    local seconds = sample(case[side], count, clock)
    if case.renew or seconds >= length / 2 then
      return seconds / count
    end
    counts[side] = math.ceil(count * length / math.max(seconds, length / 100))
  end
end

---Each round visits every case, so a busy moment cannot spoil all the samples of one.
---@param cases bench.Case[]
---@param effort bench.Effort
---@return { ours: number, rival: number? }[] seconds for one unit of each case
function timing.best(cases, effort)
  local best, counts, spent = {}, {}, 0
  for i = 1, #cases do
    best[i], counts[i] = {}, {}
  end
  collectgarbage()
  for round = 1, effort.repeats do
    local order = round % 2 == 1 and { "ours", "rival" } or { "rival", "ours" }
    for i, case in ipairs(cases) do
      if case.renew then
        case.renew()
      end
      for _, side in ipairs(order) do
        if case[side] then
          local seconds = time_side(case, side, counts[i], effort.sample)
          best[i][side] = math.min(best[i][side] or math.huge, seconds / (case.units or 1))
          spent = spent + seconds
        end
      end
    end
    if round >= effort.least_repeats and spent > effort.budget then
      break
    end
  end
  return best
end

---For sections of many rows. Work that outlasts the budget is sampled once.
---@param effort bench.Effort
---@return bench.Effort
function timing.brief(effort)
  return setmetatable({ budget = effort.budget / 10, least_repeats = 1 }, { __index = effort })
end

---The work of calling a function that gives a value, or `nil` and a message, which is raised.
---@param f function
---@param a? any
---@param b? any
---@param c? any
---@return bench.Work
function timing.calls(f, a, b, c)
  return function(count)
    local value, message
    for _ = 1, count do
      value, message = f(a, b, c)
    end
    if value == nil and message then
      error(message, 0)
    end
    return value
  end
end

return timing
