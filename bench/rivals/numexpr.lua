-- NumExpr, in a Python process that takes turns with this one. It times itself, so the pipes
-- between the two cost it nothing.

local dialects = require "bench.workloads.dialects"
local system = require "bench.system"

local PYTHON = os.getenv("PYTHON") or "/usr/bin/python3"

local requests, replies
local seconds_worked = 0

---The size of each column that the server holds. A position and a size settle its contents.
---@type table<integer, integer>
local sizes_sent = {}

local function start()
  local pipe = os.tmpname()
  os.remove(pipe)
  assert(system.run("mkfifo " .. system.quote(pipe)))
  local command = ("%s bench/rivals/numexpr_server.py > %s"):format(PYTHON, system.quote(pipe))
  requests = assert(io.popen(command, "w"))
  replies = assert(io.open(pipe))
  os.remove(pipe)
end

---@param request string
---@param payload? string
---@return number
local function ask(request, payload)
  requests:write(request, "\n", payload or ""):flush()
  local reply = replies:read("l")
  if not reply then
    requests:close()
    requests, sizes_sent = nil, {}
    error("NumExpr stopped at: " .. request, 0)
  end
  return tonumber(reply) or (0 / 0)
end

---@type bench.PackedRival
return {
  name = "NumExpr",

  missing = function()
    if not requests then
      if not system.run(PYTHON .. " -c 'import numexpr'") then
        return "needs python3-numexpr"
      end
      start()
    end
  end,

  bind = function(formula, columns)
    for position, bytes in ipairs(columns) do
      if sizes_sent[position] ~= #bytes then
        ask(("column %d %d"):format(position, #bytes), bytes)
        sizes_sent[position] = #bytes
      end
    end
    local text = dialects.spell_in_floats(formula, dialects.numexpr)
    local number = ask(("compile %d %s"):format(#columns, text))
    local function work(count)
      seconds_worked = seconds_worked + ask(("run %d %d"):format(number, count))
    end
    return work, function(row)
      return ask("result " .. row)
    end
  end,

  clock = function()
    return seconds_worked
  end,
}
