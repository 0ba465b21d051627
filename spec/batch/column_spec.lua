local expect = require "spec.support.expect"
local expr = require "expr"

describe("a packed column", function()
  it("is made from a list, and holds floats", function()
    local list = { 1, 2.5, -0.0, math.huge, 0 / 0 }
    local column = expr.column(list)
    list[1] = 9
    assert.equal(5, #column)
    expect.value(1.0, column[1])
    expect.value({ 1.0, 2.5, -0.0, math.huge, 0 / 0 }, column:totable())
  end)

  it("is made from a length, and holds zeros", function()
    expect.value({ 0.0, 0.0 }, expr.column(2):totable())
    assert.same({ 0, 0 }, { #expr.column(0), #expr.column {} })
  end)

  it("is read and written by position", function()
    local column = expr.column(2)
    column[1], column[2.0] = 7, 0.5
    expect.value({ 7.0, 0.5 }, { column[1.0], column[2] })
  end)

  it("has nothing outside its length, so ipairs stops", function()
    local column, total = expr.column { 1, 2 }, 0
    for _, value in ipairs(column) do
      total = total + value
    end
    assert.equal(3, total)
    assert.same({}, { column[0], column[-1], column[3], column[1.5], column.size })
  end)

  it("raises on a write that it cannot hold, and keeps its length", function()
    local column = expr.column { 1 }
    for _, write in ipairs {
      { 0, 1 },
      { 2, 1 },
      { 1.5, 1 },
      { "x", 1 },
      { 1, "2" },
      { 1, nil },
      { 1, 9007199254740993 },
    } do
      assert.has_error(function()
        column[write[1]] = write[2]
      end)
    end
    expect.value({ 1.0 }, column:totable())
  end)

  it("goes to and from the bytes of native doubles", function()
    local bytes = string.pack("ddd", 1.5, -0.0, 1e300)
    assert.equal(bytes, expr.column({ 1.5, -0.0, 1e300 }):bytes())
    expect.value({ 1.5, -0.0, 1e300 }, expr.column_from_bytes(bytes):totable())
    assert.equal("", expr.column_from_bytes(""):bytes())
  end)

  it("is not made from bytes of the wrong length", function()
    local column, message = expr.column_from_bytes "123456789"
    assert.is_nil(column)
    assert.matches("9", message)
    assert.matches("8", message)
  end)

  it("is not made from what a float cannot hold exactly, and the error has the row", function()
    for _, bad in ipairs { "2", true, {}, expr.null, 9007199254740993, math.maxinteger } do
      assert.equal(2, expect.failure("type", expr.column { 1, bad, 3 }).row)
    end
    assert.equal(2, expect.failure("type", expr.column { 1, nil, 3 }).row)
    expect.value({ -2.0 ^ 63 }, expr.column({ math.mininteger }):totable())
  end)

  it("raises on the host's bugs", function()
    for _, argument in ipairs { -1, 1.5, "3", true, math.maxinteger, (1 << 61) + 1 } do
      assert.is_false((pcall(expr.column, argument)), tostring(argument))
    end
    assert.is_false((pcall(expr.column)))
    assert.is_false((pcall(expr.column_from_bytes, {})))
    assert.is_false((pcall(expr.column(1).bytes, io.stdout)))
    assert.is_false((pcall(expr.column(1).totable, "text")))
  end)

  it("is a list to expressions, and is handed back as it is", function()
    local env = { c = expr.column { 3, 1, 2 }, same = expr.column { 3, 1, 2 } }
    expect.value({ { 1.0, 2.0, 3.0 }, true }, expr.eval("[sort(c), c == same]", env))
    assert.equal(env.c, expr.eval("c", env))
  end)
end)
