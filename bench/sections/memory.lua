-- Memory, by Lua's own count, which sees all that the module allocates.

local batches = require "bench.cases.batches"
local calls = require "bench.cases.calls"
local expr = require "expr"
local figures = require "bench.report.figures"
local mix = require "bench.workloads.mix"
local timing = require "bench.timing"

---@param work bench.Work
---@param count integer
---@return number bytes for doing the work once, garbage included
local function allocated(work, count)
  work(1) -- raises any error while the collector still runs
  collectgarbage("stop")
  work(1) -- lets the stack grow
  local before = collectgarbage("count")
  work(count)
  local bytes = (collectgarbage("count") - before) * 1024
  collectgarbage("restart")
  return bytes / count
end

---@param settings bench.Settings
---@return number bytes
---@return boolean holds
local function for_a_call(settings)
  local most = 0
  for _, formula in ipairs(mix.formulas(settings, mix.ALL, "float")) do
    most = math.max(most, allocated(calls.with_floats(formula), 1000))
  end
  return most, most == 0
end

---@return number
local function live_bytes()
  collectgarbage()
  return collectgarbage("count") * 1024
end

-- Many copies are held, so that what they share does not count, nor a table that Lua resizes.
local COPIES, LIST_SLOT = 4096, 16

---@param settings bench.Settings
---@return number bytes
---@return boolean holds
local function for_a_compiled_formula(settings)
  local most = 0
  for _, text in ipairs(mix.of_nodes(settings.seed, 20, settings.effort.formulas)) do
    local copies, before = {}, live_bytes()
    for i = 1, COPIES do
      copies[i] = assert(expr.compile(text))
    end
    most = math.max(most, (live_bytes() - before) / #copies - LIST_SLOT)
  end
  return most, most < 2048
end

---@param settings bench.Settings
---@param rows integer
---@return number bytes
local function for_a_batch_of(settings, rows)
  local columns, options, most = batches.packed_columns(rows), { into = expr.column(rows) }, 0
  for _, formula in ipairs(mix.formulas(settings, mix.ALL, "float", 2)) do
    local work = timing.calls(expr.batch, formula.text, columns(formula.variables), options)
    most = math.max(most, allocated(work, 1))
  end
  return most
end

---@param settings bench.Settings
---@return number bytes
---@return boolean holds
local function for_a_batch(settings)
  local few, many = for_a_batch_of(settings, 10000), for_a_batch_of(settings, 1000000)
  return many, many <= few
end

---@type bench.Section
return {
  name = "memory",
  title = "Memory: the most that any formula takes",
  headings = { "What", "Bytes", "Must be", "Holds" },
  measure = function(row, settings)
    local bytes, holds = row.count(settings)
    return { cells = { row.work, figures.bytes(bytes), row.bound, holds and "yes" or "NO" } }
  end,
  rows = {
    { name = "call", work = "allocated by a numeric call", bound = "0", count = for_a_call },
    {
      name = "compiled",
      work = "held by a compiled formula of 20 nodes",
      bound = "under 2 KiB",
      count = for_a_compiled_formula,
    },
    {
      name = "batch",
      work = "allocated by `batch` with `into`, 1,000,000 rows",
      bound = "no more than for 10,000 rows",
      count = for_a_batch,
    },
  },
}
