-- Cases that run one formula over many rows. Times are for one row.

local agreement = require "bench.agreement"
local expr = require "expr"
local inputs = require "bench.workloads.inputs"
local loaded = require "bench.rivals.loaded"
local mix = require "bench.workloads.mix"
local timing = require "bench.timing"

local batches = {}

---@class bench.Batch
---@field parts string[] of the mix
---@field rows? integer
---@field formulas? integer of each part, where the usual number would take too long
---@field kind? bench.InputKind of a list's elements
---@field approximate? boolean

---Checks about 200 rows from first to last: asking another process for each would take long.
---@param formula bench.Formula
---@param ours expr.Column|number[]
---@param read_theirs fun(row: integer): number
---@param tolerance number?
local function check_rows(formula, ours, read_theirs, tolerance)
  for row = #ours, 1, -(#ours // 200 + 1) do
    agreement.check(formula.text .. ", row " .. row, ours[row], read_theirs(row), tolerance)
  end
end

---Both sides build a new list.
---@param batch bench.Batch
---@return fun(settings: bench.Settings): bench.Case[]
local function over_lists(batch)
  local rows, kind = batch.rows or inputs.ROWS, batch.kind or "float"
  return function(settings)
    local columns = inputs.shared(function(position)
      return inputs.list(kind, position, rows)
    end)
    local cases = {}
    for i, formula in ipairs(mix.formulas(settings, batch.parts, kind, batch.formulas)) do
      local named, ordered = columns(formula.variables)
      local ours = timing.calls(expr.batch, formula.text, named)
      local rival = timing.calls(loaded.over_lists(formula), ordered)
      local function verify()
        local theirs = rival(1)
        check_rows(formula, ours(1), function(row)
          return theirs[row]
        end)
      end
      cases[i] = { part = formula.part, units = rows, ours = ours, rival = rival, verify = verify }
    end
    return cases
  end
end

---@param rows integer
---@return fun(variables: string[]): table<string, expr.Column>
function batches.packed_columns(rows)
  return inputs.shared(function(position)
    return assert(expr.column_from_bytes(inputs.bytes(position, rows)))
  end)
end

---Both sides write into a buffer made beforehand. Only expr compiles the formula while it is timed.
---@param rival bench.PackedRival
---@param batch bench.Batch
---@return fun(settings: bench.Settings): bench.Case[]
local function over_packed(rival, batch)
  local rows = batch.rows or inputs.ROWS
  return function(settings)
    local columns = batches.packed_columns(rows)
    local bytes = inputs.shared(function(position)
      return inputs.bytes(position, rows)
    end)
    local options = { into = expr.column(rows), approximate = batch.approximate }
    local cases = {}
    for i, formula in ipairs(mix.formulas(settings, batch.parts, "float", batch.formulas)) do
      local ours = timing.calls(expr.batch, formula.text, columns(formula.variables), options)
      local theirs, read_theirs = rival.bind(formula, (select(2, bytes(formula.variables))))
      cases[i] = {
        part = formula.part,
        units = rows,
        ours = ours,
        rival = theirs,
        clocks = { rival = rival.clock },
        verify = function()
          theirs(1)
          check_rows(formula, ours(1), read_theirs, agreement.ROUNDING)
        end,
      }
    end
    return cases
  end
end

---@param name string
---@param work string
---@param batch bench.Batch
---@param must? number
---@param goal? number
---@return bench.Row
function batches.list_row(name, work, batch, must, goal)
  return {
    name = name,
    work = work,
    rival = "a loaded loop",
    must = must,
    goal = goal,
    large = batch.rows ~= nil,
    cases = over_lists(batch),
  }
end

---@param name string the rival's is added to it
---@param work string
---@param rival bench.PackedRival
---@param batch bench.Batch
---@param must? number
---@param goal? number
---@return bench.Row
function batches.packed_row(name, work, rival, batch, must, goal)
  return {
    name = name .. "_" .. rival.name:lower(),
    work = work,
    rival = rival.name,
    must = must,
    goal = goal,
    large = batch.rows ~= nil,
    external = true,
    missing = rival.missing,
    cases = over_packed(rival, batch),
  }
end

return batches
