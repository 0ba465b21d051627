local expect = require "spec.support.expect"
local expr = require "expr"
local null = expr.null

local function counting(rows)
  local list = {}
  for row = 1, rows do
    list[row] = row + 0.0
  end
  return list
end

describe("expr.batch", function()
  it("gives one value for each row, from lists and packed columns", function()
    local columns = { price = expr.column { 2.5, 4 }, qty = { 4, 3 } }
    expect.value({ 10.0, 12.0 }, expr.batch("price * qty", columns))
    expect.value({ 10.0, 12.0 }, expr.batch(expr.lex "price * qty", columns))
    expect.value({ 10.0, 12.0 }, expr.batch(expr.parse "price * qty", columns))
    expect.value({ 7, 7 }, expr.batch("7", columns))
  end)

  it("keeps each row's own type", function()
    expect.value(
      { 2, 2.0, 9007199254740994 },
      expr.batch("x + 1", { x = { 1, 1.0, 9007199254740993 } })
    )
    expect.value(
      { 0, 1.5, false },
      expr.batch("x < 1 ? 0 : x < 2 ? x : false", { x = { 0.5, 1.5, 2.5 } })
    )
  end)

  it("takes any expression and any values, and gives expr.null for null", function()
    local users = { { name = "Ada" }, {}, null }
    expect.value({ "ADA", null, null }, expr.batch("user?.name.upper()", { user = users }))
    expect.value({ 1, 2, 2 }, expr.batch("flag ? 1 : 2", { flag = { true, false, null } }))
  end)

  it("builds fresh tables for each row", function()
    local rows = expr.batch("[1]", { x = { 1, 2 } })
    assert.are_not.equal(rows[1], rows[2])
  end)

  it("gives no values for no rows, but still checks the text", function()
    expect.value({}, expr.batch("1 / 0", { x = {} }))
    expect.value({}, expr.batch("x", { x = expr.column(0) }))
    assert.is_nil(expect.failure("unknown_function", expr.batch("nope()", { x = {} })).row)
  end)

  it("takes a name from the columns, else from env, else as a constant", function()
    local options = { env = { x = 100, rate = 2, e = 1, table = { 10, 20 } } }
    expect.value({ 13, 25 }, expr.batch("x * rate + e + table[x]", { x = { 1, 2 } }, options))
    expect.value({ 3.0 }, expr.batch("pi", { pi = expr.column { 3 } }))
  end)

  it("reads a column through its metamethods", function()
    local proxy = setmetatable({}, {
      __index = { 5, 6 },
      __len = function()
        return 2
      end,
    })
    expect.value({ 6, 8 }, expr.batch("x + y", { x = proxy, y = { 1, 2 } }))
  end)

  it("runs host functions and metamethods once for each row, in order", function()
    local count = 0
    local function tick()
      count = count + 1
      return count
    end
    local options = { functions = { tick = tick }, env = setmetatable({}, { __index = tick }) }
    expect.value({ 11, 22 }, expr.batch("x + tick()", { x = { 10, 20 } }, options))
    expect.value({ 13, 24 }, expr.batch("x + fresh", { x = { 10, 20 } }, options))
  end)

  it("fails at the first failing row, with the error of eval", function()
    local x = counting(1000)
    x[700], x[701] = 0.0, -1.0
    local _, _, wanted = expr.eval("sqrt(x) + 1 / x", { x = 0.0 })
    wanted.row = 700
    for _, column in ipairs { x, expr.column(x) } do
      local detail, message =
        expect.failure("division_by_zero", expr.batch("sqrt(x) + 1 / x", { x = column }))
      assert.same({ wanted.row, wanted.pos, wanted.last }, { detail.row, detail.pos, detail.last })
      assert.matches(wanted.reason, message, 1, true)
    end
  end)

  it("finds no error in a branch that a row does not take", function()
    local columns = { x = expr.column { 0, -4, 4 } }
    expect.value({ 0.0, 0.0, 0.5 }, expr.batch("x > 0 ? 1 / sqrt(x) : 0.0", columns))
    expect.value({ false, false, true }, expr.batch("x != 0 and 1 / x > 0", columns))
  end)

  it("holds each row to the limits and to expect", function()
    local options = { limits = { steps = 1000, memory = 10000 } }
    assert.equal(2000, #expr.batch("len(range(1, 20)) + x", { x = counting(2000) }, options))
    assert.equal(2000, #expr.batch("x * 2", { x = counting(2000) }, options))
    local columns = { n = { 1, 2, 100000 } }
    assert.equal(3, expect.failure("limit", expr.batch("len(range(1, n))", columns, options)).row)
    options = { expect = "number" }
    assert.equal(2, expect.failure("type", expr.batch("n == 2 ? null : n", columns, options)).row)
  end)

  it("stays within 4 units in the last place with approximate", function()
    local x = counting(600)
    for name, exact in pairs { sin = math.sin, cos = math.cos, exp = math.exp, ln = math.log } do
      local rows = expr.batch(name .. "(x)", { x = expr.column(x) }, { approximate = true })
      for row, value in ipairs(x) do
        assert.near(exact(value), rows[row], math.abs(exact(value)) * 2 ^ -50)
      end
    end
    local powers = expr.batch("x ^ 1.5", { x = x }, { approximate = true })
    for row, value in ipairs(x) do
      assert.near(value ^ 1.5, powers[row], value ^ 1.5 * 2 ^ -50)
    end
    local failed =
      expect.failure("overflow", expr.batch("exp(x * 2)", { x = x }, { approximate = true }))
    assert.equal(355, failed.row)
  end)

  describe("into a packed column", function()
    it("writes there, and gives it back", function()
      local into = expr.column(2)
      assert.equal(into, expr.batch("x * 2", { x = { 1, 2.5 } }, { into = into }))
      expect.value({ 2.0, 5.0 }, into:totable())
    end)

    it("may overwrite one of the columns", function()
      local x = expr.column(counting(600))
      expr.batch("x * x - x", { x = x }, { into = x })
      expect.value(expr.batch("x * x - x", { x = counting(600) }), x:totable())
    end)

    it("leaves the rows from the failing one on unchanged", function()
      local x, wanted = expr.column(counting(600)), counting(600)
      for row = 1, 299 do
        wanted[row] = 1 / (row - 300)
      end
      local detail =
        expect.failure("division_by_zero", expr.batch("1 / (x - 300)", { x = x }, { into = x }))
      assert.equal(300, detail.row)
      expect.value(wanted, x:totable())
    end)

    it("refuses a result that a float cannot hold exactly", function()
      for _, bad in ipairs { 9007199254740993, math.maxinteger, true, "1", null, { 1 } } do
        local into = expr.column { 7, 7 }
        assert.equal(
          2,
          expect.failure("type", expr.batch("x", { x = { 1 << 60, bad } }, { into = into })).row
        )
        expect.value({ 2.0 ^ 60, 7.0 }, into:totable())
      end
    end)
  end)
end)
