-- Measures a row that has a rival: checks every case, times it, and takes geometric means.

local agreement = require "bench.agreement"
local figures = require "bench.report.figures"
local timing = require "bench.timing"

local comparison = {}

comparison.headings =
  { "Work", "Rival", "Our time", "Its time", "Ratio", "Must", "Goal", "Reaches" }

---@param times table[]
---@param side string
---@return number
local function geometric_mean(times, side)
  local sum = 0
  for _, time in ipairs(times) do
    sum = sum + math.log(time[side])
  end
  return math.exp(sum / #times)
end

---@param work string
---@param rival string
---@param times table[]
---@return bench.Line
local function summarise(work, rival, times)
  local ours, theirs = geometric_mean(times, "ours"), geometric_mean(times, "rival")
  local ratio = theirs / ours
  local cells = { work, rival, figures.time(ours), figures.time(theirs), figures.ratio(ratio) }
  return { cells = cells, ratio = ratio }
end

---@param cases bench.Case[]
---@param times table[]
---@return bench.Line[]
local function summarise_parts(cases, times)
  local names, by_name, lines = {}, {}, {}
  for i, case in ipairs(cases) do
    local name = case.part or ""
    if not by_name[name] then
      names[#names + 1], by_name[name] = name, {}
    end
    table.insert(by_name[name], times[i])
  end
  for i, name in ipairs(#names > 1 and names or {}) do
    lines[i] = summarise("- " .. name, "", by_name[name])
  end
  return lines
end

---@param row bench.Row
---@param ratio number
---@return string
local function verdict(row, ratio)
  if row.goal and ratio >= row.goal then
    return "Goal"
  end
  return ratio >= row.must and "Must" or "NEITHER"
end

---@param row bench.Row
---@param settings bench.Settings
---@return bench.Line
function comparison.measure(row, settings)
  local missing = row.missing and row.missing()
  local cases = missing and {} or row.cases(settings)
  if #cases == 0 then
    local reason = missing or "the file has no formula for it"
    return { cells = { row.work, ("%s: skipped, %s"):format(row.rival, reason) } }
  end
  for _, case in ipairs(cases) do
    agreement.verify(case)
  end
  local times = timing.best(cases, settings.effort)
  local line = summarise(row.work, row.rival, times)
  line.parts = summarise_parts(cases, times)
  if row.must then
    local goal = row.goal and ("%.3gx"):format(row.goal) or ""
    local targets = { ("%.3gx"):format(row.must), goal, verdict(row, line.ratio) }
    table.move(targets, 1, #targets, #line.cells + 1, line.cells)
  end
  return line
end

return comparison
