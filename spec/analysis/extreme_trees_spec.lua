-- What simplify, derive, check and explain do with bad trees and with very large ones.
local algebra = require "expr.algebra"
local expect = require "spec.support.expect"
local explain = require "expr.explain"
local expr = require "expr"
local node = require "spec.support.node"
local types = require "expr.types"

local function derive(tree, _, options)
  return algebra.derive(tree, "x", options)
end

describe("a bad tree", function()
  local cycle = node.binary("plus", nil, node.number(1))
  cycle.left = cycle
  local doubled = node.name "x"
  for _ = 1, 80 do
    doubled = node.binary("plus", doubled, doubled)
  end

  for name, analyse in pairs {
    simplify = algebra.simplify,
    derive = derive,
    check = types.check,
    explain = explain,
  } do
    it("is refused by " .. name, function()
      expect.failure("invalid_tree", analyse(node.binary("plus", node.number(1))))
      expect.failure("invalid_tree", analyse(node.call("unknown", { kind = "sum" })))
      expect.failure("limit", analyse(cycle))
      expect.failure("limit", analyse(doubled))
      expect.failure("limit", analyse(expr.parse "x + 1 + 2", nil, { limits = { nodes = 4 } }))
      assert.error_matches(function()
        analyse "x + 1"
      end, "a tree was expected")
    end)
  end
end)

describe("a very deep tree #large", function()
  local LEVELS = 5000 -- past the point where a traversal moves to a new stack
  local link = { n = 1 }
  link.next = link
  local link_schema = { n = "number" }
  link_schema.next = link_schema
  local env, schema = { x = 2, link = link }, { x = "number", link = link_schema }

  for name, case in pairs {
    sum = { "x" .. ("+x"):rep(LEVELS), slope = LEVELS + 1 },
    ["else chain"] = { ("x<0?0:"):rep(LEVELS) .. "3*x", slope = 3 },
    path = { "x*link" .. (".next"):rep(LEVELS) .. ".n", slope = 1 },
  } do
    it("works as a " .. name, function()
      local tree = assert(expr.parse(case[1]))
      local value = assert(expr.eval(tree, env))
      assert.same(node.number(value), algebra.simplify(tree, env))
      assert.equal(case.slope, expr.eval(assert(derive(tree)), env))
      assert.equal("number", types.check(tree, schema))
      assert.equal(value, (explain(tree, env)))
    end)
  end

  it("works at a depth that overflows Lua's own stack", function()
    local tree = assert(expr.parse("x" .. ("+x"):rep(99999)))
    assert.same(node.number(200000), algebra.simplify(tree, env))
  end)

  it("is folded to its end as a run of conditions", function()
    local tree = expr.parse(("x > 0 and "):rep(LEVELS) .. "y > 0")
    assert.same(expr.parse "y > 0", algebra.simplify(tree, env))
  end)

  it("is refused where a large known list would be written out at each use", function()
    local tree = expr.parse("[x" .. (", k.list"):rep(LEVELS) .. "]")
    expect.failure("limit", algebra.simplify(tree, { k = { list = expr.eval "range(1, 100000)" } }))
  end)

  it("has a derivative that is refused where it would be over the limits", function()
    expect.failure("limit", derive(expr.parse("x" .. ("*x"):rep(2000))))
  end)
end)

describe("a program whose calls or types double at each line", function()
  local function program(first, line, last)
    local lines = { first }
    for i = 1, 60 do
      lines[#lines + 1] = line:gsub("@", i):gsub("<", i - 1)
    end
    return assert(expr.parse(table.concat(lines, ";") .. ";" .. last))
  end

  it("is checked without following them all", function()
    local calls = program("let f0 = x => x", "let f@ = x => f<(x) + f<(x)", "f60(1)")
    local records = "let a@ = {p: a<, q: a<}; let b@ = {p: b<, q: b<}"
    assert.equal("any", types.check(calls))
    assert.equal("any", types.check(program("let a0 = 1; let b0 = ''", records, "c ? a60 : b60")))
    assert.is_table(types.check(program("let a0 = 1; let b0 = ''", records, "a60")))
  end)

  it("is simplified without writing them out", function()
    local tree = program("let a0 = [1]", "let a@ = [a<, a<]", "x in a60")
    assert.equal(62, #assert(algebra.simplify(tree, nil, { limits = { steps = 1e5 } })).statements)
  end)
end)
