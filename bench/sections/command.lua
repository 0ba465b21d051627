-- How soon `lexpr` answers: in under twice the time of a bare interpreter, plus 5 ms.

local agreement = require "bench.agreement"
local figures = require "bench.report.figures"
local system = require "bench.system"
local timing = require "bench.timing"

local PATHS = ("export LUA_PATH='lua/?.lua;lua/?/init.lua;;' LUA_CPATH=%s LC_NUMERIC=C; "):format(
  system.quote(system.build .. "/?.so;;")
)

-- `os.clock` does not see other processes, so bash times them. It counts whole milliseconds.
local LOOP = "TIMEFORMAT=%%R; time for ((i = 0; i < %d; i++)); do %s > /dev/null; done"
local STARTS = 25

---@param command string
---@return bench.Work
---@return fun(): number clock
local function starting(command)
  local seconds = 0
  local function work(count)
    local loop = PATHS .. LOOP:format(count * STARTS, command)
    seconds = seconds + assert(tonumber((assert(system.run("bash -c " .. system.quote(loop))))))
  end
  return work, function()
    return seconds
  end
end

---@param row { arguments: string, prints: string }
---@param settings bench.Settings
---@return bench.Line
local function measure(row, settings)
  local command = system.lua .. " bin/lexpr " .. row.arguments
  agreement.check(command, select(2, system.run(PATHS .. command)), row.prints)
  local case = { units = STARTS, clocks = {} }
  case.ours, case.clocks.ours = starting(command)
  case.rival, case.clocks.rival = starting(system.lua .. " -e ''")
  local time = timing.best({ case }, settings.effort)[1]
  local most = 2 * time.rival + 0.005
  return {
    cells = {
      "`lexpr " .. row.arguments .. "`",
      figures.time(time.ours),
      figures.time(time.rival),
      figures.time(most),
      time.ours < most and "yes" or "NO",
    },
  }
end

---@type bench.Section
return {
  name = "command",
  title = "The command's start-up",
  headings = { "Command", "Time", "Bare Lua", "Must be under", "Holds" },
  measure = measure,
  rows = {
    { name = "evaluate", arguments = "'1 + 2 * x' x=3", prints = "7" },
    { name = "view", arguments = "ast '40 + 2'", prints = "Add(Int(40), Int(2))" },
  },
}
