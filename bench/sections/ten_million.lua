-- Batches too large for the processor's caches. A pass takes up to a second, so formulas are few.

local batches = require "bench.cases.batches"
local exprtk = require "bench.rivals.exprtk"
local mix = require "bench.workloads.mix"
local numexpr = require "bench.rivals.numexpr"

local ROWS = 10000000
local LISTS = { parts = mix.ALL, rows = ROWS, formulas = 1 }
local ARITHMETIC = { parts = mix.ARITHMETIC, rows = ROWS, formulas = 2 }
local FUNCTIONS = { parts = { "functions" }, rows = ROWS, formulas = 2 }
local APPROXIMATE = { parts = { "functions" }, rows = ROWS, formulas = 2, approximate = true }

---@type bench.Section
return {
  name = "ten_million",
  title = "Batches of 10 million rows",
  rows = {
    batches.list_row("batch_lists", "`batch` over Lua lists", LISTS),
    batches.packed_row("packed", "packed arithmetic", exprtk, ARITHMETIC),
    batches.packed_row("packed", "packed arithmetic", numexpr, ARITHMETIC),
    batches.packed_row("math", "packed functions", exprtk, FUNCTIONS),
    batches.packed_row("math", "packed functions", numexpr, FUNCTIONS),
    batches.packed_row("approximate", "packed, `approximate`", exprtk, APPROXIMATE),
    batches.packed_row("approximate", "packed, `approximate`", numexpr, APPROXIMATE),
  },
}
