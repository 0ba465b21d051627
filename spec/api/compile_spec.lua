local expect = require "spec.support.expect"
local expr = require "expr"

describe("expr.compile", function()
  it("gives a plain function of the variables", function()
    local total = expr.compile "price * qty"
    assert.is_function(total)
    assert.same({ 10.0 }, { total { price = 2.5, qty = 4 } })
    expect.value(6, total { price = 2, qty = 3 })
    expect.value(3, expr.compile "1 + 2"())
  end)

  it("gives a function that keeps nothing from one call to the next", function()
    local f = expr.compile("map(range(1, n), x => 6 // (3 - x))", { limits = { steps = 2000 } })
    for _ = 1, 1000 do
      expect.failure("division_by_zero", f { n = 3 })
      expect.failure("unknown_name", f {})
      expect.value({ 3, 6 }, f { n = 2 })
    end
  end)

  it("builds fresh lists and records in each call", function()
    local f = expr.compile "{a: [1, 2]}"
    f().a[1] = "changed"
    expect.value({ a = { 1, 2 } }, f())
  end)

  it("reports faults of the text at once, and those of a run when it is called", function()
    expect.failure("unexpected_end", expr.compile "1 +")
    expect.failure("unknown_function", expr.compile "nope(1)")
    expect.failure("arity", expr.compile "abs()")
    expect.failure("division_by_zero", expr.compile "1 / 0"())
  end)

  it("gives the errors that eval gives", function()
    local source, env, options = "1 +\n r.b", { r = { a = 1 } }, { name = "rule" }
    assert.same({ expr.eval(source, env, options) }, { expr.compile(source, options)(env) })
  end)

  it("is not affected by later changes to the tree or the options", function()
    local tree = expr.parse "f(x) / 0"
    local options = { functions = { f = math.abs }, params = { "x" }, limits = {}, ieee = true }
    local f = expr.compile(tree, options)
    tree.op, tree.left.callee.name = "plus", "g"
    options.functions.f, options.params[1], options.limits.steps = error, "y", 1
    options.ieee, options.expect = false, "string"
    expect.value(math.huge, f(-1))
  end)

  it("keeps what it needs alive", function()
    local function shout(text)
      return text .. "!"
    end
    local f = expr.compile(
      ("shout('%s') .. r.field"):format(("a"):rep(100)),
      { functions = { shout = shout }, name = ("n"):rep(100) }
    )
    collectgarbage()
    collectgarbage()
    expect.value(("a"):rep(100) .. "!b", f { r = { field = "b" } })
    assert.matches("^" .. ("n"):rep(100) .. ":1:", (select(2, f {})))
  end)

  describe("with params", function()
    local function compile(source, ...)
      return expr.compile(source, { params = { ... } })
    end

    it("takes the variables as arguments, in order", function()
      local f = compile("x - y", "y", "x")
      expect.value(9, f(1, 10))
      expect.value(8.5, f(1.5, 10.0, "ignored"))
      expect.failure("type", f("1", 10))
    end)

    it("takes any value, under any name", function()
      local f = compile("`a b`.k .. l[1] .. flag .. (n ?? '')", "a b", "l", "flag", "n")
      expect.value("xyfalse", f({ k = "x" }, { "y" }, false, expr.null))
      expect.failure("type", compile("f", "f")(print))
    end)

    it("takes many", function()
      local names, numbers = {}, {}
      for index = 1, 300 do
        names[index], numbers[index] = "x" .. index, index
      end
      local f = expr.compile(table.concat(names, " + "), { params = names })
      expect.value(45150, f(table.unpack(numbers)))
      assert.equal("x2", expect.failure("unknown_name", f(1)).name)
    end)

    it("refuses any other free name at once, but for a constant", function()
      local detail, message = expect.failure("unknown_name", compile("false and widht", "width"))
      assert.same({ "widht", 11 }, { detail.name, detail.column })
      assert.matches("width", message)
      expect.failure("unknown_name", compile "x ?? 1")
      expect.value(math.pi * 4, compile("pi * r^2", "r")(2))
    end)

    it("takes a nil argument as a missing name, never as a constant", function()
      assert.equal("y", expect.failure("unknown_name", compile("x + y", "x", "y")(1)).name)
      expect.failure("unknown_name", compile("e", "e")(nil))
      expect.value(5, compile("e ?? 5", "e")())
      expect.value(1, compile("x", "x", "unused")(1))
      expect.value(nil, expr.compile("x", { params = { "x" }, missing = "null" })())
    end)

    it("lets a parameter share its name with a function", function()
      expect.value(5, compile("max(max, 3)", "max")(5))
    end)

    it("lets closures see the arguments", function()
      expect.value({ 11, 12 }, compile("map(l, x => x + n)", "l", "n")({ 1, 2 }, 10))
    end)
  end)
end)

describe("expr.disassemble", function()
  it("lists the same instructions for text, tokens and a tree", function()
    local source = "price * 1.25 + sqrt(x)"
    local listing = assert(expr.disassemble(expr.parse(source)))
    for _, part in ipairs { "price", "1.25", "sqrt" } do
      assert.matches(part, listing, 1, true)
    end
    assert.equal(expr.disassemble(source), expr.disassemble(expr.lex(source)))
  end)

  it("lists every construct, and runs none", function()
    local source = [[let f = fn(n) { if (n < 2 or not a?.b) { return -1 } n * f(n - 1) }
      [f(x), {k: 'text' .. y ?.z}, 0 <= x < 9, x in l, l.map(i => i + x), stop() ?? 1 ?? (1 / 0)] ]]
    local listing = assert(expr.disassemble(source, { functions = { stop = error } }))
    assert.matches("text", listing)
    assert.is_number(utf8.len(listing))
  end)

  it("fails where compile does", function()
    expect.failure("syntax", expr.disassemble "1 + )")
    expect.failure("unknown_function", expr.disassemble "nope()")
    expect.failure("unknown_name", expr.disassemble("y", { params = { "x" } }))
  end)
end)
