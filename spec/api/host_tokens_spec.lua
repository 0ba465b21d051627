local expect = require "spec.support.expect"
local expr = require "expr"
local with = require "spec.support.with"

local function token(kind, value)
  return { kind = kind, value = value }
end

local one, plus = token("number", 1), token "plus"

describe("tokens that the host built", function()
  it("need only a kind, and a value where the kind has one", function()
    local tokens = { token("name", "a b"), token "concat", token("string", "="), token "concat" }
    tokens[5] = token("boolean", false)
    expect.value("x=false", expr.eval(tokens, { ["a b"] = "x" }))
  end)

  it("may be shared, hold extra fields, and hold numbers that text cannot spell", function()
    expect.value(2, expr.eval { one, with(plus, { colour = "red" }), one })
    expect.value(math.mininteger, expr.eval { token("number", math.mininteger) })
  end)

  it("share one line where they have none", function()
    local list = { token "lbracket", token("number", 7), token "rbracket" }
    local tokens = { list[1], list[2], list[3], list[1], one, list[3] }
    expect.value(7, expr.eval(tokens))
    for index = 1, 6 do
      tokens[index] = with(tokens[index], { line = index <= 3 and 1 or 2 })
    end
    expect.failure("unexpected_tokens", expr.eval(tokens))
  end)

  it("give errors the positions that they have, or none", function()
    local detail, message = expect.failure("syntax", expr.parse { one, plus, token "rparen" })
    assert.equal(detail.reason, message)
    assert.is_nil(detail.line)

    local located = { kind = "rparen", text = ")", pos = 40, line = 3, column = 9 }
    detail, message = expect.failure("syntax", expr.parse { one, plus, located })
    assert.equal("3:9: " .. detail.reason, message)
    assert.equal(40, detail.pos)
  end)

  it("are an empty program when there are none", function()
    expect.failure("unexpected_end", expr.parse {})
  end)

  it("are not to be confused with a tree", function()
    expect.failure("invalid_tree", expr.parse(expr.parse "1 + 2"))
    expect.failure("invalid_tree", expr.read(expr.parse "1 + 2"))
  end)

  for what, bad in pairs {
    ["no table"] = "1",
    ["no kind"] = { value = 1 },
    ["a kind that is no string"] = token(1, 1),
    ["an unknown kind"] = token "times",
    ["a kind with a tail"] = token("number\0", 1),
    ["a number without a value"] = token "number",
    ["a number in a string"] = token("number", "1"),
    ["a string that is a number"] = token("string", 1),
    ["a string that is not UTF-8"] = token("string", "\xff"),
    ["a boolean without a value"] = token "boolean",
    ["a name without a value"] = token "name",
    ["an empty name"] = token("name", ""),
  } do
    it("are refused for " .. what, function()
      local tokens = { one, plus, bad }
      for _, call in ipairs { expr.parse, expr.read, expr.eval, expr.compile } do
        expect.failure("invalid_tree", call(tokens))
      end
      expect.failure("invalid_tree", expr.read_at(tokens, 3))
    end)
  end

  it("keep to the depth and nodes limits", function()
    local brackets, sum = {}, { one }
    for index = 1, 1000 do
      brackets[index], sum[2 * index], sum[2 * index + 1] = token "lparen", plus, one
    end
    assert.equal("depth", expect.failure("limit", expr.parse(brackets)).name)
    expect.value(1001, expr.eval(sum, nil, { limits = { nodes = 2001 } }))
    local detail = expect.failure("limit", expr.eval(sum, nil, { limits = { nodes = 2000 } }))
    assert.equal("nodes", detail.name)
  end)

  it("count their names and strings against the source limit at each use", function()
    local text = token("string", "12345")
    local tokens = { text, token "concat", text }
    expect.value("1234512345", expr.eval(tokens, nil, { limits = { source = 10 } }))
    local detail = expect.failure("limit", expr.eval(tokens, nil, { limits = { source = 9 } }))
    assert.equal("source", detail.name)
  end)
end)
