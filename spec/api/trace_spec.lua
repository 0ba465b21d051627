local expect = require "spec.support.expect"
local expr = require "expr"

-- Evaluates the source's tree, and gives "text = value" for each node traced, in order.
local function steps(source, env)
  local seen = {}
  local function trace(node, value)
    seen[#seen + 1] = source:sub(node.pos, node.last) .. " = " .. expr.inspect(value)
  end
  expr.eval(expr.parse(source, { positions = true }), env, { trace = trace })
  return seen
end

describe("the option trace", function()
  it("sees each node after its children, constant or not", function()
    assert.same(
      { "1 = 1", "2 = 2", "1 + 2 = 3", "x = 0.5", "(1 + 2) * x = 1.5" },
      steps("(1 + 2) * x", { x = 0.5 })
    )
  end)

  it("is given the host's own nodes, and nil for null", function()
    local tree, seen = expr.parse "null", nil
    expr.eval(tree, nil, {
      trace = function(...)
        seen = table.pack(...)
      end,
    })
    assert.equal(tree, seen[1])
    assert.same({ n = 2, tree }, seen)
  end)

  it("does not see what is not evaluated", function()
    assert.same({ "false = false", "false and 1 / 0 = false" }, steps "false and 1 / 0")
    assert.same({ "true = true", "1 = 1", "true ? 1 : 2 = 1" }, steps "true ? 1 : 2")
    assert.same({ "2 = 2", "1 = 1", "2 < 1 < 3 = false" }, steps "2 < 1 < 3")
  end)

  it("sees the value of a condition that decides a branch", function()
    assert.same(
      { "1 = 1", "2 = 2", "1 > 2 = false", "not 1 > 2 = true", "3 = 3", "not 1 > 2 ? 3 : 4 = 3" },
      steps "not 1 > 2 ? 3 : 4"
    )
  end)

  it("sees a function's body in each call, but no function or called name", function()
    assert.same(
      { "l = [1, 2]", "x = 1", "x = 2", "map(l, x => x) = [1, 2]" },
      steps("map(l, x => x)", { l = { 1, 2 } })
    )
    assert.same({ "len([x => x]) = 1" }, steps "len([x => x])")
  end)

  it("sees the nodes before an error, and not the one that failed", function()
    assert.same({ "1 = 1", "0 = 0" }, steps "1 / 0 + 2")
    assert.same({ "1e308 = 1e308", "10 = 10" }, steps "1e308 * 10 + 2")
  end)

  it("cannot change a value by what it returns", function()
    expect.value(3, expr.eval(expr.parse "1 + 2", nil, { trace = type }))
  end)

  it("gives a host error where it raises", function()
    local tree = expr.parse "1"
    assert.equal(tree, expect.failure("host", expr.eval(tree, nil, { trace = error })).cause)
  end)

  it("may change the tree under way, to no effect", function()
    local tree = expr.parse "'a' .. 'b' .. 'c'"
    local function trace()
      tree.op, tree.left, tree.right = nil, nil, nil
      collectgarbage()
    end
    expect.value("abc", expr.eval(tree, nil, { trace = trace }))
  end)
end)
