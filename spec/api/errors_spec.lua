local expect = require "spec.support.expect"
local expr = require "expr"

describe("a failure", function()
  it("is nil, a message and a detail", function()
    assert.same({
      nil,
      "price.expr:1:7: division by zero",
      {
        code = "division_by_zero",
        reason = "division by zero",
        pos = 7,
        last = 7,
        line = 1,
        column = 7,
      },
    }, { expr.eval("total / 0", { total = 1 }, { name = "price.expr" }) })
  end)

  it("is told from false and null by its message", function()
    assert.same({ n = 1, false }, table.pack(expr.eval "false"))
    assert.same({ n = 1 }, table.pack(expr.eval "null"))
  end)

  it("leaves out the name or the position where there is none", function()
    local tree = expr.parse "1 / 0"
    assert.equal("1:3: division by zero", (select(2, expr.eval "1 / 0")))
    assert.equal("f: division by zero", (select(2, expr.eval(tree, nil, { name = "f" }))))
    assert.equal("division by zero", (select(2, expr.eval(tree))))
  end)

  it("takes the name as plain text", function()
    local _, message = expr.eval("1 / 0", nil, { name = "100%s %d" })
    assert.equal("100%s %d:1:3: division by zero", message)
  end)

  for source, token in pairs {
    ["'é' .. 1 // 0"] = "//",
    ["1 ÷ 0"] = "÷",
    ["1 + größe"] = "größe",
    ["1 + `a b`"] = "`a b`",
    ["{}.size"] = "size",
    ["1 + sqrt(-1)"] = "sqrt",
    ["(-1).sqrt()"] = "sqrt",
    ["1 + nope(2)"] = "nope",
    ["1 + else"] = "else",
    ["1 234"] = "234",
  } do
    it("covers the token at fault in " .. source, function()
      local _, _, detail = expr.eval(source)
      assert.equal(token, source:sub(detail.pos, detail.last))
    end)
  end

  it("names the variable, field, function or limit at fault", function()
    local names = { a = "a", ["{}['b c']"] = "b c", ["f()"] = "f", ["((((1))))"] = "depth" }
    for source, name in pairs(names) do
      local _, _, detail = expr.eval(source, nil, { limits = { depth = 3 } })
      assert.equal(name, detail.name)
    end
  end)

  it("holds the node at fault for a tree, and takes its position", function()
    local tree = expr.parse("1 +\n(20 / 0)", { positions = true })
    local detail = expect.failure("division_by_zero", expr.eval(tree))
    assert.equal(tree.right, detail.node)
    assert.same({ 6, 11, 2, 5 }, { detail.pos, detail.last, detail.line, detail.column })
    assert.equal(tree.right, expect.failure("division_by_zero", expr.compile(tree)()).node)
  end)

  it("holds whatever the host raised as its cause", function()
    local unprintable = setmetatable({}, { __tostring = error })
    for _, cause in ipairs { "text", { status = 503 }, 42, false, unprintable } do
      local function fail()
        error(cause, 0)
      end
      local env = { o = setmetatable({}, { __index = fail }) }
      for _, source in ipairs { "fail()", "o.a" } do
        local detail =
          expect.failure("host", expr.eval(source, env, { functions = { fail = fail } }))
        assert.equal(cause, detail.cause)
      end
    end
  end)

  it("shows what the host raised through its __tostring", function()
    local cause = setmetatable({ "over quota" }, { __tostring = table.unpack })
    local _, message = expr.eval("fail(cause)", { cause = cause }, { functions = { fail = error } })
    assert.matches("over quota", message)
  end)

  it("has a short message of valid text, however long or odd its subject", function()
    local long = ("é"):rep(5000)
    for _, source in ipairs { long, long .. "()", "{}[s]", "number(s)", "1 '" .. long .. "'" } do
      local _, message = expr.eval(source, { s = "\27[2J\n\xff" .. long })
      assert.is_true(utf8.len(message) < 400)
      assert.not_matches("%c", message)
    end
  end)

  it("suggests a name quickly among very many #large", function()
    local env = {}
    for index = 1, 200000 do
      env["name" .. index] = index
    end
    expect.failure("unknown_name", expr.eval("nome", env, { limits = { steps = 100000 } }))
  end)

  it("is raised as its message with `raise`, by every call", function()
    local options = { raise = true, name = "rule" }
    for _, call in ipairs {
      { expr.lex, "@" },
      { expr.parse, "1 +" },
      { expr.read, ")" },
      { expr.read_at, ")", 1 },
      { expr.eval, "1 / 0", {} },
      { expr.compile, "nope()" },
      { expr.disassemble, "nope()" },
      { expr.batch, "1 / x", { x = { 0 } } },
      { expr.inspect, print },
      { expr.literal, "x" },
    } do
      call[#call + 1] = { name = "rule" }
      local _, message = call[1](table.unpack(call, 2))
      assert.matches("^rule:", message)
      call[#call] = options
      assert.same({ false, message }, { pcall(table.unpack(call)) })
    end
    assert.same({ false, "rule:1:3: division by zero" }, { pcall(expr.compile("1 / 0", options)) })
    expect.value(false, expr.eval("false", nil, options))
  end)
end)
