-- Cases that call one prepared formula again and again.

local agreement = require "bench.agreement"
local c_functions = require "bench.rivals.c_functions"
local expr = require "expr"
local inputs = require "bench.workloads.inputs"
local loaded = require "bench.rivals.loaded"
local mix = require "bench.workloads.mix"
local walk = require "bench.rivals.walker"

local calls = {}

local LOOP = [[
local callee, arguments = ...
return function(count)
  local f = callee
  local %s = table.unpack(arguments)
  for _ = 2, count do f(%s) end
  return %s
end
]]

---A loop that holds the function and its arguments in registers, and so adds least to the call.
---@param f function
---@param arguments any[]
---@return bench.Work
function calls.loop(f, arguments)
  local names = {}
  for i = 1, #arguments do
    names[i] = "a" .. i
  end
  local list = table.concat(names, ", ")
  local last_call = (f == pcall and "select(2, f(%s))" or "f(%s)"):format(list)
  return assert(load(LOOP:format(list, list, last_call), "=loop"))(f, arguments)
end

---@param f function
---@param arguments any[]
---@return bench.Work
function calls.protected_loop(f, arguments)
  return calls.loop(pcall, { f, table.unpack(arguments) })
end

---@param formulas bench.Formula[]
---@param make_sides fun(formula: bench.Formula, index: integer): bench.Work, bench.Work
---@param tolerance? number
---@return bench.Case[]
local function for_each(formulas, make_sides, tolerance)
  local cases = {}
  for i, formula in ipairs(formulas) do
    local ours, rival = make_sides(formula, i)
    local function verify()
      agreement.check(formula.text, assert(ours(1)), rival(1), tolerance)
    end
    cases[i] = { part = formula.part, ours = ours, rival = rival, verify = verify }
  end
  return cases
end

---@param formula bench.Formula
---@return bench.Work ours the compiled formula, called with floats
---@return number[] arguments
function calls.with_floats(formula)
  local _, arguments = inputs.first_row("float", formula.variables)
  local compiled = assert(expr.compile(formula.text, { params = formula.variables }))
  return calls.loop(compiled, arguments), arguments
end

---@param rival_loop fun(f: function, arguments: any[]): bench.Work
---@return fun(settings: bench.Settings): bench.Case[]
local function against_loaded(rival_loop)
  return function(settings)
    return for_each(mix.formulas(settings, mix.ALL, "float"), function(formula)
      local ours, arguments = calls.with_floats(formula)
      return ours, rival_loop(loaded.with_arguments(formula), arguments)
    end)
  end
end

calls.plain = against_loaded(calls.loop)
calls.protected = against_loaded(calls.protected_loop)

---@param settings bench.Settings
---@return bench.Case[]
function calls.limit(settings)
  local formulas = mix.formulas(settings, mix.ALL, "float")
  local functions = #formulas > 0 and c_functions.compile(formulas) or {}
  return for_each(formulas, function(formula, index)
    local ours, arguments = calls.with_floats(formula)
    return ours, calls.loop(functions[index], arguments)
  end, agreement.ROUNDING)
end

---@param settings bench.Settings
---@return bench.Case[]
function calls.env(settings)
  return for_each(mix.formulas(settings, mix.ALL, "mixed"), function(formula)
    local env = inputs.first_row("mixed", formula.variables)
    return calls.loop(assert(expr.compile(formula.text)), { env }),
      calls.protected_loop(loaded.with_env(formula), { env })
  end)
end

---@param settings bench.Settings
---@return bench.Case[]
function calls.tree(settings)
  return for_each(mix.formulas(settings, mix.ALL, "float"), function(formula)
    local arguments =
      { assert(expr.parse(formula.text)), (inputs.first_row("float", formula.variables)) }
    return calls.loop(expr.eval, arguments), calls.loop(walk, arguments)
  end)
end

return calls
