-- An evaluator for arithmetic in plain Lua. A post-order walk meets the operands before their
-- operator, so one stack of values is all that it needs.
local expr = require "expr"
local tree = require "expr.tree"

-- stylua: ignore
local OPERATIONS = {
  neg = function(a) return -a end,
  plus = function(a, b) return a + b end,
  minus = function(a, b) return a - b end,
  multiply = function(a, b) return a * b end,
  divide = function(a, b) return a / b end,
  floor_divide = function(a, b) return a // b end,
  modulo = function(a, b) return a % b end,
  power = function(a, b) return a ^ b end,
}
local DIVISIONS = { divide = true, floor_divide = true, modulo = true }

---Lua's arithmetic, but with an error where Lua would wrap around or give an infinity or NaN.
---@param op string
---@param a number
---@param b? number
---@return number? value, string? code
local function apply(op, a, b)
  if DIVISIONS[op] and b == 0 or op == "power" and a == 0 and b < 0 then
    return nil, "division_by_zero"
  end
  local value = OPERATIONS[op](a, b)
  -- An integer that has wrapped around is at least 2^64 away from the same result in floats.
  local drift = math.abs(OPERATIONS[op](a * 1.0, b) - value)
  if math.abs(value) == math.huge or drift > 2 ^ 63 then
    return nil, "overflow"
  elseif value ~= value then
    return nil, "domain"
  end
  return value
end

---@param root expr.Node
---@param env table<string, number> finite numbers
---@return number? value, string? code
local function evaluate(root, env)
  local stack = {}
  for node in tree.walk(root, "post") do
    local value, code
    if node.kind == "number" then
      value = node.value
    elseif node.kind == "name" then
      value, code = env[node.name] or expr.constants[node.name], "unknown_name"
    elseif node.kind == "neg" then
      value, code = apply("neg", table.remove(stack))
    elseif node.kind == "binary" and OPERATIONS[node.op] then
      local right = table.remove(stack)
      value, code = apply(node.op, table.remove(stack), right)
    else
      code = "not_arithmetic"
    end
    if not value then
      return nil, code
    end
    table.insert(stack, value)
  end
  return stack[1]
end

if not ... then -- run as a script
  for _, source in ipairs { "(1.0 + 2.0) * 3.0", "8 - x - 2", "1 / (x - 3)" } do
    local value, code = evaluate(assert(expr.parse(source)), { x = 3 })
    print(source .. " gives " .. (value or code))
  end
end

return evaluate
