local count_operations = require "examples.count_operations"
local evaluate = require "examples.evaluator"
local expr = require "expr"
local identical = require "spec.support.identical"
local random_tree = require "spec.support.random_tree"
local run_here = require "spec.support.run_here"

describe("an example run as a script", function()
  for name, output in pairs {
    count_operations = "^6 operations: {minus: 1, multiply: 3, neg: 1, plus: 1}\n$",
    evaluator = "gives 9.0\n.* gives 3\n.* gives division_by_zero\n$",
    spreadsheet = "^{A1: 50.0, B1: 40, B2: 10.0}\ncircular reference: B1 %-> C1 %-> B1\n$",
    sql_where = '^WHERE %(%?1 <= "age"%) AND .*\nno column or exact SQL for age / 2\n$',
    template = "^Dear Ada, that's 7.00 €.\n2:4: .*name",
  } do
    it("shows " .. name .. " at work", function()
      assert.matches(output, (run_here("lua5.4 examples/" .. name .. ".lua")))
    end)
  end
end)

describe("examples/count_operations", function()
  it("counts operators wherever they are, and each link of a chain", function()
    local counts, total = count_operations(expr.parse "f(x => not 0 < x < 1 + 2 + 3)")
    assert.same({ ["not"] = 1, less = 2, plus = 2 }, counts)
    assert.equal(5, total)
  end)
end)

describe("examples/evaluator", function()
  it("gives the bits or the error code that expr.eval gives", function()
    -- stylua: ignore
    local arithmetic = { n = {
      leaves = {
        "x", "y", "pi", "0", "1", "-1", "2", "7", "0.0", "0.5", "2.5", "1e308", "3037000500",
        "9223372036854775807", "-9223372036854775807 - 1",
      },
      "-$n", "$n + $n", "$n - $n", "$n * $n", "$n / $n", "$n // $n", "$n % $n", "$n ^ $n",
    } }
    local random, outcomes = random_tree.new(7), {}
    for i = 1, 5000 do
      local root, source = random:derive(arithmetic, "n", i % 3 + 1)
      local env = { x = random:env().x, y = i % 10 > 0 and -3 or nil }
      local wanted, _, detail = expr.eval(root, env)
      local value, code = evaluate(root, env)
      assert(identical(wanted, value) and code == (detail and detail.code), source)
      outcomes[code or math.type(value)] = true
    end
    for _, outcome in ipairs {
      "integer",
      "float",
      "overflow",
      "domain",
      "division_by_zero",
      "unknown_name",
    } do
      assert.is_true(outcomes[outcome], outcome)
    end
  end)

  it("says so where a tree is not arithmetic", function()
    assert.same({ nil, "not_arithmetic" }, { evaluate(expr.parse "1 < 2", {}) })
  end)

  it("takes a sum of 100,000 terms #large", function()
    assert.equal(100000, evaluate(expr.parse("1" .. ("+1"):rep(99999)), {}))
  end)
end)
