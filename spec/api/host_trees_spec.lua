local expect = require "spec.support.expect"
local expr = require "expr"
local node = require "spec.support.node"
local with = require "spec.support.with"

local binary, one, x = node.binary, node.number(1), node.name "x"

local function batch(tree)
  return expr.batch(tree, { x = { 1 } })
end

local takers = { expr.eval, expr.compile, expr.disassemble, batch }

local function grow(levels, wrap)
  local tree = one
  for _ = 1, levels do
    tree = wrap(tree)
  end
  return tree
end

local function doubled(tree)
  return binary("plus", tree, tree)
end

describe("a tree that the host built", function()
  it("may have extra fields", function()
    local tree = with(binary("plus", one, one), { note = print, operand = "x" })
    tree.parent = tree
    expect.value(2, expr.eval(tree))
  end)

  it("may hold numbers that text cannot spell", function()
    expect.value(4.0, expr.eval(binary("power", node.number(-2), node.number(2))))
    for _, number in ipairs { math.mininteger, -0.0, math.huge, 0 / 0 } do
      expect.value(number, expr.eval(binary("multiply", node.number(number), one)))
    end
  end)

  it("may use a block as an operand", function()
    local block = { kind = "block", statements = { { kind = "let", name = "x", value = one }, x } }
    expect.value(11, expr.eval(binary("plus", block, x), { x = 10 }))
  end)

  it("takes a block of one expression for that expression", function()
    local function alone(expression)
      return { kind = "block", statements = { expression } }
    end
    local call = { kind = "call", callee = alone(node.name "abs"), args = { node.number(-2) } }
    expect.value(2, expr.eval(call))
    expect.value(1, expr.eval(binary("coalesce", alone(x), one)))
  end)

  it("is not changed by being used", function()
    local source = "let f = n => n * 2; [f(x), {a: 1 + 2}.a]"
    local tree = expr.parse(source)
    expect.value({ 2, 3 }, expr.eval(tree, { x = 1 }))
    assert.same(expr.parse(source), tree)
  end)

  local function chain(ops, ...)
    return { kind = "chain", ops = ops, operands = { ... } }
  end

  for what, tree in pairs {
    ["an unknown kind"] = { kind = "sum" },
    ["a kind that is no string"] = { kind = 1 },
    ["a number without a value"] = { kind = "number" },
    ["a number in a string"] = node.number "1",
    ["a string that is a number"] = node.string(1),
    ["a string that is not UTF-8"] = node.string "\xff",
    ["a boolean that is a number"] = { kind = "boolean", value = 0 },
    ["a name in the wrong field"] = { kind = "name", value = "x" },
    ["an empty name"] = node.name "",
    ["a name on two lines"] = node.name "a\nb",
    ["a missing operand"] = { kind = "neg" },
    ["a missing right side"] = binary("plus", one),
    ["a bare value for a child"] = binary("plus", 1, one),
    ["a child without a kind"] = binary("plus", one, {}),
    ["an operator's spelling"] = binary("+", one, one),
    ["a token that is no operator"] = binary("comma", one, one),
    ["a prefix operator between operands"] = binary("not", one, one),
    ["a chain of two"] = chain({ "less" }, one, one),
    ["a chain with too few operators"] = chain({ "less" }, one, one, one),
    ["a chain with too many operators"] = chain({ "less", "less", "less" }, one, one, one),
    ["a chain of sums"] = chain({ "plus", "plus" }, one, one, one),
    ["a chain that turns around"] = chain({ "less", "greater" }, one, one, one),
    ["an if without a consequent"] = { kind = "if", condition = x },
    ["an alternative that is no node"] = {
      kind = "if",
      condition = x,
      consequent = x,
      alternative = 1,
    },
    ["a bare key"] = { kind = "index", object = x, key = "a" },
    ["a flag that is no boolean"] = { kind = "index", object = x, key = one, optional = "yes" },
    ["a bare callee"] = { kind = "call", callee = "abs", args = { one } },
    ["a call without args"] = { kind = "call", callee = x },
    ["a method without an object"] = with(node.call "abs", { method = true }),
    ["a method that is no name"] = { kind = "call", callee = one, args = { x }, method = true },
    ["an optional call that is no method"] = with(node.call("abs", one), { optional = true }),
    ["items that are no list"] = { kind = "list", items = "none" },
    ["a node for a list of them"] = { kind = "list", items = one },
    ["an item that is no node"] = { kind = "list", items = { one, false } },
    ["more keys than values"] = { kind = "record", keys = { "a", "b" }, values = { one } },
    ["more values than keys"] = { kind = "record", keys = {}, values = { one } },
    ["a key that is no string"] = { kind = "record", keys = { 1 }, values = { one } },
    ["keys that are no list"] = { kind = "record", keys = "a", values = { one } },
    ["a repeated key"] = { kind = "record", keys = { "a", "a" }, values = { one, one } },
    ["a parameter that is a node"] = { kind = "function", params = { x }, body = one },
    ["a repeated parameter"] = { kind = "function", params = { "a", "a" }, body = one },
    ["a let without a name"] = { kind = "block", statements = { { kind = "let", value = one } } },
    ["a let as an operand"] = binary("plus", { kind = "let", name = "a", value = one }, one),
    ["a return without a value"] = { kind = "block", statements = { { kind = "return" } } },
  } do
    it("is refused for " .. what, function()
      local unreached = binary("and", { kind = "boolean", value = false }, tree)
      for _, take in ipairs(takers) do
        expect.failure("invalid_tree", take(tree))
        expect.failure("invalid_tree", take(unreached))
      end
    end)
  end

  it("is refused with the node and the field at fault", function()
    local bad = binary("plus", one)
    local detail, message = expect.failure("invalid_tree", expr.eval(node.call("abs", bad)))
    assert.equal(bad, detail.node)
    assert.matches("right", message)
  end)

  it("ends at a limit where it is cyclic, through any edge #large", function()
    local left, right, otherwise, path, list =
      binary("plus", nil, one),
      binary("plus", one),
      { kind = "if", condition = x, consequent = x },
      { kind = "index", key = one },
      { kind = "list" }
    left.left, right.right, otherwise.alternative = left, right, otherwise
    path.object, list.items = path, { list }
    for _, tree in ipairs { left, right, otherwise, path, list } do
      expect.failure("limit", expr.eval(tree))
    end
  end)

  it("counts a shared node at each use", function()
    local tree = grow(3, doubled)
    expect.value(8, expr.eval(tree, nil, { limits = { nodes = 15 } }))
    local detail = expect.failure("limit", expr.eval(tree, nil, { limits = { nodes = 14 } }))
    assert.equal("nodes", detail.name)
    assert.equal("nodes", expect.failure("limit", expr.eval(grow(60, doubled))).name)
  end)

  it("counts its names and strings against the source limit at each use", function()
    local tree, env = doubled(node.name "price"), { price = 1 }
    expect.value(2, expr.eval(tree, env, { limits = { source = 10 } }))
    local detail = expect.failure("limit", expr.eval(tree, env, { limits = { source = 9 } }))
    assert.equal("source", detail.name)
  end)

  it("may be deep on its free edges only #large", function()
    local function leftward(tree)
      return binary("plus", tree, one)
    end
    local function rightward(tree)
      return binary("plus", one, tree)
    end
    local function base(tree)
      return binary("power", tree, one)
    end
    expect.value(90001, expr.eval(grow(90000, leftward)))
    expect.value(200, expr.eval(grow(199, rightward)))
    assert.equal("depth", expect.failure("limit", expr.eval(grow(201, rightward))).name)
    assert.equal("depth", expect.failure("limit", expr.eval(grow(201, base))).name)
    expect.failure("limit", expr.eval(grow(5000, rightward), nil, { limits = { depth = 1e6 } }))
  end)

  -- A failure reads the tree again to find the table to blame, above whatever the run left on the
  -- stack. The levels move a call past the end of the room: `make test-sanitized` checks each push.
  it("blames the right node at any depth, when the run has filled the stack", function()
    local env = { a = {}, b = {} }
    env.a.next, env.b.next = env.a, env.b
    for negations = 0, 6 do
      for sums = 0, 4 do
        local source = ("-"):rep(negations) .. "(abs(a == b)" .. (" + 1"):rep(sums) .. ")"
        local detail = expect.failure("limit", expr.eval(expr.parse(source), env))
        assert.same(expr.parse "a == b", detail.node)
      end
    end
  end)
end)
