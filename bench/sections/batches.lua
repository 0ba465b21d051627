-- Batches beyond floats and straight-line formulas.

local batches = require "bench.cases.batches"
local exprtk = require "bench.rivals.exprtk"
local mix = require "bench.workloads.mix"
local numexpr = require "bench.rivals.numexpr"

local CONDITIONALS = { parts = { "conditionals" } }

---@type bench.Section
return {
  name = "batches",
  title = "Batches of integers, mixed numbers and conditionals",
  rows = {
    batches.list_row("integers", "lists of integers", { parts = mix.ALL, kind = "integer" }),
    batches.list_row("mixed", "lists of integers and floats", { parts = mix.ALL, kind = "mixed" }),
    batches.list_row("conditionals_lists", "conditionals over lists", CONDITIONALS),
    batches.packed_row("conditionals", "packed conditionals", exprtk, CONDITIONALS),
    batches.packed_row("conditionals", "packed conditionals", numexpr, CONDITIONALS),
  },
}
