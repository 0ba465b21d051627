local expect = require "spec.support.expect"
local expr = require "expr"
local identical = require "spec.support.identical"
local node = require "spec.support.node"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"

local parse = expr.parse
local FULL, PREFIX = { parens = "full" }, { syntax = "prefix" }

describe("render.source", function()
  -- stylua: ignore
  for _, source in ipairs {
    "1.0 + 2 * 3", "(1 + 2) * 3", "a - b - c", "a - (b - c)", "a ^ b ^ c", "(a ^ b) ^ c", "-a ^ 2",
    "(-a) ^ 2", "2 ^ -1", "--a", "a - -b", "-(a * b)", "10 % -5", "max(1, 0, 100)",
    "2024 - 10 - 15", "1.e5", "0.x1F()",
    "a ?? b ?? c", "a ?? (b ?? c)", "(a + b) ?? -c", "(a ?? b) .. c", "(a .. b) ?? c", "1 .. 2 + 3",
    "not a == b", "(not a) == b", "a == not b", "a < (not b)", "a not in b", "not a not in b",
    "a == (b not in c)", "(a < b) < c", "0 <= x < 10", "(a or b) and c", "a ? b : c ? d : e",
    "(a ? b : c) ? d : e", "a ? x => 1 : y => 2", "(x => x)(1)", "() => {a: 1}", "(a, b) => a",
    "fn(a) { return a }", "fn() {}()", "if (a) { b } + 1", "if (a) {} else if (b) { c } else { d }",
    "a.b?.c[1].f(x)?.g()", "(r.f)(x)", 'r["a b"](x)', "r.if.NOT", "r?.`a b`", "(-a).abs()",
    "1.5.abs()", '{a: 1, "b c": [], "if": {}}', "`unit price` + `a``b` + `true` + größe",
    "let a = 1; a; return [a]", '"say \\"hi\\"\\n\\\\"', "1e21 + 0.1",
  } do
    it("writes " .. source .. " as it stands", function()
      assert.equal(source, render.source(parse(source)))
    end)
  end

  it("brackets every operation once, on request", function()
    assert.equal("(1.0 + (2.0 * 3.0))", render.source(parse "1.0 + 2.0 * 3.0", FULL))
    assert.equal("((-(a + b)) * f((not c)))", render.source(parse "-(a + b) * f(not c)", FULL))
    assert.equal("((a < b < c) ? x.y : [1])", render.source(parse "a < b < c ? x.y : [1]", FULL))
  end)

  it("raises for a style of brackets that it does not have", function()
    assert.error_matches(function()
      render.source(parse "1", { parens = "all" })
    end, "parens")
  end)

  it("writes the prefix syntax", function()
    assert.equal("(+ 40 2)", render.source(parse "40 + 2", PREFIX))
    assert.equal('(if (not a) (- 1) (f "s"))', render.source(parse "not a ? -1 : f('s')", PREFIX))
  end)

  it("refuses what the prefix syntax has no form for", function()
    for _, source in ipairs { "[1]", "a.b", "a.f()", "f()()", "x => x", "a < b < c", "1; 2" } do
      local _, message = expect.failure("invalid_tree", render.source(parse(source), PREFIX))
      assert.matches("prefix syntax", message)
    end
  end)

  it("keeps control characters out of strings", function()
    local text = render.source(node.string "\27\127\u{9B}\u{202E}")
    assert.matches("^[ -~]+$", text)
    assert.equal("\27\127\u{9B}\u{202E}", expr.eval(text))
  end)

  it("writes a host's numbers so that they keep their values", function()
    for _, number in ipairs { -2, -0.5, -0.0, math.mininteger, math.huge, -math.huge, 0 / 0 } do
      for _, root in ipairs {
        node.number(number),
        node.binary("power", node.number(number), parse "2"),
      } do
        for _, syntax in ipairs { "infix", "prefix" } do
          local options = { syntax = syntax, ieee = true }
          expect.value(
            expr.eval(root, nil, options),
            expr.eval(render.source(root, options), nil, options)
          )
        end
      end
    end
  end)

  it("writes a block of one expression as that expression", function()
    local block = { kind = "block", statements = { parse "a + b" } }
    assert.equal("(a + b) * (a + b)", render.source(node.binary("multiply", block, block)))
  end)

  it("refuses a host's tree that no text reads back as", function()
    for _, root in ipairs {
      node.binary("plus", parse "let a = 1; a", parse "1"),
      { kind = "block", statements = {} },
      { kind = "call", callee = parse "2", args = {} },
      { kind = "call", callee = parse "a + b", args = {} },
      { kind = "index", object = parse "a", key = parse "k", optional = true },
      { kind = "index", object = parse "a", key = parse "''", optional = true },
    } do
      expect.failure("invalid_tree", render.source(root))
    end
  end)
end)

describe("the source of a random tree", function()
  for style, case in pairs {
    ["few brackets"] = { make = "any" },
    ["all brackets"] = { make = "any", options = FULL },
    ["prefix syntax"] = { make = "prefix", options = PREFIX },
  } do
    it("parses back to that tree, with " .. style, function()
      local random = random_tree.new(5)
      for i = 1, 1000 do
        local root = random[case.make](random, i % 4 + 1)
        local source = assert(render.source(root, case.options))
        local read, message = parse(source, case.options)
        assert(identical(root, read), source .. "\n" .. (message or "is another tree"))
      end
    end)
  end

  it("needs each of its brackets", function()
    local random = random_tree.new(6)
    for _ = 1, 500 do
      local root = random:any(3)
      local source, opened = render.source(root), {}
      for _, token in ipairs(expr.lex(source)) do
        if token.kind == "lparen" then
          table.insert(opened, token.pos)
        elseif token.kind == "rparen" then
          local open, close = table.remove(opened), token.pos
          local without = source:sub(1, open - 1)
            .. source:sub(open + 1, close - 1)
            .. source:sub(close + 1)
          assert(not identical(root, (parse(without))), source .. "\nis the same as\n" .. without)
        end
      end
    end
  end)
end)
