-- For each operator, built-in and path step, finds the operands that make its steps slowest, by
-- trying all combinations on a small budget. A new built-in or operator is swept unasked.
local data = require "bench.worst_cases.data"
local endless = require "bench.worst_cases.endless"
local expr = require "expr"

local TRIAL_SHARE = 1 / 500

-- stylua: ignore
local OPERANDS = {
  "1", "-1", "100", "-9223372036854775807", "0.7", "1.0000001", "2.675", "700.5", "16777215.3",
  "1.7e308", "1.2345678901234567e-300", "1.2345e-311", "true", "null",
  '"a"', '"01"', '"w7"', '"*0?1?0?1?2"', '"1.2345678901234567e-300"', '"1e-320"',
  "letters", "coin_tosses", "scripts", "sigmas", "spaces", "stray_bytes", "long_numeral",
  "[]", "[1]", "{a: 1}", "integers", "floats", "tiny_floats", "close_floats", "mixed", "words",
  "flags", "empties", "pairs_of", "objects", "fields", "long_keys", "column", "proxy_list",
  "proxy_record", "x => x", "x => true", "(t, x) => x",
}
local THIRD_OPERANDS = { "1", "1.2345e-311", '"a"' }
local CHOICES = { OPERANDS, OPERANDS, THIRD_OPERANDS }
local NAMES = { "a", "b", "c" }

---Calls `visit` with each way to bind the first `count` names, as `let` statements.
local function each_setup(count, visit, setup)
  if count == 0 then
    return visit(setup)
  end
  for _, operand in ipairs(CHOICES[count]) do
    local binding = ("let %s = %s"):format(NAMES[count], operand)
    each_setup(count - 1, visit, setup and binding .. "; " .. setup or binding)
  end
end

local function slowest(form, count)
  local env = data.env_for("ticks " .. table.concat(OPERANDS, " "))
  local options = data.options({
    steps = math.floor(expr.limits.steps * TRIAL_SHARE),
    memory = math.floor(expr.limits.memory * TRIAL_SHARE),
  }, env)
  local function time(setup)
    local source, started = endless(form, setup), os.clock()
    local _, _, detail = expr.eval(source, env, options)
    return detail and detail.code == "limit" and os.clock() - started or 0
  end
  local most, worst = 0, nil
  each_setup(count, function(setup)
    -- A record must stand three times, since the collector may have run during one.
    local seconds = time(setup)
    seconds = seconds > most and math.min(seconds, time(setup), time(setup)) or 0
    if seconds > most then
      most, worst = seconds, setup
    end
  end)
  return endless(form, (assert(worst, "no operands suit it"))), worst
end

---@type bench.WorstCase[]
local cases = {}

local function sweep(form, count)
  local function make()
    return slowest(form, count)
  end
  cases[#cases + 1] = { name = form, make = make }
end

for _, operator in pairs(expr.operators) do
  sweep(
    (operator.operands == 2 and "a %s b" or "%s a"):format(operator.spelling),
    operator.operands
  )
end
for name, builtin in pairs(expr.builtins) do
  for count = builtin.min_args, builtin.max_args or 2 do
    sweep(("%s(%s)"):format(name, table.concat(NAMES, ", ", 1, count)), count)
  end
end
for _, form in ipairs { "a[b]", "a[b] ?? 0", "[a] == [b]", "a(b)" } do
  sweep(form, 2)
end
for _, form in ipairs { "a?.absent", "host(a)", "host([a])", 'a in ["a", "b"]', "a in [1, 2]" } do
  sweep(form, 1)
end

-- Each process must number them alike.
table.sort(cases, function(a, b)
  return a.name < b.name
end)
return cases
