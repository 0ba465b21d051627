-- The string and list built-ins at two sizes, with the worst gap first.

local agreement = require "bench.agreement"
local collection = require "bench.workloads.collections"
local expr = require "expr"
local figures = require "bench.report.figures"
local lists = require "bench.rivals.lists"
local timing = require "bench.timing"

local CHUNK = [[
local lists, move, concat, utf8 = ..., table.move, table.concat, utf8
return function(v) return %s end
]]

-- Sorting a million elements is past the default limits. They are still counted.
local OPTIONS = { params = { "v" }, limits = { steps = 1 << 40, memory = 1 << 40 } }

---@param name string
---@param data string a kind of collection
---@param source string
---@param lua string
---@return bench.Row
local function make_row(name, data, source, lua)
  local function cases(settings)
    local ours = assert(expr.compile(source, OPTIONS))
    local rival = assert(load(CHUNK:format(lua)))(lists)
    return lists.map(settings.quick and { 1000 } or { 1000, 1000000 }, function(size)
      local value = collection(data, size)
      return { part = source, ours = timing.calls(ours, value), rival = timing.calls(rival, value) }
    end)
  end
  return { name = name, work = "`" .. source .. "`", cases = cases }
end

---@param row bench.Row
---@param settings bench.Settings
---@return bench.Line
local function measure(row, settings)
  local line = { cells = { row.work }, ratio = math.huge }
  for _, case in ipairs(row.cases(settings)) do
    agreement.verify(case)
    local time = timing.best({ case }, timing.brief(settings.effort))[1]
    local ratio = time.rival / time.ours
    local cells = { figures.time(time.ours), figures.time(time.rival), figures.ratio(ratio) }
    table.move(cells, 1, #cells, #line.cells + 1, line.cells)
    line.ratio = math.min(line.ratio, ratio)
  end
  return line
end

---@type bench.Section
return {
  name = "builtins",
  title = "String and list built-ins beside plain Lua, worst gap first",
  headings = { "Work", "Ours, 1,000", "Lua", "Ratio", "Ours, 1,000,000", "Lua", "Ratio" },
  worst_first = true,
  measure = measure,
  rows = lists.map(require "bench.cases.builtins", function(entry)
    return make_row(table.unpack(entry))
  end),
}
