local expect = require "spec.support.expect"
local expr = require "expr"

describe("expr.read", function()
  it("gives the tree at the front of a text, and the tokens after it", function()
    local tree, rest = expr.read "4.0) + 2.0"
    expect.value(expr.parse "4.0", tree)
    assert.same({ table.unpack(expr.lex "4.0) + 2.0", 2) }, rest)
  end)

  it("gives no tokens where nothing follows", function()
    assert.same({ expr.parse "1 + 2 * 3", {} }, { expr.read "1 + 2 * 3" })
  end)

  it("hands back the host's own tokens, and leaves its list alone", function()
    local tokens = expr.lex "1 + 2 a b"
    local _, rest = expr.read(tokens)
    assert.equal(2, #rest)
    assert.equal(tokens[4], rest[1])
    assert.equal(tokens[5], rest[2])
    assert.same(expr.lex "1 + 2 a b", tokens)
  end)

  for source, kind in pairs {
    ["level = 4"] = "assign",
    ["4,5"] = "comma",
    ["1; 2"] = "semicolon",
    ["a : b"] = "colon",
    ["f\n(1)"] = "lparen",
    ["a not b"] = "not",
    ["if (a) { 1 } 2"] = "number",
  } do
    it("stops before the " .. kind, function()
      assert.equal(kind, select(2, expr.read(source))[1].kind)
    end)
  end

  it("reads one prefix form", function()
    local tree, rest = expr.read("(+ 1 2) (f)", { syntax = "prefix" })
    assert.same({ expr.parse "1 + 2", 3 }, { tree, #rest })
  end)

  it("needs all of a text to lex", function()
    expect.failure("invalid_token", expr.read "1 ) @")
  end)

  it("fails where the front is no expression", function()
    expect.failure("unexpected_end", expr.read "")
    expect.failure("unexpected_end", expr.read {})
    expect.failure("unexpected_end", expr.read "1 +")
    expect.failure("syntax", expr.read "let a = 1")
    expect.failure("syntax", expr.read "(level = 4)")
    expect.failure("syntax", expr.read "a == b == c")
  end)
end)

describe("expr.read_at", function()
  it("starts at a byte, and gives the byte of the next token", function()
    assert.same({ expr.parse "é + 1", 14 }, { expr.read_at("Hi {{ é + 1 }}!", 6) })
    assert.same({ expr.parse "a", 11 }, { expr.read_at("a /* b */ c", 1) })
  end)

  it("starts at a token, and gives the index of the next", function()
    assert.same({ expr.parse "b * c", 6 }, { expr.read_at(expr.lex "a, b * c, d", 3) })
  end)

  it("gives one past the end where no token follows", function()
    assert.equal(9, select(2, expr.read_at("1 + 2   ", 1)))
    assert.equal(4, select(2, expr.read_at(expr.lex "1 + 2", 1)))
  end)

  it("does not mind what stands before or after", function()
    for _, after in ipairs { "}} it's \xff", "@", "'open", "| upper", "$", "\xff", "2x" } do
      assert.same({ expr.parse "a.b", 8 }, { expr.read_at("'\xff a.b " .. after, 4) }, after)
    end
    local tokens = { false, { kind = "null" }, { kind = "rparen" }, "no token" }
    assert.same({ { kind = "null" }, 3 }, { expr.read_at(tokens, 2) })
  end)

  it("fails on a fault inside the expression, at its place in the whole text", function()
    local detail = expect.failure("invalid_token", expr.read_at("one\r\né {{ 1 + @ }}", 11))
    assert.same({ 16, 2, 10 }, { detail.pos, detail.line, detail.column })
  end)

  it("gives positions in the whole text", function()
    local tree = expr.read_at("one\né {{ a + b }}", 10, { positions = true })
    assert.same({ 11, 15, 2, 8 }, { tree.pos, tree.last, tree.line, tree.column })
  end)

  it("finds nothing one past the end", function()
    expect.failure("unexpected_end", expr.read_at("1", 2))
    expect.failure("unexpected_end", expr.read_at(expr.lex "1", 2))
  end)

  it("reads a stream one expression after another", function()
    local source = ("a + 1;\n"):rep(2000)
    for _, input in ipairs { source, expr.lex(source) } do
      local index, count = 1, 0
      while index < #input do
        index, count = select(2, assert(expr.read_at(input, index))) + 1, count + 1
      end
      assert.equal(2000, count)
    end
  end)

  it("counts only what it reads against the source limit", function()
    local options, padding = { limits = { source = 20 } }, ("text "):rep(20)
    local tree = expr.read_at(padding .. "1 + 2 }" .. padding, #padding + 1, options)
    assert.same(expr.parse "1 + 2", tree)
    expect.failure("limit", expr.read_at(("1 + "):rep(20) .. "1", 1, options))
  end)
end)
