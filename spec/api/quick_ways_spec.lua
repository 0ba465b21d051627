-- The quick ways must not show in what the host sees.
local expect = require "spec.support.expect"
local expr = require "expr"

describe("a compiled formula", function()
  it("takes other data between calls with numbers", function()
    local by_env = expr.compile "x * 2 + 1"
    local by_position = expr.compile("x * 2 + 1", { params = { "x" } })
    for _ = 1, 2 do
      expect.value(4.0, by_env { x = 1.5 })
      expect.value(7, by_env(setmetatable({}, { __index = { x = 3 } })))
      expect.value(math.maxinteger, by_position(math.maxinteger // 2))
      assert.equal("type", select(3, by_position "3").code)
      collectgarbage()
    end
  end)
end)

describe("a variable at the root of several paths", function()
  local function changing(env)
    return function()
      env.r = { n = env.r.n + 1 }
      return 0
    end
  end

  it("is read again after a host function", function()
    local env = { r = { n = 1 } }
    local options = { functions = { change = changing(env) } }
    expect.value(12, expr.eval("r.n * 10 + change() + r.n", env, options))
  end)

  it("is read again after a metamethod", function()
    local env = { r = { n = 1 } }
    env.o = setmetatable({}, { __index = changing(env) })
    expect.value(12, expr.eval("r.n * 10 + o.any + r.n", env))
  end)
end)

describe("a pipeline", function()
  local source = "items.filter(i => i.a > 0).map(i => i.b).sum()"

  it("asks metamethods once each, stage by stage", function()
    local asked = {}
    local function item(name)
      return setmetatable({}, {
        __index = function(_, key)
          asked[#asked + 1] = name .. key
          return 1
        end,
      })
    end
    expect.value(7, expr.eval(source, { items = { { a = 1, b = 5 }, item "x", item "y" } }))
    assert.same({ "xa", "ya", "xb", "yb" }, asked)
  end)

  it("calls host functions once each, stage by stage", function()
    local seen = {}
    local function see(n)
      seen[#seen + 1] = n
      return n
    end
    local options = { functions = { see = see } }
    expect.value(30, expr.eval("[1, 2].map(n => see(n)).map(n => see(n * 10)).sum()", nil, options))
    assert.same({ 1, 2, 10, 20 }, seen)
  end)
end)

describe("a field that a class gives", function()
  local function descend(classes, top)
    for _ = 1, classes do
      top = setmetatable({}, { __index = top })
    end
    return top
  end

  it("is found through any number of classes, and then a function", function()
    local computed = setmetatable({}, {
      __index = function(_, key)
        return #key
      end,
    })
    for classes = 1, 12 do
      expect.value(7, expr.eval("o.size", { o = descend(classes, { size = 7 }) }))
      expect.value(4, expr.eval("o.size", { o = descend(classes, computed) }))
      expect.value(0, expr.eval("o.other ?? 0", { o = descend(classes, { size = 7 }) }))
    end
  end)

  it("is a host error where the classes form a loop", function()
    local class = {}
    setmetatable(class, { __index = class })
    assert.equal("host", select(3, expr.eval("o.size", { o = class })).code)
  end)
end)

describe("a batch over lists whose result is never an integer", function()
  local function with_last(value)
    local list = {}
    for row = 1, 599 do
      list[row] = row + 0.5
    end
    list[600] = value
    return list
  end

  it("keeps the sign of a zero, and large integers exact", function()
    for _, x in ipairs { -0.0, 0, -3, -3.0, (1 << 53) + 1, 1e20 } do
      for _, source in ipairs { "x * 0 * 1.5", "(x - 9007199254740992) / 2", "x / 2" } do
        local values = assert(expr.batch(source, { x = with_last(x) }))
        expect.value(expr.eval(source, { x = x }), values[600])
      end
    end
  end)
end)
