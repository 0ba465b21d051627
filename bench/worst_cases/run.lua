-- Drives every operator, built-in and reader to its limit, each input in a process of its own with
-- a 1 MiB stack and 512 MiB of memory, and prints the slowest first. It needs Linux.
-- Usage: lua5.4 bench/worst_cases/run.lua [SHARE [PATTERN]]
-- SHARE is the part of the default `steps` to allow: 0.1 makes a quick search.

package.path = "./?.lua;" .. package.path
package.cpath = (os.getenv("BUILD") or "build") .. "/?.so;" .. package.cpath

local cases = require "bench.worst_cases.cases"
local system = require "bench.system"

local CAPS = "ulimit -s 1024 && ulimit -v 524288 && timeout 30"
local MOST_SECONDS = 2.5 -- the promise is "about 2 s"

local share, pattern = tonumber(arg[1] or 1), arg[2] or ""
assert(share and share > 0 and share <= 1, "SHARE must be a number above 0, and at most 1")

---@param number integer
---@return { seconds: number, line: string, holds: boolean }
local function measure(number)
  local command = "%s %s -e %s bench/worst_cases/measure.lua %d %s"
  local paths = ("package.path, package.cpath = %q, %q"):format(package.path, package.cpath)
  local report, failure =
    system.run(command:format(CAPS, system.lua, system.quote(paths), number, share))
  if not report then
    local line = ("FAILED %s: %s"):format(cases[number].name, failure:match("[^\n]*"))
    return { seconds = math.huge, line = line, holds = false }
  end
  local seconds = assert(tonumber(report:match("%S+")))
  return { seconds = seconds, line = report, holds = seconds <= MOST_SECONDS }
end

local results, broken = {}, 0
for number, case in ipairs(cases) do
  if case.name:find(pattern) then
    results[#results + 1] = measure(number)
  end
end
assert(#results > 0, "no input's name matches the pattern")
table.sort(results, function(a, b)
  return a.seconds > b.seconds
end)

print(" CPU s   MiB  ends with         input")
for _, result in ipairs(results) do
  print(result.line)
  broken = broken + (result.holds and 0 or 1)
end
print(("%d inputs, of which %d failed or took over %g s"):format(#results, broken, MOST_SECONDS))
os.exit(broken == 0)
