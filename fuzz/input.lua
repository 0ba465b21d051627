-- A fuzzer's input is a header and a body. The header seeds `math.random`, which then chooses the
-- options and the data, so that they stay the same while the body is mutated.
local expr = require "expr"

local input = {}

local HEADER = "<I2"
local HEADER_BYTES = string.packsize(HEADER)

-- The block kernel runs only what no row could take past a limit: with these, 200 nodes.
local LIMITS = { source = 1 << 13, nodes = 600, depth = 40, calls = 30, steps = 1e5, memory = 1e5 }

-- None keeps any state, so every way of evaluating gets the same answers.
input.FUNCTIONS = {
  first = function(value)
    return value
  end,
  pack = table.pack,
  refuse = function()
    return nil, "refused"
  end,
  raise = error,
  yield = coroutine.yield,
  collect = function(value)
    collectgarbage()
    return value
  end,
  again = function(value)
    return expr.eval("x * 2 + 1", { x = value })
  end,
}

---@param odds integer
---@param value any
---@return any value or, but for one time in `odds`, nil
local function rarely(odds, value)
  return math.random(odds) == 1 and value or nil
end

---@return expr.Limits
local function choose_limits()
  local limits = {}
  for _, name in ipairs { "source", "nodes", "depth", "calls", "steps", "memory" } do
    limits[name] = rarely(40, math.random(0, 1 << math.random(10))) or LIMITS[name]
  end
  return limits
end

---@param seed integer
---@param body string
---@return string
function input.join(seed, body)
  return HEADER:pack(seed % (1 << 8 * HEADER_BYTES)) .. body
end

---@param bytes string
---@return string body, expr.Options options
function input.open(bytes)
  math.randomseed((HEADER:unpack(bytes .. ("\0"):rep(HEADER_BYTES))))
  return bytes:sub(HEADER_BYTES + 1),
    {
      ieee = rarely(3, true),
      truthy = rarely(5, true),
      missing = rarely(6, "null"),
      expect = rarely(10, rarely(2, "number") or rarely(2, "boolean") or "list"),
      functions = rarely(20, { abs = input.FUNCTIONS.first }) or input.FUNCTIONS,
      limits = choose_limits(),
      vector_bits = ({ 0, 128, 256, 512 })[math.random(4)],
    }
end

return input
