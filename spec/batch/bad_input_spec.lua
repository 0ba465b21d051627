local expect = require "spec.support.expect"
local expr = require "expr"

describe("expr.batch, given", function()
  it("columns of unequal length, names one and the first row that is not in all", function()
    for _, short in ipairs { { 1, 2 }, expr.column(2) } do
      local columns = { long = { 1, 2, 3, 4 }, short = short }
      local detail, message = expect.failure("index", expr.batch("long", columns))
      assert.equal(3, detail.row)
      assert.matches("short", message)
    end
  end)

  it("an `into` of another length, writes nothing", function()
    for _, length in ipairs { 1, 3 } do
      local into = expr.column(length)
      local detail, message =
        expect.failure("index", expr.batch("x", { x = { 1, 2 } }, { into = into }))
      assert.equal(math.min(length, 2) + 1, detail.row)
      assert.matches("into", message)
      assert.equal(0, into[1])
    end
  end)

  it("a gap in a column, finds a missing name in that row", function()
    local columns = { e = { 1, nil, 3 } }
    local detail = expect.failure("unknown_name", expr.batch("e + 1", columns, { env = { e = 5 } }))
    assert.same({ "e", 2 }, { detail.name, detail.row })
    expect.value({ 1, 0, 3 }, expr.batch("e ?? 0", columns))
    expect.value({ 1, expr.null, 3 }, expr.batch("e", columns, { missing = "null" }))
  end)

  it("something other than a number in a long column of them, fails in that row", function()
    for _, bad in ipairs { "5", true, expr.null, {}, print } do
      local x = expr.column(600):totable()
      x[513] = bad
      assert.equal(513, expect.failure("type", expr.batch("x + 1", { x = x })).row)
    end
  end)

  it("a misspelt column, suggests the right one", function()
    local _, message = expect.failure("unknown_name", expr.batch("prise", { price = { 1 } }))
    assert.matches("price", message)
  end)

  it("the wrong Lua types, raises", function()
    for _, columns in ipairs { "x", { x = 1 }, { x = "abc" }, { { 1 } } } do
      assert.is_false((pcall(expr.batch, "1", columns)))
    end
    for _, options in ipairs {
      { into = { 0 } },
      { into = io.stdout },
      { approximate = 1 },
      { vector_bits = "128" },
    } do
      local ran, message = pcall(expr.batch, "x", { x = { 1 } }, options)
      assert.is_false(ran)
      assert.matches(next(options), message)
    end
  end)

  describe("a host function that, in mid-run,", function()
    -- Runs `x + y` over four rows, with `meddle(columns, options)` called in the second.
    local function run(meddle, into)
      local columns = { x = { 1, 2, 3, 4 }, y = expr.column { 10, 20, 30, 40 } }
      local options = { functions = {}, into = into and expr.column(4) }
      function options.functions.after(value)
        if value == 22 then
          meddle(columns, options)
          collectgarbage()
          collectgarbage()
        end
        return value
      end
      return expr.batch("after(x + y)", columns, options)
    end
    local sums = { 11.0, 22.0, 33.0, 44.0 }

    it("shortens a column, fails in the first row that is gone", function()
      local function shorten(columns)
        columns.x[4], columns.x[3] = nil, nil
      end
      assert.equal(3, expect.failure("unknown_name", run(shorten)).row)
    end)

    it("lengthens a column, keeps to the rows that it began with", function()
      local function lengthen(columns)
        table.move(columns.x, 1, 1000, 5)
      end
      expect.value(sums, run(lengthen))
    end)

    it("lets go of the columns and of `into`, still has them", function()
      local function let_go(columns, options)
        columns.x, columns.y, options.into = nil, nil, nil
      end
      expect.value(sums, run(let_go, true):totable())
    end)

    it("runs another batch, is not disturbed", function()
      local function nest(columns)
        expect.value({ 10.0, 40.0, 90.0, 160.0 }, expr.batch("x * y", columns))
      end
      expect.value(sums, run(nest))
    end)

    it("raises, fails in that row", function()
      assert.equal(2, expect.failure("host", run(error)).row)
    end)
  end)
end)
