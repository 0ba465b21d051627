-- Random formulas against Lua's own arithmetic, bit for bit.
local cases = require "spec.support.cases"
local expr = require "expr"
local numbers = require "spec.support.edge_numbers"
local random_tree = require "spec.support.random_tree"
local show = require "spec.support.show"

local spellings = { "+", "+", "-", "-", "*", "*", "/", "//", "%", "^" }
local names = { "abs", "floor", "ceil", "sqrt", "exp", "sin", "cos", "atan" }
local leaves = { "x", "y", "z", "x", "y", "z", "1", "2", "3", "7", "0.5", "2.0", "0.1", "1e3" }

-- Text that is both Lua and ours. Few operands are bracketed, so precedence is compared as well.
local function formula(random, depth)
  local choice = random:integer(1, 10)
  if depth == 0 or choice == 1 then
    return random:pick(leaves)
  end
  local operand = formula(random, depth - 1)
  if choice == 2 then
    return "- " .. operand
  elseif choice == 3 then
    return ("%s(%s)"):format(random:pick(names), operand)
  end
  local shape = choice <= 6 and "(%s %s %s)" or "%s %s %s"
  return shape:format(operand, random:pick(spellings), formula(random, depth - 1))
end

local function by_lua(source, env)
  return load(
    "return " .. source,
    "formula",
    "t",
    setmetatable({}, {
      __index = function(_, name)
        return env[name] or math[name]
      end,
    })
  )()
end

local function is_finite(number)
  return number - number == 0
end

-- One operation by Lua, raising the code of the error that the language gives in its place.
local function checked(operation, a, b)
  if (operation:find "[/%%]" and b == 0) or (operation == "a ^ b" and a == 0 and b < 0) then
    error("division_by_zero", 0)
  end
  local result = by_lua(operation, { a = a, b = b })
  if math.type(result) == "integer" then
    -- An integer that wrapped around is 2^64 or more from the same operation on floats.
    local rough = operation:find "%%" and result or by_lua(operation, { a = a + 0.0, b = b + 0.0 })
    if math.abs(rough - (result + 0.0)) > 2.0 ^ 63 then
      error("overflow", 0)
    end
  elseif result ~= result and a == a and b == b then
    error("domain", 0)
  elseif math.abs(result) == math.huge and is_finite(a) and is_finite(b) then
    error("overflow", 0)
  end
  return result
end

local function walk(node, env)
  if node.kind == "binary" then
    local operation = ("a %s b"):format(expr.operators[node.op].spelling)
    return checked(operation, walk(node.left, env), walk(node.right, env))
  elseif node.kind == "neg" then
    return checked("-a", walk(node.operand, env), 0)
  elseif node.kind == "call" then
    return checked(node.callee.name .. "(a)", walk(node.args[1], env), 0)
  end
  return node.value or env[node.name]
end

local function variables(random, families)
  local env = {}
  for _, name in ipairs { "x", "y", "z" } do
    env[name] = random:pick(numbers[random:pick(families)])
  end
  return env
end

local function check(case)
  local fault = cases.fault(case)
  assert.is_nil(fault and ("%s with %s %s"):format(case[1], show(case.env), fault))
end

describe("a random formula, in every way of evaluating, #large", function()
  for seed, families in ipairs {
    { "floats" },
    { "integers", "floats" },
    { "integers", "huge_integers" },
    { "integers", "floats", "huge_integers", "extreme_floats", "not_finite" },
  } do
    it("has Lua's value or the first error, over " .. table.concat(families, ", "), function()
      local random, values, rounds = random_tree.new(seed), 0, 1000
      for _ = 1, rounds do
        local source, env = formula(random, random:integer(1, 4)), variables(random, families)
        local has_value, code = pcall(walk, expr.parse(source), env)
        if has_value then
          values = values + 1
          check { source, by_lua(source, env), env = env }
        else
          check { source, error = code, env = env }
        end
      end
      assert.is_true(values > rounds / 2 and values < rounds, "too few values, or no errors")
    end)
  end

  it("has Lua's value with ieee, where no integer is involved", function()
    local random = random_tree.new(5)
    for _ = 1, 1000 do
      local source = formula(random, random:integer(1, 4))
      source = source:gsub("%f[%w.](%d)%f[^%w.]", "%1.0"):gsub("floor", "tan"):gsub("ceil", "log")
      local env = variables(random, { "floats", "extreme_floats", "not_finite" })
      check { source, by_lua(source, env), env = env, options = { ieee = true } }
    end
  end)
end)
