-- The option `functions`, where one table serves many calls.
local expect = require "spec.support.expect"
local expr = require "expr"

local function seven()
  return 7
end

describe("a table of functions that the host changes between calls", function()
  it("replaces a built-in from the next call on, in any letter case", function()
    local functions = { f = seven }
    local options = { functions = functions }
    expect.value(2, expr.eval("Abs(-2)", nil, options))
    functions.ABS = seven
    expect.value(7, expr.eval("Abs(-2)", nil, options))
    expect.value(7, expr.compile("(-2).abs()", options)())
    assert.same({ 7, 7 }, expr.batch("abs(x)", { x = { 1, 2 } }, options))
    functions.ABS = nil
    expect.value(2, expr.eval("Abs(-2)", nil, options))
  end)

  it("gives a host error for an entry that has become no function", function()
    local options = { functions = { f = seven } }
    expect.value(7, expr.eval("f()", nil, options))
    options.functions.f, options.functions[1] = 5, true
    assert.equal("host", select(3, expr.eval("abs(1) + f()", nil, options)).code)
  end)
end)

describe("a table of functions", function()
  it("that is wrong raises at every call", function()
    local options = { functions = { f = 5 } }
    for _ = 1, 2 do
      assert.error_matches(function()
        expr.eval("1", nil, options)
      end, "'f' is a number")
    end
  end)

  it("is not kept alive", function()
    local seen = setmetatable({}, { __mode = "v" })
    local function use()
      local functions = { f = seven }
      seen[1] = functions
      expect.value(7, expr.eval("f()", nil, { functions = functions }))
    end
    use()
    collectgarbage()
    assert.is_nil(seen[1])
  end)
end)
