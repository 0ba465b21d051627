-- The speed targets. Must is the least that is acceptable, and Goal is what tuning aims at.

local batches = require "bench.cases.batches"
local calls = require "bench.cases.calls"
local exprtk = require "bench.rivals.exprtk"
local grammar = require "bench.rivals.grammar"
local mix = require "bench.workloads.mix"
local numexpr = require "bench.rivals.numexpr"
local reading = require "bench.cases.reading"

local list_row, packed_row = batches.list_row, batches.packed_row

local ARITHMETIC = { parts = mix.ARITHMETIC }
local FUNCTIONS = { parts = { "functions" } }
local APPROXIMATE = { parts = { "functions" }, approximate = true }

---@type bench.Section
return {
  name = "targets",
  title = "The speed targets",
  rows = {
    {
      name = "eval_text",
      work = "`eval(text, env)`",
      rival = "`load(text)()`",
      must = 6,
      goal = 10,
      cases = reading.eval,
    },
    {
      name = "compile",
      work = "`compile(text)`",
      rival = "`load(text)`",
      must = 4,
      goal = 6,
      cases = reading.compile,
    },
    {
      name = "parse",
      work = "`parse(text)`",
      rival = "an LPeg grammar",
      must = 2,
      goal = 3,
      missing = grammar.missing,
      cases = reading.parse,
    },
    {
      name = "eval_tree",
      work = "`eval(tree, env)`",
      rival = "a tree walker in Lua",
      must = 0.6,
      goal = 1,
      cases = calls.tree,
    },
    {
      name = "call_plain",
      work = "call with floats",
      rival = "the loaded function",
      must = 1.1,
      goal = 1.6,
      cases = calls.plain,
    },
    {
      name = "call_pcall",
      work = "call with floats",
      rival = "loaded, under `pcall`",
      must = 1.7,
      goal = 2.5,
      cases = calls.protected,
    },
    {
      name = "call_limit",
      work = "call with floats",
      rival = "the formula in C",
      external = true,
      cases = calls.limit,
    },
    {
      name = "call_env",
      work = "call with an `env` table",
      rival = "loaded, under `pcall`",
      must = 1.25,
      goal = 2,
      cases = calls.env,
    },
    {
      name = "rule",
      work = "rule over nested tables",
      rival = "loaded, `pcall` and hook",
      must = 1.3,
      goal = 2,
      cases = require "bench.cases.rules",
    },
    {
      name = "pipeline",
      work = "`filter`, `map`, `sum`",
      rival = "Lua closures",
      must = 0.8,
      goal = 1.5,
      cases = require "bench.cases.pipelines",
    },
    list_row("batch_lists", "`batch` over Lua lists", { parts = mix.ALL }, 1.3, 2),
    packed_row("packed", "packed arithmetic", exprtk, ARITHMETIC, 4, 8),
    packed_row("packed", "packed arithmetic", numexpr, ARITHMETIC, 2, 4),
    packed_row("math", "packed functions", exprtk, FUNCTIONS, 1.2, 2),
    packed_row("math", "packed functions", numexpr, FUNCTIONS, 1, 2),
    packed_row("approximate", "packed, `approximate`", exprtk, APPROXIMATE, 4, 10),
    packed_row("approximate", "packed, `approximate`", numexpr, APPROXIMATE, 3, 6),
  },
}
