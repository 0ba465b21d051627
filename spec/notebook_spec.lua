-- The course notebook on syntax trees that this project grew from, one test for each of its
-- assertions. Text becomes tokens (lex), tokens become a tree (parse), and a tree becomes a value
-- (eval). Tokens and trees are plain tables, so they can be written by hand and compared.
local expr = require "expr"

local function number(value)
  return { kind = "number", value = value }
end

local function binary(op, left, right)
  return { kind = "binary", op = op, left = left, right = right }
end

local lparen, rparen, plus = { kind = "lparen" }, { kind = "rparen" }, { kind = "plus" }

describe("the notebook:", function()
  describe("lexing", function()
    it("splits text into tokens", function()
      local tokens = expr.lex("(2.0 + 3.0)", { positions = false })
      assert.same({ lparen, number(2.0), plus, number(3.0), rparen }, tokens)
    end)
  end)

  describe("a tree built by hand", function()
    it("evaluates from the leaves up: (1.0 + 2.0) * 3.0", function()
      local tree = binary("multiply", binary("plus", number(1.0), number(2.0)), number(3.0))
      assert.equal(9.0, expr.eval(tree))
    end)

    it("keeps its children in order: 8.0 - 3.0", function()
      assert.equal(5.0, expr.eval(binary("minus", number(8.0), number(3.0))))
    end)
  end)

  describe("parsing", function()
    it("puts the operator that binds tighter lower in the tree", function()
      local tree = binary("plus", number(1.0), binary("multiply", number(2.0), number(3.0)))
      assert.same(tree, expr.parse(expr.lex "1.0 + 2.0 * 3.0"))
    end)

    it("reads one expression and hands back the token after it", function()
      local tree, rest = expr.read { number(4.0), rparen }
      assert.same(number(4.0), tree)
      assert.same({ rparen }, rest)
    end)

    it("hands back all the tokens after it", function()
      local tree, rest = expr.read { number(4.0), rparen, plus, number(2.0) }
      assert.same(number(4.0), tree)
      assert.same({ rparen, plus, number(2.0) }, rest)
    end)
  end)

  describe("text that lexes but does not parse", function()
    local function parse_error(text)
      local tokens = assert(expr.lex(text, { positions = false }))
      local tree, _, detail = expr.parse(tokens)
      assert.is_nil(tree)
      return detail
    end

    it("is empty", function()
      assert.equal("unexpected_end", parse_error("").code)
    end)

    it("leaves a bracket open", function()
      assert.equal("unexpected_end", parse_error("(1.0").code)
    end)

    it("closes a bracket that is not open", function()
      local detail = parse_error "1.0)"
      assert.equal("unexpected_tokens", detail.code)
      assert.same({ rparen }, detail.rest)
    end)

    it("lacks an operator", function()
      local detail = parse_error "1.0 2.0"
      assert.equal("unexpected_tokens", detail.code)
      assert.same({ number(2.0) }, detail.rest)
    end)

    it("lacks an operand", function()
      assert.equal("unexpected_end", parse_error("1.0 +").code)
    end)
  end)

  describe("lex, parse and eval together", function()
    local function calculate(text)
      local tokens = assert(expr.lex(text))
      local tree = assert(expr.parse(tokens))
      return expr.eval(tree)
    end

    it("multiply before they add", function()
      assert.equal(7.0, calculate "1.0 + 2.0 * 3.0")
    end)

    it("work out brackets first", function()
      assert.equal(9.0, calculate "(1.0 + 2.0) * 3.0")
    end)

    it("subtract from the left", function()
      assert.equal(3.0, calculate "8.0 - 3.0 - 2.0")
    end)

    it("divide from the left", function()
      assert.equal(2.0, calculate "8.0 / 2.0 / 2.0")
    end)

    it("negate any number of times", function()
      assert.equal(-6.0, calculate "-2.0 * --3.0")
    end)

    it("pass an error in a subtree to the caller, never a value", function()
      local value, message, detail = calculate "5.0 + 0.0 * (1.0 / 0.0)"
      assert.is_nil(value)
      assert.matches("division by zero", message)
      assert.equal("division_by_zero", detail.code)
    end)
  end)

  describe("a new traversal, with no change to the parser,", function()
    it("counts the operations", function()
      local function count(node)
        if node.kind == "binary" then
          return 1 + count(node.left) + count(node.right)
        elseif node.kind == "neg" then
          return 1 + count(node.operand)
        end
        return 0
      end

      assert.equal(0, count(expr.parse "(1.0)"))
      assert.equal(3, count(expr.parse "1.0 + 2.0 * -3.0"))
    end)

    it("prints the expression fully parenthesised", function()
      local symbols = { plus = "+", minus = "-", multiply = "*", divide = "/" }
      local function show(node)
        if node.kind == "binary" then
          return ("(%s %s %s)"):format(show(node.left), symbols[node.op], show(node.right))
        elseif node.kind == "neg" then
          return ("(-%s)"):format(show(node.operand))
        end
        return tostring(node.value)
      end

      assert.equal("(1.0 + (2.0 * 3.0))", show(expr.parse "1.0 + 2.0 * 3.0"))
      assert.equal("(((-8.0) - 3.0) - 2.0)", show(expr.parse "-8.0 - 3.0 - 2.0"))
    end)
  end)
end)
