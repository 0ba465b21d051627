local command = require "spec.support.command"
local expr = require "expr"

local function prints(expected, call)
  assert.same({ expected .. "\n", "", 0 }, { command.run(call) })
end

local function fails(status, says, call)
  local output, errors, actual = command.run(call)
  assert.same({ "", status }, { output, actual })
  assert.matches(says, errors, 1, true)
  assert.not_matches("traceback", errors)
end

local function utf16(text)
  return (text:gsub(".", "%0\0"))
end

describe("lexpr", function()
  it("prints the value as inspect does", function()
    prints("7", { "1 + 2 * x", "x=3" })
    prints("1", { "-2+3" })
    prints("7.0", { "7.0" })
    prints("false", { "1 > 2" })
    prints("null", { "null" })
    prints('[1, "a", {b: null}]', { "[1, 'a', {b: null}]" })
  end)

  it("reads a file or standard input", function()
    prints("6", { "-f", "a.expr", "x=3", files = { ["a.expr"] = "let y = 2\nx * y\n" } })
    prints("6", { "x=3", stdin = "x * 2\n" })
    prints("3", { "-f", "-", stdin = "1 + 2" })
    prints("3", { "-", stdin = "1 + 2" })
    prints("3", { "-f", "a", files = { a = "\u{FEFF}#!/usr/bin/env -S lexpr -f\r\n1 +\r\n2\r\n" } })
  end)

  it("takes the options of the language", function()
    prints("42", { "--prefix", "(+ 40 x)", "x=(- 3 1)" })
    prints("(1 / 0)", { "1 / 0", "--ieee" })
    prints("5", { "--truthy", "0 and 5" })
    fails(1, "steps", { "--limit", "steps=100", "sum(range(1, 1000))" })
  end)

  it("prints its help and its version", function()
    local output, errors, status = command.run { "--help" }
    assert.same({ "", 0 }, { errors, status })
    for _, view in ipairs(require("expr.cli.arguments").VIEWS) do
      assert.matches("\n  " .. view .. " +%a", output)
    end
    prints("lexpr " .. expr._VERSION, { "--version" })
  end)

  it("shows a fault with its caret, and no colour off a terminal", function()
    assert.same({ "", "1:3: division by zero\n1 / 0\n  ^\n", 1 }, { command.run { "1 / 0" } })
    fails(1, "a.expr:2:3: division by zero\n1 / 0\n  ^", {
      "-f",
      "a.expr",
      files = { ["a.expr"] = "1 +\n1 / 0\n" },
    })
    fails(1, "empty", { stdin = "" })
    fails(1, "function", { "x => x" })
  end)

  it("has status 2 for wrong usage", function()
    fails(2, "--bogus is not an option", { "--bogus" })
    fails(2, "cannot read none.expr", { "-f", "none.expr" })
    fails(2, "cannot read .: Is a directory", { "-f", "." })
    fails(2, "to compare, write ==", { "level=4" })
    fails(2, "only once", { "--env", "-", stdin = "{}" })
  end)

  it("tells of a value with two readings", function()
    local output, errors, status = command.run { "x", "x=10-3" }
    assert.same({ "7\n", 0 }, { output, status })
    assert.matches("note: x=10-3 is read as 7", errors, 1, true)
  end)

  it("says that a file is not UTF-8", function()
    fails(1, "a:2: this is not UTF-8", { "-f", "a", files = { a = "1 +\r\nlen('caf\xE9')" } })
    fails(1, "not UTF-8", { stdin = "\xFF\xFE" .. utf16 "1 + 2" })
    fails(1, "not UTF-8", { stdin = utf16 "1 + 2" })
    fails(2, "a:1: this is not UTF-8", { "--env", "a", "1", files = { a = '{"a": "\xE9"}' } })
  end)

  it("refuses an endless source at the limit", function()
    fails(1, "source", { "-f", "/dev/zero" })
  end)

  it("reports output that could not be written", function()
    local errors, status = command.shell(command.lexpr() .. " 1 2>&1 >/dev/full")
    assert.equal(2, status)
    assert.matches("cannot write", errors)
  end)

  it("lets no input drive the terminal", function()
    for _, call in ipairs {
      { "-f", "\27[2J" },
      { "'\27[2J' + 1" },
      { "x", "x=\27[2J" },
      { "x", "x=[\27[2J]" },
      { "tokens", "1 # \27[2J" },
      { "x", "--env", "-", stdin = '{"x": {"\\u001b[2J": "\\u001b"}}' },
    } do
      local output, errors = command.run(call)
      assert.matches("[2J", output .. errors, 1, true)
      assert.not_matches("\27", output .. errors)
    end
  end)

  describe("--env", function()
    local function with_json(text, ...)
      return { "--env", "a.json", files = { ["a.json"] = text }, ... }
    end

    it("takes variables from JSON", function()
      local json =
        '\u{FEFF}{"user": {"tags": ["\\u00e9", null]},\r\n"unit price": -2.5e0, "no": null}'
      prints('[["é", null], -2.5, null]', with_json(json, "[user.tags, `unit price`, no]"))
      prints("2", { "--env=-", "x", stdin = '{"x": 2}' })
    end)

    it("lets later files win, and arguments over all files", function()
      local files = { a = '{"x": 1, "y": 1, "z": 1}', b = '{"y": 2, "z": 2}' }
      prints("[1, 2, 3]", { "z=3", "--env", "a", "--env", "b", "[x, y, z]", files = files })
    end)

    it("reads JSON as JSON under --prefix", function()
      prints("3", with_json('{"x": 2}', "--prefix", "(+ x 1)"))
    end)

    it("evaluates nothing in the file", function()
      fails(2, "a.json:1:", with_json('{"x": 1 + 1}', "x"))
      fails(2, "a.json:1:7", with_json('{"x": pi}', "x"))
    end)

    it("needs an object", function()
      for _, json in ipairs { "[1]", "[null]", "3", "null", "", "// 2024-01-15\n{}", "```\n{}" } do
        fails(2, "must hold a JSON object", with_json(json, "1"))
      end
      fails(2, "a.json:2:1: more follows the JSON object", with_json('{"a": 1}\n{"a": 2}\n', "a"))
      fails(2, "a.json:1:8: expected", with_json('\u{FEFF}{"a": 1]', "a"))
    end)

    it("sizes the limits to the file #large", function()
      prints("600001", with_json('{"l":[' .. ("0,"):rep(600000) .. "0]}", "len(l)"))
      local deep = ("["):rep(500) .. ("]"):rep(500)
      prints(deep, with_json('{"l":' .. deep .. "}", "l"))
    end)
  end)

  describe("views", function()
    local render = require "expr.render"

    it("ast", function()
      local files = { ["add.lang"] = "(+ 40 2)\n" }
      prints("Add(Int(40), Int(2))", { "ast", "--prefix", "-f", "add.lang", files = files })
      prints("Neg(Name(x))", { "ast", "-x" })
      prints("Int(1)", { "ast", stdin = "1" })
    end)

    it("tokens", function()
      prints("1:1     name          é\n1:3     plus          +\n2:1     number        0x1", {
        "tokens",
        "é +\n0x1",
      })
    end)

    it("tree, dot and code", function()
      local tree = expr.parse "1 + x"
      prints(render.draw(tree), { "tree", "1 + x" })
      prints(render.dot(tree), { "dot", "1 + x" })
      prints(expr.disassemble("1 + x"):gsub("\n$", ""), { "code", "1 + x" })
    end)

    it("fmt", function()
      prints("1 + 2 * x", { "fmt", "((1)+(2×x))" })
      prints("(+ 1 2)", { "fmt", "--prefix", "( +  1 2 )" })
    end)

    it("fmt keeps every comment, beside or above its statement", function()
      for source, tidy in pairs {
        ["(1) # one"] = "1 # one",
        ["# a\r\n1+2\r\n/* b\r\n   c */"] = "# a\n1 + 2\n/* b\n   c */",
        ["let a=1 # a\n# b\nlet b=(2);-b"] = "let a = 1; # a\n# b\nlet b = 2;\n-b",
        ["(b) /* c */ # d"] = "b /* c */ # d",
        ["a and # first\n  (b /* second */) # third"] = "# first\n/* second */\na and b # third",
        ["let a = 1; /* a */ a"] = "let a = 1; /* a */\na",
        ["1 /* a\n*/ # b"] = "1 /* a\n*/ # b",
        ["1 # \27[2J"] = "1 # \\u{1B}[2J",
      } do
        prints(tidy, { "fmt", source })
        prints(tidy, { "fmt", tidy })
        assert.same(expr.parse(source), expr.parse(tidy))
      end
      prints("# sum\n(+ 1 2)", { "fmt", "--prefix", "(+ 1 # sum\n 2)" })
    end)

    it("fmt refuses a name that would drive the terminal, since names have no escapes", function()
      for _, source in ipairs { "1 + `a\27[2J`", "1+a?.`\u{202E}`", "let `\u{9B}` = 1" } do
        local output, errors, status = command.run { "fmt", source }
        assert.same({ "", 1 }, { output, status })
        assert.matches("^1:%d: fmt cannot write a name that holds a control character", errors)
        assert.matches("^[\n -~]*$", errors)
      end
      prints('a["\\u001B"]', { "fmt", "a.`\27`" })
    end)

    it("check gives the type and runs nothing", function()
      prints("number", { "check", "x + 1 / 0" })
      prints('["number"]', { "check", "[1, 2]" })
      prints("boolean", { "check", "l[2].b > 1", "l=[{a: 1}, {a: 'x', b: 2}]" })
    end)

    it("check lists every fault against the variables", function()
      local output, errors, status =
        command.run { "check", "[x * 2,\nu.nme]", "x=a", "u={name: 1}" }
      assert.same({ "", 1 }, { output, status })
      assert.matches("^1:%d: .*\n2:%d: .*name", errors)
    end)

    it("explain", function()
      local _, report = require "expr.explain"(expr.parse "age >= 18", { age = 17 })
      prints(report, { "explain", "age >= 18", "age=17" })
      local _, errors, status = command.run { "explain", "1 / x", "x=0" }
      assert.same({ "1:3: division by zero\n1 / x\n  ^\n", 1 }, { errors, status })
    end)

    it("each reports a fault in the source", function()
      for _, view in ipairs(require("expr.cli.arguments").VIEWS) do
        fails(1, "1 + @\n    ^", { view, "1 + @" })
      end
    end)
  end)
end)
