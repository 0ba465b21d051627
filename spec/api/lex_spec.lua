local expect = require "spec.support.expect"
local expr = require "expr"

local function each(field, source, options)
  local found = {}
  for index, token in ipairs(assert(expr.lex(source, options))) do
    found[index] = token[field]
  end
  return found
end

local function kinds(source, options)
  return table.concat(each("kind", source, options), " ")
end

describe("expr.lex", function()
  it("gives each token its kind, value, text and place, and no end token", function()
    expect.value({
      { kind = "lparen", text = "(", pos = 1, line = 1, column = 1 },
      { kind = "number", value = 2.0, text = "2.0", pos = 2, line = 1, column = 2 },
    }, expr.lex "(2.0")
  end)

  it("gives no tokens for text without any", function()
    expect.value({}, expr.lex "")
    expect.value({}, expr.lex " /* a */ # b")
  end)

  it("names every kind", function()
    assert.equal("number string boolean null name", kinds "1 'a' true null a")
    assert.equal("plus minus multiply divide floor_divide modulo power", kinds "+ - * / // % ^")
    assert.equal("concat coalesce equal not_equal", kinds ".. ?? == !=")
    assert.equal("less less_equal greater greater_equal", kinds "< <= > >=")
    assert.equal("and or not in let fn if else return", kinds "and or not in let fn if else return")
    assert.equal("lparen rparen lbracket rbracket lbrace rbrace", kinds "()[]{}")
    assert.equal("comma colon semicolon dot optional_dot question", kinds ", : ; . ?. ?")
    assert.equal("arrow assign", kinds "=> =")
  end)

  it("gives other spellings the same kind, and keeps what was typed", function()
    local source = "&& || ! ** ~= <> ≠ ≤ ≥ − – × · ÷ NIL And"
    assert.equal(kinds "and or not ^ != != != <= >= - - * * / null and", kinds(source))
    assert.equal(source, table.concat(each("text", source), " "))
  end)

  it("gives values with their type", function()
    local source = [[0x10 1e1 "a\n" FALSE `a``b` größe]]
    expect.value({ 16, 10.0, "a\n", false, "a`b", "größe" }, each("value", source))
    assert.is_nil(expr.lex("null")[1].value)
  end)

  it("leaves a sign out of a number", function()
    assert.equal("minus number minus minus number", kinds "-1--2")
  end)

  it("reads a keyword as a name after a dot and as a record key", function()
    assert.equal("name dot name optional_dot name", kinds "a.if?.TRUE")
    assert.equal("TRUE", expr.lex("a.TRUE")[3].value)
    assert.equal("lbrace name colon null rbrace", kinds "{null: null}")
    assert.equal("name question boolean colon null", kinds "a ? true : null")
  end)

  it("tells a dot in a number from one beside it", function()
    assert.equal("number concat number", kinds "1..2")
    assert.equal("number dot name", kinds "1.a")
    assert.equal("name question number colon number", kinds "c?.5:1")
  end)

  it("counts pos in bytes and column in code points, on lines that end in any way", function()
    local source = "\u{FEFF}é ×\r\n 日\r'😀' a\nb"
    assert.same({ 4, 7, 12, 16, 23, 25 }, each("pos", source))
    assert.same({ 1, 1, 2, 3, 3, 4 }, each("line", source))
    assert.same({ 1, 3, 2, 1, 5, 1 }, each("column", source))
  end)

  it("leaves only kind and value with positions = false", function()
    local tokens = { { kind = "name", value = "a" }, { kind = "plus" } }
    expect.value(tokens, expr.lex("a +", { positions = false }))
  end)

  it("keeps comments on request, and the parser skips them", function()
    local source, options = "/* a\nb */ 1 + # c\r\n2", { comments = true }
    assert.same({ "/* a\nb */", "1", "+", "# c", "2" }, each("text", source, options))
    assert.equal("comment number plus comment number", kinds(source, options))
    expect.value(3, expr.eval(expr.lex(source, options)))
    expect.value(3, expr.eval(source, nil, options))
  end)

  it("fails at the first thing that is no token", function()
    local detail = expect.failure("invalid_token", expr.lex "1 +\n é € @")
    assert.same({ 9, 11, 2, 4 }, { detail.pos, detail.last, detail.line, detail.column })
  end)

  it("keeps to the source and memory limits", function()
    local source = ("1 "):rep(5000)
    for name, value in pairs { source = 9999, memory = 20000 } do
      local detail = expect.failure("limit", expr.lex(source, { limits = { [name] = value } }))
      assert.equal(name, detail.name)
    end
    assert.equal(5000, #expr.lex(source, { limits = { source = 10000 } }))
  end)
end)
