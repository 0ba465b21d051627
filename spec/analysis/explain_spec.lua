local expect = require "spec.support.expect"
local explain = require "expr.explain"
local expr = require "expr"
local node = require "spec.support.node"

local ENV = {
  user = { age = 16, country = "US", password = "secret" },
  items = { { qty = 2 }, { qty = 0 } },
  n = 3,
}

local function reports(source, wanted)
  local _, report, detail = explain(assert(expr.parse(source)), ENV)
  assert.equal(wanted, detail and detail.report or report)
end

describe("explain", function()
  it("gives the value beside the report", function()
    assert.same({ false, "n > 5 → false\n  n → 3" }, { explain(expr.parse "n > 5", ENV) })
    assert.same({ nil, "null → null" }, { explain(expr.parse "null") })
  end)

  it("shows why a rule was false, and none of the data that it did not read", function()
    reports(
      "n > 0 and (user.age >= 18 or user.country not in ['US']) and user.paid",
      [[
n > 0 and (user.age >= 18 or user.country not in ["US"]) and user.paid → false
  n > 0 → true
    n → 3
  user.age >= 18 or user.country not in ["US"] → false
    user.age >= 18 → false
      user.age → 16
    user.country not in ["US"] → false
      user.country → "US"
  user.paid → not evaluated]]
    )
  end)

  it("shows bindings, and the branch that was taken", function()
    reports(
      "let m = n * 2; m < 5 ? -n : m < 9 ? m : 0",
      [[
let m = n * 2; m < 5 ? -n : m < 9 ? m : 0 → 6
  let m = n * 2 → 6
    n → 3
  m < 5 ? -n : m < 9 ? m : 0 → 6
    m < 5 → false
      m → 6
    -n → not evaluated
    m < 9 → true
      m → 6
    m → 6]]
    )
  end)

  it("shows the value that a return gave", function()
    reports("return n; 1", "return n; 1 → 3\n  n → 3")
  end)

  it("shows the first values and the last of a part that ran many times", function()
    reports(
      "all(range(1, 1000), k => k < 9)",
      [[
all(range(1, 1000), k => k < 9) → false
  range(1, 1000) → a list of length 1000
  k < 9 → true, true, true, true, …, false (9 times)
    k → 1, 2, 3, 4, …, 9 (9 times)]]
    )
  end)

  it("gives eval's error, with the report up to it", function()
    local tree = expr.parse "n + 6 / (n - 3)"
    local detail = expect.failure("division_by_zero", explain(tree, ENV))
    assert.equal(tree.right, detail.node)
    assert.matches("\n  6 / (n - 3) → error: division by zero", detail.report, 1, true)
    assert.matches("\n    n - 3 → 0\n", detail.report, 1, true)
    expect.failure("type", explain(expr.parse "n", ENV, { expect = "boolean" }))
  end)

  it("runs host functions once, and still calls the host's trace", function()
    local tree, calls, traced = expr.parse "next() + next()", 0, {}
    local function count()
      calls = calls + 1
      return calls
    end
    local value, report = explain(tree, nil, {
      functions = { next = count },
      trace = function(part, taken)
        traced[part] = taken
      end,
    })
    assert.same({ 3, 2 }, { value, calls })
    assert.equal("next() + next() → 3\n  next() → 1\n  next() → 2", report)
    assert.same({ 1, 2, 3 }, { traced[tree.left], traced[tree.right], traced[tree] })
  end)

  it("keeps apart the uses of a shared node", function()
    local shared = node.name "b"
    local _, report = explain(node.binary("or", shared, shared), { b = true })
    assert.equal("b or b → true\n  b → true\n  b → not evaluated", report)
  end)

  it("keeps each line short and printable, whatever the data", function()
    local cycle = {}
    cycle.self = cycle
    local env = { s = "\27[2J\n\255", long = ("é"):rep(100000), cycle = cycle }
    local source = "[len(long), s == '', len(cycle)] == [n" .. (" + n"):rep(200) .. "]"
    local _, report, detail = explain(expr.parse("let n = 1; " .. source), env)
    assert.is_nil(detail)
    for line in report:gmatch "[^\n]+" do
      assert.is_true(utf8.len(line) < 200 and not line:find "%c", line)
    end
    assert.matches("cycle → a record", report, 1, true)
  end)
end)
