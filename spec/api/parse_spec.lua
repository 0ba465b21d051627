local expect = require "spec.support.expect"
local expr = require "expr"
local node = require "spec.support.node"
local with = require "spec.support.with"

local a, b, c, one = node.name "a", node.name "b", node.name "c", node.number(1)
local binary, call = node.binary, node.call

local function block(...)
  return { kind = "block", statements = { ... } }
end

local function negated(operand)
  return { kind = "neg", operand = operand }
end

local conditional = { kind = "if", condition = a, consequent = b, alternative = c }
local field = { kind = "index", object = a, key = node.string "b" }
local let = { kind = "let", name = "a", value = one }
local lambda = { kind = "function", params = { "a", "b" }, body = c }

describe("expr.parse", function()
  for source, tree in pairs {
    ["1"] = one,
    ["1.0"] = node.number(1.0),
    ["'a'"] = node.string "a",
    ["false"] = { kind = "boolean", value = false },
    ["nil"] = { kind = "null" },
    ["pi"] = node.name "pi",
    ["+((+a))"] = a,
    ["-1"] = negated(one),
    ["!a"] = { kind = "not", operand = a },
    ["1 + 1"] = binary("plus", one, one),
    ["a ^ b ^ c"] = binary("power", a, binary("power", b, c)),
    ["a .. b .. c"] = binary("concat", binary("concat", a, b), c),
    ["a ?? b ?? c"] = binary("coalesce", binary("coalesce", a, b), c),
    ["a || b && c"] = binary("or", a, binary("and", b, c)),
    ["a not in b"] = { kind = "not", operand = binary("in", a, b) },
    ["a < b"] = binary("less", a, b),
    ["(a < b) < c"] = binary("less", binary("less", a, b), c),
    ["a < b <= c"] = { kind = "chain", ops = { "less", "less_equal" }, operands = { a, b, c } },
    ["a ? b : c"] = conditional,
    ["if(a, b, c)"] = conditional,
    ["if (a) { b } else { c; }"] = conditional,
    ["if (a) { b }"] = { kind = "if", condition = a, consequent = b },
    ["if (a) {} else if (a) { b } else { c }"] = with(
      conditional,
      { consequent = block(), alternative = conditional }
    ),
    ["a.b"] = field,
    ["a['b']"] = field,
    ["a?.b"] = with(field, { optional = true }),
    ["a?.b[c]"] = { kind = "index", object = with(field, { optional = true }), key = c },
    ["F(a, b)"] = call("F", a, b),
    ["f()"] = call "f",
    ["a.f(b)"] = with(call("f", a, b), { method = true }),
    ["a?.f(b)"] = with(call("f", a, b), { method = true, optional = true }),
    ["(a.b)(c)"] = { kind = "call", callee = field, args = { c } },
    ["[a, b]"] = { kind = "list", items = { a, b } },
    ["{z: a, 'y': b}"] = { kind = "record", keys = { "z", "y" }, values = { a, b } },
    ["{}"] = { kind = "record", keys = {}, values = {} },
    ["(a, b) => c"] = lambda,
    ["fn(a, b) { c }"] = lambda,
    ["a;"] = a,
    ["a; b"] = block(a, b),
    ["let a = 1"] = block(let),
    ["let a = 1\na"] = block(let, a),
    ["return a"] = block { kind = "return", value = a },
  } do
    it("gives exactly the fields of " .. source, function()
      expect.value(tree, expr.parse(source))
      expect.value(tree, expr.parse(expr.lex(source)))
    end)
  end

  it("gives the same trees for prefix syntax", function()
    for prefix, infix in pairs {
      ["(- a b c)"] = "a - b - c",
      ["(^ a b c)"] = "a ^ b ^ c",
      ["(- a -1)"] = "a - -1",
      ["(not (<= a (- b)))"] = "not a <= -b",
      ["(if a b c)"] = "a ? b : c",
      ["(f (g) 'a')"] = "f(g(), 'a')",
    } do
      expect.value(expr.parse(infix), expr.parse(prefix, { syntax = "prefix" }))
    end
  end)

  it("neither resolves names nor evaluates", function()
    assert.is_table(expr.parse "nope(1 / 0, sqrt())")
  end)

  it("shares no node between places or calls", function()
    local tree = expr.parse "null == null"
    assert.is_false(rawequal(tree.left, tree.right))
    assert.is_false(rawequal(tree.left, expr.parse "null"))
    assert.is_nil(getmetatable(tree))
  end)

  it("hands back the tokens that are left over", function()
    local tokens = expr.lex "1; 2) + 3"
    local detail = expect.failure("unexpected_tokens", expr.parse "1; 2) + 3")
    assert.same({ tokens[4], tokens[5], tokens[6] }, detail.rest)
    detail = expect.failure("unexpected_tokens", expr.parse(tokens))
    assert.equal(tokens[4], detail.rest[1])
  end)

  it("keeps to the memory limit", function()
    local options = { limits = { memory = 20000 } }
    local detail = expect.failure("limit", expr.parse(("1 + "):rep(5000) .. "1", options))
    assert.equal("memory", detail.name)
  end)

  describe("with positions", function()
    local positions = { positions = true }

    -- The text that the root covers, and where an error in it would point.
    for source, place in pairs {
      [" 12 "] = { "12", "1:2" },
      ["'é' × é"] = { "'é' × é", "1:5" },
      ["((a) + (b))"] = { "(a) + (b)", "1:6" },
      ["a\r\n  * b # c"] = { "a\r\n  * b", "2:3" },
      [" -(a)"] = { "-(a)", "1:2" },
      ["(a).size"] = { "(a).size", "1:5" },
      [" max(a, b) "] = { "max(a, b)", "1:2" },
      ["a.max(b)"] = { "a.max(b)", "1:3" },
      [" [a, b,] "] = { "[a, b,]", "1:2" },
      [" {a: b} "] = { "{a: b}", "1:2" },
      [" if (a) { b } else { c } "] = { "if (a) { b } else { c }", "1:2" },
      [" fn(a) { b } "] = { "fn(a) { b }", "1:2" },
    } do
      it("locates " .. ("%q"):format(source), function()
        for _, input in ipairs { source, expr.lex(source) } do
          local tree = assert(expr.parse(input, positions))
          assert.same(place, { source:sub(tree.pos, tree.last), tree.line .. ":" .. tree.column })
        end
      end)
    end

    it("locates the nodes below the root too", function()
      local tree = expr.parse("1 +\n(é * 2)", positions)
      local name = { kind = "name", name = "é", pos = 6, last = 7, line = 2, column = 2 }
      assert.same(name, tree.right.left)
    end)
  end)
end)
