-- Lua's own `load`, at its best: the math functions are upvalues, and the variables locals.

local dialects = require "bench.workloads.dialects"

local loaded = {}

local NAMES = "abs, acos, asin, ceil, cos, exp, floor, log, max, min, sin, sqrt, tan"
local PRELUDE = ("local %s = %s\n"):format(NAMES, NAMES:gsub("%a+", "math.%0"))

---@param parameters string
---@param body string
---@return function
function loaded.define(parameters, body)
  local source = ("%sreturn function(%s) %s end"):format(PRELUDE, parameters, body)
  return assert(load(source, "=rival"))()
end

---@param formula bench.Formula
---@return string
local function in_lua(formula)
  return dialects.spell(formula.tree, dialects.lua)
end

---@param formula bench.Formula
---@return fun(...: number): number
function loaded.with_arguments(formula)
  return loaded.define(table.concat(formula.variables, ", "), "return " .. in_lua(formula))
end

---@param formula bench.Formula
---@return fun(env: table): number
function loaded.with_env(formula)
  return loaded.define("_ENV", "return " .. in_lua(formula))
end

local LOOP = [[
  local __results, %s = {}, table.unpack(__lists)
  for __row = 1, #__lists[1] do
    local %s = %s
    __results[__row] = %s
  end
  return __results
]]

---@param formula bench.Formula
---@return fun(lists: number[][]): number[] # a loop over the rows, with the formula inlined
function loaded.over_lists(formula)
  local variables = table.concat(formula.variables, ", ")
  local lists = variables:gsub("[%w_]+", "__%0_list")
  local elements = lists:gsub("[%w_]+", "%0[__row]")
  return loaded.define("__lists", LOOP:format(lists, variables, elements, in_lua(formula)))
end

---For a text that is run once, a prelude would cost more to read than it saves.
---@param variables table<string, number>
---@return table # the variables and the math functions, in one table
function loaded.environment(variables)
  local env = {}
  for name in NAMES:gmatch("%a+") do
    env[name] = math[name]
  end
  for name, value in pairs(variables) do
    env[name] = value
  end
  return env
end

return loaded
