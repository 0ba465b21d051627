-- What the language cases cannot show: identity, counts of calls, and data from cjson.
local expect = require "spec.support.expect"
local expr = require "expr"

describe("the host's data", function()
  local function shop()
    return {
      l = { 3, 1, 2, 1 },
      nested = { { 2 }, { 1 } },
      r = { b = 1, a = { c = expr.null } },
      empty = {},
    }
  end

  it("is never changed", function()
    local env = shop()
    for source in
      ([[sort(l) sort(nested,x=>x[1]) reverse(l) unique(l) flatten(nested) concat(l,l)
      concat(empty,l) slice(l,1) map(l,x=>0) filter(l,x=>x>1) keys(r) values(r) str(r) r==r
      reduce(nested,(a,b)=>concat(a,b),empty) r?.x.y absent??1]]):gmatch "%S+"
    do
      assert.is_nil((select(2, expr.eval("let made = 1; " .. source, env))))
      expect.value(shop(), env)
    end
    assert.is_nil(getmetatable(env.l))
  end)

  it("is handed back, and to host functions, without a copy", function()
    local env = shop()
    assert.equal(env.r.a, expr.eval("r.a", env))
    assert.equal(env.l, expr.eval("[{k: l}]", env)[1].k)
    assert.equal(env.nested[2], expr.eval("sort(nested, x => x[1])[1]", env))
    expect.value(true, expr.eval("same(l, l)", env, { functions = { same = rawequal } }))
  end)

  it("is not what a built-in gives, even where the contents are the same", function()
    local env = { l = { 1, 2 } }
    for source in
      ([[sort(l) unique(l) flatten(l) slice(l,1) concat(l,[]) values(l) map(l,x=>x)
      filter(l,x=>true)]]):gmatch "%S+"
    do
      local made = expr.eval(source, env)
      expect.value(env.l, made)
      assert.are_not.equal(env.l, made)
      assert.is_nil(getmetatable(made))
    end
  end)

  it("is read on demand, and each time it is reached", function()
    local reads = {}
    local env = setmetatable({}, {
      __index = function(_, name)
        reads[#reads + 1] = name
        return #reads
      end,
    })
    expect.value(4, expr.eval("a + b * 0 + (true ? a : c)", env))
    assert.same({ "a", "b", "a" }, reads)
  end)

  it("is not listed or measured where it is only passed on", function()
    local object = setmetatable({}, { __index = error, __len = error, __pairs = error })
    assert.equal(object, expr.eval("[o]", { o = object })[1])
  end)

  it("is read raw first, behind a protected metatable too", function()
    local object = setmetatable({ a = false }, { __index = { a = 1, b = 2 }, __metatable = "no" })
    expect.value({ false, 2 }, expr.eval("[o.a, o.b]", { o = object }))
  end)
end)

describe("a host function", function()
  local calls, options
  before_each(function()
    calls = {}
    local function note(value)
      calls[#calls + 1] = value
      return value
    end
    options = { functions = { note = note } }
  end)

  for source, order in pairs {
    ["note(1) + note(1) * note(2)"] = { 1, 1, 2 },
    ["note(1) ^ note(2) ^ note(3)"] = { 1, 2, 3 },
    ["note(3) > note(2) > note(1)"] = { 3, 2, 1 },
    ["note(1) < note(0) < note(2)"] = { 1, 0 },
    ["note(1) in [note(1), note(2)]"] = { 1, 1, 2 },
    ["note(1).max(note(2), note(3))"] = { 1, 2, 3 },
    ["{b: note(1), a: note(2)}[note('a')]"] = { 1, 2, "a" },
    ["note(1) ?? note(2)"] = { 1 },
    ["note(1); let unused = note(2); 0 * note(3)"] = { 1, 2, 3 },
    ["[1, 2].filter(x => note(x) > 0).map(x => note(-x)).sum()"] = { 1, 2, -1, -2 },
    ["sort([3, 1, 2], x => note(x))"] = { 3, 1, 2 },
    ["note(1) / 0 + note(2)"] = { 1 },
    ["note(1e308) * 10 + note(2)"] = { 1e308 },
    ["note(1) + nope()"] = {},
  } do
    it("runs each time it is reached, in order, in " .. source, function()
      expr.eval(source, nil, options)
      assert.same(order, calls)
    end)
  end

  it("does not run while compiling", function()
    local f = expr.compile("note(1)", options)
    assert.same({}, calls)
    f()
    f()
    assert.same({ 1, 1 }, calls)
  end)

  it("is not handed a value that is too large to walk", function()
    options.limits = { steps = 100000 }
    expect.failure(
      "limit",
      expr.eval("note(reduce(range(1, 60), (a, n) => [a, a], []))", nil, options)
    )
    assert.equal(0, #calls)
  end)
end)

describe("data from cjson", function()
  local found, cjson = pcall(require, "cjson")
  if not found then
    return pending "needs lua-cjson"
  end
  local document = [[{"user": {"age": 30, "nick": null, "tags": ["a", null, "\u00e9"], "cart": []},
    "tiers": {"2": 0.1}, "at": 1}]]

  it("has the same null", function()
    assert.equal(cjson.null, expr.null)
  end)

  it("is read as it is, though its whole numbers are floats", function()
    local source = [=[[user.age == 30, user.nick ?? "none", len(user.tags), user.tags[at],
      user.tags[-1], sum(user.cart), "age " .. user.age, tiers[str(at + 1)]]]=]
    expect.value(
      { true, "none", 3, "a", "é", 0, "age 30", 0.1 },
      expr.eval(source, cjson.decode(document))
    )
  end)

  it("equals the same document read as an expression", function()
    expect.value(true, expr.eval("decoded == " .. document, { decoded = cjson.decode(document) }))
  end)

  it("can be made from a result", function()
    assert.equal('[1,null,{"a":null}]', cjson.encode(expr.eval "[1, null, {a: null}]"))
  end)
end)
