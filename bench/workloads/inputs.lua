-- The values of a formula's variables. The Nth variable of every formula reads the same column.

local Random = require "bench.workloads.random"

local inputs = {}

---Every value lies between these, which the generator relies on.
inputs.LOW, inputs.HIGH = 1, 9

---The rows of an ordinary batch. Longer columns repeat them.
inputs.ROWS = 16384

---@alias bench.InputKind "float"|"integer"|"mixed"

---@type table<string, number[]>
local drawn = {}

---@param kind bench.InputKind
---@param position integer
---@return number[]
local function draw(kind, position)
  local key = kind .. position
  if not drawn[key] then
    local random, list = Random.new(0, key), {}
    for row = 1, inputs.ROWS do
      -- The first row is the arguments of single calls, so it is sure to hold both types.
      local coin = row == 1 and position % 2 == 1 or row > 1 and random:float() < 0.5
      if kind == "integer" or kind == "mixed" and coin then
        list[row] = random:integer(inputs.LOW, inputs.HIGH)
      else
        list[row] = inputs.LOW + random:float() * (inputs.HIGH - inputs.LOW)
      end
    end
    drawn[key] = list
  end
  return drawn[key]
end

---@param kind bench.InputKind
---@param position integer
---@param rows integer
---@return number[]
function inputs.list(kind, position, rows)
  local values, list = draw(kind, position), {}
  for first = 1, rows, inputs.ROWS do
    table.move(values, 1, math.min(inputs.ROWS, rows - first + 1), first, list)
  end
  return list
end

---@param position integer
---@param rows integer
---@return string # the floats of `inputs.list`, packed
function inputs.bytes(position, rows)
  local bytes = ("d"):rep(inputs.ROWS):pack(table.unpack(draw("float", position)))
  return bytes:rep(rows // inputs.ROWS) .. bytes:sub(1, rows % inputs.ROWS * 8)
end

---@param kind bench.InputKind
---@param variables string[]
---@return table<string, number> env
---@return number[] arguments
function inputs.first_row(kind, variables)
  local env, arguments = {}, {}
  for position, name in ipairs(variables) do
    arguments[position] = draw(kind, position)[1]
    env[name] = arguments[position]
  end
  return env, arguments
end

---Makes each column once, however many formulas read it.
---@generic T
---@param make fun(position: integer): T
---@return fun(variables: string[]): table<string, T>, T[] # the columns by name, and in order
function inputs.shared(make)
  local made = {}
  return function(variables)
    local named, ordered = {}, {}
    for position, name in ipairs(variables) do
      made[position] = made[position] or make(position)
      named[name], ordered[position] = made[position], made[position]
    end
    return named, ordered
  end
end

return inputs
