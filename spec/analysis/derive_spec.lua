local algebra = require "expr.algebra"
local expect = require "spec.support.expect"
local expr = require "expr"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"

local function derive(source, options)
  return algebra.derive(assert(expr.parse(source, { positions = true })), "x", options)
end

-- The slope between two points close to x, or nil where either has no value.
local function difference(tree, x, step)
  local after = expr.eval(tree, { x = x + step, y = 0.7 })
  local before = expr.eval(tree, { x = x - step, y = 0.7 })
  return after and before and (after - before) / (2 * step)
end

local function is_near(a, b, tolerance)
  return math.abs(a - b) <= tolerance * (1 + math.abs(a))
end

-- Whether the derivative could be compared at x: two step sizes agree, so no jump or pole is near.
local function compare(tree, source, x)
  local wide, narrow = difference(tree, x, 1e-4), difference(tree, x, 1e-6)
  local value = expr.eval(tree, { x = x, y = 0.7 })
  if not (value and wide and narrow and math.abs(value) < 1e3 and is_near(wide, narrow, 1e-6)) then
    return false
  end
  local text = assert(render.source(assert(algebra.derive(tree, "x"))))
  local slope = expr.eval(text, { x = x, y = 0.7 })
  assert.is_true(not slope or is_near(slope, narrow, 1e-5), source .. "  gave  " .. text)
  return slope ~= nil
end

describe("derive", function()
  for _, row in ipairs {
    { "5", "0" },
    { "x", "1" },
    { "3 * x + y", "3" },
    { "x ^ 2", "2 * x" },
    { "3 * x ^ 2 - x / 4", "6 * x - 0.25" },
    { "x ^ 3", "3 * x ^ 2" },
    { "x ^ 0", "0" },
    { "1 / x", "-(1 / x ^ 2)" },
    { "sin(2 * x)", "2 * cos(2 * x)" },
    { "x.COS()", "-sin(x)" },
    { "1 / (1 + exp(-x))", "exp(-x) / (1 + exp(-x)) ^ 2" },
    { "ln(x)", "1 / x" },
    { "x * floor(y) + user.rate + tax(y)", "floor(y)" },
    { "x < 0 ? -x : x ^ 2", "x < 0 ? -1 : 2 * x" },
    { "x > 1 ? 2 : 3", "0" },
    { "rate ?? x", "rate == null ? 1 : 0" },
    { "let y = x ^ 2; y * dy", "let dy_ = 2 * x; let y = x ^ 2; dy_ * dy" },
    { "let x = 2; x * x", "0" },
    { "let big = x > 9; big ? x : 0", "let big = x > 9; big ? 1 : 0" },
    { "if (x < 0) { return 5 }; 2 * x", "if (x < 0) { return 0 }; 2" },
    { "x * sum(map(l, x => x))", "sum(map(l, x => x))" },
    { "x * 4000000000 * 4000000000", "16e18" },
  } do
    it(row[1] .. "  gives  " .. row[2], function()
      assert.equal(render.source(expr.parse(row[2])), render.source(assert(derive(row[1]))))
    end)
  end

  for source, blamed in pairs {
    ["1 + floor(x)"] = "1:5: cannot differentiate 'floor'",
    ["2 * abs(x)"] = "1:5: cannot differentiate 'abs'",
    ["tax(x)"] = "1:1: cannot differentiate 'tax'",
    ["x > 1"] = "1:3: cannot differentiate '>'",
    ["'text'"] = "1:1: cannot differentiate this string",
    ["l[x]"] = "cannot differentiate this index",
    ["let f = t => t * x; f(2)"] = "1:21: cannot differentiate 'f'",
    ["let sin = t => t; sin(x)"] = "cannot differentiate 'sin'",
    ["let cos = 2; sin(x)"] = "needs the built-in 'cos'",
    ["1 + if (y > 0) { return x } else { 2 }"] = "'return'",
    ["if (if (y > 0) { return x }) { 1 } else { 2 }"] = "'return'",
  } do
    it("refuses " .. source, function()
      local _, message = expect.failure("domain", derive(source))
      assert.matches(blamed, message, 1, true)
    end)
  end

  it("does not take a host's function for the built-in that it replaces", function()
    expect.failure("domain", derive("sin(x)", { functions = { Sin = print } }))
    expect.failure("domain", derive("sin(x)", { functions = { cos = print } }))
  end)

  it("knows every built-in of the group Floats, in each of its arguments", function()
    for name, builtin in pairs(expr.builtins) do
      for count = builtin.min_args, builtin.group == "Floats" and builtin.max_args or 0 do
        for _, args in ipairs(count == 1 and { "x * x" } or { "x * x, y", "y, x * x" }) do
          local source = ("%s(%s)"):format(name, args)
          assert.is_true(
            compare(expr.parse(source), source, name == "acosh" and 1.3 or 0.6),
            source
          )
        end
      end
    end
  end)

  it("agrees with finite differences on random formulas", function()
    -- stylua: ignore
    local grammar = { n = {
      leaves = { "x", "x", "x", "y", "0", "1", "2", "0.5", "-1", "pi" },
      "$n + $n", "$n - $n", "$n * $n", "$n * $n", "$n / $n", "$n ^ $n", "$n ^ 3", "-$n", "$n % 1.7",
      "5.3 % $n", "$n // 1.7", "sin($n)", "cos($n)", "tan($n)", "exp($n)", "sqrt($n)", "$n.atan()",
      "log($n, $n)", "hypot($n, $n)", "atan2($n, $n)", "lerp($n, $n, $n)", "sum($n, $n, $n)",
      "[$n, $n].avg()", "float($n)", "$n < 0.33 ? $n : $n", "(if ($n > 0.33) { $n }) ?? $n",
      "if (true) { let y = $n; let x = $n; $n }",
    } }
    local random, compared = random_tree.new(41), 0
    for _ = 1, 1200 do
      local tree, source = random:derive(grammar, "n", 3)
      compared = compared
        + (compare(tree, source, random:integer(-200, 300) / 101 + 0.003) and 1 or 0)
    end
    assert.is_true(compared > 700, compared)
  end)
end)
