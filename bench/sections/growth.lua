-- Ten times the source, nodes or rows must cost at most twelve times the time.

local batches = require "bench.cases.batches"
local expr = require "expr"
local figures = require "bench.report.figures"
local inputs = require "bench.workloads.inputs"
local shapes = require "bench.workloads.shapes"
local timing = require "bench.timing"

local MOST = 12
local FORMULA = "(x + 1.5) * y - x / (y + 2)"

---@param bytes integer
---@return string # strings, names and comments, so that there are many bytes to a node
local function wordy_source(bytes)
  local line = 'len("a string with an \\n escape, and a café") + x + # and a comment\n'
  return line:rep(bytes // #line) .. "y"
end

---@param name "lex"|"parse"|"compile"|"eval"
---@param make_input fun(size: integer): any
---@return fun(size: integer): bench.Work
local function reading(name, make_input)
  return function(size)
    return timing.calls(expr[name], make_input(size), name == "eval" and shapes.ENV or nil)
  end
end

---@param nodes integer
---@return expr.Node
local function bushy_tree(nodes)
  return shapes.tree("bushy", nodes)
end

---Plain Lua that only builds the tables of a flat tree, to show what Lua's memory alone costs.
---@param nodes integer
---@return bench.Work
local function plain_tables(nodes)
  return timing.calls(function()
    local tree = { kind = "number", value = 0 }
    for i = 1, nodes // 2 do
      tree = { kind = "binary", op = "plus", left = tree, right = { kind = "number", value = i } }
    end
    return tree
  end)
end

---@param rows integer
---@return bench.Work
local function over_lists(rows)
  local columns = { x = inputs.list("float", 1, rows), y = inputs.list("float", 2, rows) }
  return timing.calls(expr.batch, FORMULA, columns)
end

---@param rows integer
---@return bench.Work
local function over_packed(rows)
  local columns = batches.packed_columns(rows) { "x", "y" }
  return timing.calls(expr.batch, FORMULA, columns, { into = expr.column(rows) })
end

---The sizes do not take turns: beside the larger input, the smaller would be spared the major
---collections that the larger pays for.
---@param make_work fun(size: integer): bench.Work
---@param size integer
---@param effort bench.Effort
---@return number seconds
local function time_alone(make_work, size, effort)
  return timing.best({ { ours = make_work(size) } }, effort)[1].ours
end

---@type bench.Section
return {
  name = "growth",
  title = "Growth at ten times the size",
  headings = { "Size", "Time", "At ten times", "Growth", "At most 12x" },
  measure = function(row, settings)
    local small = time_alone(row.at, row.size, settings.effort)
    local large = time_alone(row.at, 10 * row.size, settings.effort)
    local growth = large / small
    return {
      cells = {
        figures.count(row.size) .. " " .. row.unit,
        figures.time(small),
        figures.time(large),
        figures.ratio(growth),
        row.at == plain_tables and "" or growth <= MOST and "yes" or "NO",
      },
    }
  end,
  rows = {
    { name = "lex_source", size = 100000, unit = "bytes", at = reading("lex", wordy_source) },
    { name = "eval_source", size = 100000, unit = "bytes", at = reading("eval", wordy_source) },
    { name = "parse_flat", size = 18000, unit = "nodes", at = reading("parse", shapes.flat) },
    { name = "parse_bushy", size = 18000, unit = "nodes", at = reading("parse", shapes.bushy) },
    { name = "plain_lua_tables", size = 18000, unit = "nodes", at = plain_tables },
    { name = "compile_flat", size = 18000, unit = "nodes", at = reading("compile", shapes.flat) },
    { name = "compile_bushy", size = 18000, unit = "nodes", at = reading("compile", shapes.bushy) },
    { name = "eval_flat", size = 18000, unit = "nodes", at = reading("eval", shapes.flat) },
    { name = "eval_tree", size = 18000, unit = "nodes", at = reading("eval", bushy_tree) },
    { name = "batch_lists", size = inputs.ROWS, unit = "rows", at = over_lists },
    { name = "batch_packed", size = inputs.ROWS, unit = "rows", at = over_packed },
  },
}
