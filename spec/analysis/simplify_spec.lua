local algebra = require "expr.algebra"
local expect = require "spec.support.expect"
local expr = require "expr"
local render = require "expr.render"

local null = expr.null

-- Each row is a source, what it simplifies to (itself, if nothing), and its `known` and `options`.
local function rows(list)
  for _, row in ipairs(list) do
    local source, wanted = row[1], row[2] or row[1]
    it(source .. "  is  " .. wanted, function()
      local tree = assert(expr.parse(source))
      local simplified = assert(algebra.simplify(tree, row.known, row.options))
      assert.equal(render.source(assert(expr.parse(wanted))), assert(render.source(simplified)))
      assert.same(expr.parse(source), tree)
    end)
  end
end

local function never_called()
  error "a host function was called"
end

describe("simplify", function()
  it("drops an operator only where every number keeps its bits and its type", function()
    local function bits(value)
      return math.type(value) == "float" and ("d"):pack(value) or value
    end
    -- stylua: ignore
    local numbers = {
      0, 0.0, -0.0, -1.5, 5e-324, (1 << 53) + 1, math.maxinteger, math.mininteger + 1,
      1 / 0, -1 / 0, 0 / 0, -(0 / 0),
    }
    for _, source in ipairs { "x * 1", "1 * x", "x - 0", "- -x" } do
      assert.same({ kind = "name", name = "x" }, algebra.simplify(expr.parse(source)))
      for _, x in ipairs(numbers) do
        assert.equal(bits(x), bits(expr.eval(source, { x = x }, { ieee = true })))
      end
    end
  end)

  describe("folds constants", function()
    rows {
      { "1 + 2 * 3", "7" },
      { "6 / 2 + x", "3.0 + x" },
      { "x * (1 - 3)", "x * -2" },
      { "x + 1 + 2" },
      { "upper('a') .. s", "'A' .. s" },
      { "[1 + 1, x, {a: 2 * 2}]", "[2, x, {a: 4}]" },
      { "map(l, n => n * (2 + 3))", "map(l, n => n * 5)" },
      { "[1, 2, 3].map(n => n * n).sum() + x", "14 + x" },
      { "let fact = n => n < 2 ? 1 : n * fact(n - 1); fact(5)", "120" },
      { "1 / 0", "1 / 0" },
      { "1 / (1 - 1) + 2 * 3", "1 / 0 + 6" },
      { "1 / 0 > 1", "true", options = { ieee = true } },
      { "1 + 2", "3", options = { expect = "string", raise = true, trace = never_called } },
    }
  end)

  describe("does not make a tree larger", function()
    rows {
      { "x in range(1, 10 * 100)", "x in range(1, 1000)" },
      { "x + sum(range(1, 1000))", "x + 500500" },
      { "reduce(range(1, 12), (s, n) => s .. s, 'ab') .. x" },
      { ("let s = '%s'; s .. x .. s"):format(("a"):rep(100)) },
    }
  end)

  describe("fills in what is known", function()
    local user = { age = 30, nick = null, tags = { "a", "b" } }
    rows {
      { "price * (1 + vat)", "price * 1.25", known = { vat = 0.25 } },
      { "user.age >= limit", "30 >= limit", known = { user = user } },
      { "tag in user.tags", "tag in ['a', 'b']", known = { user = user } },
      { "rates[name]", "{a: 1, b: null}[name]", known = { rates = { b = null, a = 1 } } },
      { "user.phone ?? user.nick ?? x", "x", known = { user = user } },
      { "on ? a : b", "b", known = { on = false } },
      { "2 * pi + e" },
      { "2 * pi + e", "6 + e", known = { pi = 3 } },
      { "map(l, x => x + y) .. x", "map(l, x => x + 2) .. 1", known = { x = 1, y = 2 } },
      { "let x = x + y; x", "let x = 1 + y; x", known = { x = 1 } },
      { "count(l, f) + count", "count(l, f) + 2", known = { count = 2 } },
      { "x ?? 1", options = { missing = "null" } },
    }
  end)

  describe("leaves a name for a value that has no literal", function()
    local object = setmetatable({}, { __index = { size = 7 } })
    rows {
      { "o.size + o[k]", "7 + o[k]", known = { o = object } },
      { "v[7] + v[k]", "2 + v[k]", known = { v = { [1] = 5, [7] = 2 } } },
      { "s .. x", known = { s = "\255" } },
      { "f ?? x", known = { f = never_called } },
    }
  end)

  describe("reads known variables as eval does", function()
    rows {
      { "a + __b", "1 + __b", known = setmetatable({}, { __index = { a = 1, __b = 2 } }) },
      { "a + 1", known = setmetatable({}, { __index = error }) },
    }
  end)

  describe("drops settled branches", function()
    rows {
      { "1 < 2 ? a : b", "a" },
      { "null ? a : c ? 1 + 1 : b", "c ? 2 : b" },
      { "if (false) { a }", "null" },
      { "false and a", "false" },
      { "null and a", "false" },
      { "true or a", "true" },
      { "true and a > 1", "a > 1" },
      { "a > 1 or false", "a > 1" },
      { "true and a and b", "a and b" },
      { "null ?? a", "a" },
      { "false ?? a", "false" },
      { "0 ? a : b" },
      { "0 ? a : b", "a", options = { truthy = true } },
      { "1 and a", "a", options = { truthy = true } },
      { "null and a", "null", options = { truthy = true } },
      { "(true ? a.b : c).d", "a.b.d" },
    }
  end)

  describe("works through statements", function()
    rows {
      { "let a = 2; let b = a * 3; b * x", "6 * x" },
      { "let t = [1, 2]; t[1] + x", "1 + x" },
      { "let t = [1, 2]; t[x]" },
      { "let a = x; a * (1 + 1)", "let a = x; a * 2" },
      { "let f = n => n; let g = n => f(n); x", "x" },
      { "1; x; let a = 1", "x; null" },
      { "if (true) { return x }; y", "return x" },
      { "if (true) { return 1 }; 2", "1" },
      { "let a = x; if (true) { let a = y; a }; a" },
      { "1 + if (true) { let a = 2; a * x }", "1 + 2 * x" },
      { "1 + if (true) { let a = x; a }" },
    }
  end)

  describe("uses only the identities that keep every bit", function()
    rows {
      { "1 * x * 1 - 0", "x" },
      { "- -x", "x" },
      { "x + 0" },
      { "x - 0.0" },
      { "x * 1.0" },
      { "x * 0" },
      { "x / 1" },
      { "x ^ 1" },
      { "true and x" },
      { "not not x" },
      { "x ?? null" },
      { "x and true", options = { truthy = true } },
    }
  end)

  describe("neither makes a path optional nor stops it being so", function()
    rows {
      { "(true ? x : 0) ?? 1", "(if (true) { x }) ?? 1" },
      { "(false ? 0 : a.b) == null", "(if (true) { a.b }) == null" },
      { "(null ?? a.b) == null", "(if (true) { a.b }) == null" },
      { "null ?? a.b ?? 1", "a.b ?? 1" },
      { "(true ? a?.b : 0).type()", "(if (true) { a?.b }).type()" },
      { "a.b == k", "a.b == if (true) { null }", known = { k = null } },
      { "k?.a[x]", "{a: [1]}?.a[x]", known = { k = { a = { 1 } } } },
      { "k.b.max(x) ?? 1", "{a: 1}.b.max(x) ?? 1", known = { k = { a = 1 } } },
      { "let a = x; a ?? 1" },
    }
  end)

  describe("keeps the meaning of called names", function()
    local host = { functions = { SQRT = never_called, tax = never_called } }
    rows {
      { "sqrt(2 + 2) + tax(1 + 1) + abs(-1)", "sqrt(4) + tax(2) + 1", options = host },
      { "unknown(1 + 1)", "unknown(2)" },
      { "let abs = n => x; abs(-1)" },
      { "let abs = 1; abs(-1) + x" },
      { "map(l, abs => abs(-1))" },
      { "(true ? f : g)(1)", "(if (true) { f })(1)" },
      { "let f = true ? n => f : 0; f(x)", "let f = if (true) { n => f }; f(x)" },
    }
  end)

  it("keeps positions, so that errors still point into the source", function()
    local tree = expr.parse("(1 + 2) / x", { positions = true })
    local detail = expect.failure("division_by_zero", expr.eval(algebra.simplify(tree), { x = 0 }))
    assert.equal(9, detail.column)
  end)

  it("has one budget for all its folds", function()
    local term, options = "sum(range(1, 1000))", { limits = { steps = 100000 } }
    local tree = expr.parse("[x" .. (", " .. term):rep(500) .. "]")
    local items = assert(algebra.simplify(tree, nil, options)).items
    assert.equal("500500", render.source(items[2]))
    assert.equal(term, render.source(items[501]))
  end)

  it("refuses to fill in more than the limits allow", function()
    local cycle, big = { n = 1 }, expr.eval "range(1, 600)"
    cycle.next = cycle
    local few = { limits = { nodes = 1000 } }
    expect.failure("limit", algebra.simplify(expr.parse "c[k]", { c = cycle }))
    expect.failure("limit", algebra.simplify(expr.parse "b[i] + b[j]", { b = big }, few))
    assert.same(expr.parse "1", algebra.simplify(expr.parse "c.next.next.n", { c = cycle }))
  end)
end)
