-- Checks `batch` against the outcomes of its rows, with enough rows for the block kernel.
local expr = require "expr"
local identical = require "spec.support.identical"
local outcome = require "fuzz.outcome"
local with = require "spec.support.with"

local PART_OF_A_BLOCK, MORE_THAN_A_BLOCK = 19, 260
local NO_NAME = "\n" -- of a column that gives the length where there are no variables

---@class fuzz.Trial
---@field row table
---@field wanted fuzz.Outcome

---A variable as a packed column, a list or a shared value, whichever its values allow.
---@param trials fuzz.Trial[]
---@param name string
---@return table|expr.Column|nil column nil where it is to be shared
local function column_of(trials, name)
  local cells, are_floats, are_same, has_gaps = {}, true, true, false
  for i, trial in ipairs(trials) do
    local cell = trial.row[name]
    cells[i] = cell
    are_floats = are_floats and math.type(cell) == "float"
    are_same = are_same and rawequal(cell, cells[1]) and identical(cell, cells[1])
    has_gaps = has_gaps or cell == nil
  end
  if are_same and math.random(3) > 1 then
    return nil
  elseif are_floats and math.random(3) > 1 then
    return (assert(expr.column(cells)))
  end
  local function length()
    return #trials
  end
  return setmetatable(cells, has_gaps and { __len = length } or nil)
end

---What a row gives in a list of results, or in a packed column.
---@param wanted fuzz.Outcome
---@param is_packed boolean
---@return fuzz.Outcome
local function as_stored(wanted, is_packed)
  local value = wanted.value
  if wanted.code or not is_packed then
    return value == nil and not wanted.code and { value = expr.null } or wanted
  end
  local fits = math.type(value) == "float" or math.type(value) and value * 1.0 == value
  return fits and { value = value * 1.0 } or { code = "type" }
end

---@param input any
---@param options expr.Options
---@param names string[]
---@param samples fuzz.Trial[] which are repeated to fill the rows
local function check_batch(input, options, names, samples)
  local trials = {}
  for i = 1, math.random(16) == 1 and MORE_THAN_A_BLOCK or PART_OF_A_BLOCK do
    trials[i] = samples[(i - 1) % #samples + 1]
  end
  local columns, shared = { [NO_NAME] = expr.column(#trials) }, {}
  local into = columns[NO_NAME]
  for _, name in ipairs(names) do
    columns[name] = column_of(trials, name)
    if not columns[name] then
      shared[name] = trials[1].row[name]
    end
    into = type(columns[name]) == "userdata" and columns[name] or into
  end
  -- Its last digits may differ, and so anything after them: it need only end properly.
  outcome.of(expr.batch(input, columns, with(options, { env = shared, approximate = true })))
  local is_packed = math.random(3) == 1
  options = with(options, { env = shared, into = is_packed and into or nil })
  local given = outcome.of(expr.batch(input, columns, options))
  local results = given.value or options.into
  for i, trial in ipairs(trials) do
    local wanted = as_stored(trial.wanted, is_packed)
    if given.code and (given.row or 1) == i then
      return outcome.check("batch", given, wanted, trial.row)
    end
    -- A row before the one that failed has a value, though only a packed column shows which.
    local value = wanted.value
    if results then
      value = results[i]
    end
    outcome.check("batch", { value = value }, wanted, trial.row)
  end
  assert(not given.code, "batch blamed a row that it does not have")
end

---A batch ends at its first error, so the rows that have a value also run without the others.
---@param input any
---@param options expr.Options
---@param names string[]
---@param trials fuzz.Trial[]
return function(input, options, names, trials)
  local sound = {}
  for _, trial in ipairs(trials) do
    sound[#sound + 1] = not trial.wanted.code and trial or nil
  end
  check_batch(input, options, names, trials)
  if #sound > 0 then
    check_batch(input, options, names, sound)
  end
end
