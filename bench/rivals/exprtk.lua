-- ExprTk, row by row, through the module in exprtk.cpp.

local dialects = require "bench.workloads.dialects"
local native = require "bench.rivals.native"
local system = require "bench.system"
local timing = require "bench.timing"

---A rival over packed columns. `bind` compiles a formula for the columns' bytes, and gives the work
---of evaluating every row into a buffer made beforehand, and a reader of that buffer.
---@class bench.PackedRival
---@field name string
---@field missing fun(): string?
---@field bind fun(formula: bench.Formula, columns: string[]): bench.Work, fun(row: integer): number
---@field clock? fun(): number
local exprtk = { name = "ExprTk" }

local FILE = "exprtk.cpp"
local include = os.getenv("EXPRTK_INCLUDE") or ""
local compiler = (os.getenv("CXX") or "c++")
  .. " -DNDEBUG"
  .. (include ~= "" and " -I" .. system.quote(include) or "")

local bind

function exprtk.missing()
  if bind then
    return nil
  end
  local source = assert(system.read("bench/rivals/" .. FILE))
  if not native.is_built(FILE, source) then
    if not system.run(("echo '#include <exprtk.hpp>' | %s -x c++ -M -"):format(compiler)) then
      return "needs c++ and exprtk.hpp (set EXPRTK_INCLUDE)"
    end
    io.stderr:write("Compiling ExprTk, once. This takes a minute or two.\n")
  end
  bind = native.load(FILE, source, compiler)
end

function exprtk.bind(formula, columns)
  local job = bind(dialects.spell_in_floats(formula, dialects.exprtk), columns)
  return timing.calls(job.run, job), function(row)
    return job:result(row)
  end
end

return exprtk
