-- Runs one input, and prints its line of the report. Usage: measure.lua NUMBER SHARE
local cases = require "bench.worst_cases.cases"
local data = require "bench.worst_cases.data"
local expr = require "expr"
local system = require "bench.system"

local case, share = cases[tonumber(arg[1])], tonumber(arg[2])
local input, found = case.make()
local env = data.env_for(type(input) == "string" and input or "")
local options = data.options({ steps = math.floor(expr.limits.steps * share) }, env)
options.syntax, options.positions, options.trace = case.syntax, case.positions, case.trace
collectgarbage()

local started = os.clock()
local _, message, detail
if case.call then
  _, message, detail = expr[case.call](input, options)
else
  _, message, detail = expr.eval(input, env, options)
end
local seconds = os.clock() - started

-- An input that stops for another reason than it was written to has measured nothing.
local code = detail and detail.code
assert(not code or code == "limit" or code == case.fails_with, message)
local ending = detail and code == "limit" and "limit " .. detail.name or code or "a value"
local peak = assert(system.read("/proc/self/status")):match("VmHWM:%s*(%d+)") // 1024
local name = case.name .. (found and " with " .. found or "")
print(("%6.2f %5d  %-17s %s"):format(seconds, peak, ending, name))
