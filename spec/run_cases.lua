-- Runs the language cases in every way of evaluating, without busted, on Lua 5.3 and later.
-- Usage, from the project's root and with expr on LUA_CPATH: lua spec/run_cases.lua [FILE...]
package.path = "./?.lua;./lua/?.lua;./lua/?/init.lua;" .. package.path
local cases = require "spec.support.cases"

local passed, failed = 0, 0
for _, file in ipairs(#arg > 0 and arg or cases.files()) do
  for _, case in ipairs(dofile(file)) do
    local fault = cases.fault(case)
    if fault then
      failed = failed + 1
      print(("%s: `%s` %s"):format(file, cases.title(case), fault))
    else
      passed = passed + 1
    end
  end
end
print(("%d passed, %d failed"):format(passed, failed))
os.exit(failed == 0 and passed > 0, true)
