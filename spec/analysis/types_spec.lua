local expr = require "expr"
local types = require "expr.types"

local SCHEMA = {
  n = "number",
  s = "string",
  b = "boolean",
  thing = "any",
  tags = { "string" },
  prices = { ["*"] = "number" },
  items = { { qty = "number", name = "string", note = "string?" } },
  user = { age = "number", nick = "string?", home = { ["?"] = true, city = "string" } },
}

local function check(source, options)
  return types.check(assert(expr.parse(source, { positions = true })), SCHEMA, options)
end

-- Each row is a source and its type, or the `code` of its one fault and what the message `says`.
local function rows(list, options)
  for _, row in ipairs(list) do
    it(row[1], function()
      local type, message, details = check(row[1], options)
      assert.same(row[2], type, message)
      if row.code then
        assert.equal(1, #details, message)
        assert.equal(row.code, details[1].code)
        assert.matches(row.says or "", message, 1, true)
      end
    end)
  end
end

describe("check", function()
  describe("gives the result's type as a schema", function()
    rows {
      { "-n * pi", "number" },
      { "s .. n", "string" },
      { "0 < n <= 9 and s in tags or 'a' in prices", "boolean" },
      { "let a = 1", "null" },
      { "[n, 2]", { "number" } },
      { "[]", { "any" } },
      { "{a: s, b: [b]}", { a = "string", b = { "boolean" } } },
      { "user", SCHEMA.user },
      { "prices", SCHEMA.prices },
      { "prices[s] + prices.tea + len(tags[-1])", "number" },
      { "user.nick", "string?" },
      { "user.home?.city", "string?" },
      { "user?.age", "number" },
      { "user.nick in prices", "boolean" },
      { "user.home.city ?? user.phone ?? absent ?? s", "string" },
      { "(user.home ?? {})?.city", "string?" },
      { "user.nick?.len()", "number?" },
      { "if (b) { 1 }", "number?" },
      { "b ? [] : tags", { "string" } },
      { "if (b) { return 1 }; 2", "number" },
      { "let n = s; n", "string" },
    }
  end)

  describe("follows functions and built-ins", function()
    rows {
      { "items.filter(i => i.qty > 0).map(i => i.name)", { "string" } },
      { "items.find(i => i.qty > 0)?.name", "string?" },
      { "reduce(items, (all, i) => concat(all, [i.qty]), [])", { "number" } },
      { "sort(items, i => i.name)[1].qty + MAX(1, 2) + max([n])", "number" },
      { "[slice(s, 1), slice(tags, 1)[1]]", { "string" } },
      { "values(prices)", { "number" } },
      { "let same = x => x; {a: same(n), b: same(s)}", { a = "number", b = "string" } },
      { "let add = a => c => a .. c; let s = 1; add('x')(s)", "string" },
      { "let upper = x => 1; upper(n)", "number" },
      { "let size = x => type(x) == 'string' ? len(x) : x + 1; size(n) + size(s)", "number" },
    }
  end)

  describe("finds", function()
    rows {
      { "n + s", code = "type", says = "1:3: '+' takes two numbers, not a number and a string" },
      { "n .. n", code = "type", says = "range" },
      { "0 < n < s", code = "type" },
      { "n == s", code = "type", says = "cannot compare a number with a string" },
      { "n in tags", code = "type" },
      { "'a' in s", code = "type", says = "contains" },
      { "n ? 1 : 2", code = "type", says = "condition" },
      { "b and s", code = "type" },
      { "usr.age + 1", code = "unknown_name", says = "user" },
      { "usr?.age", code = "unknown_name" },
      { "user.aeg > 1", code = "missing_field", says = "age" },
      { "tags.length", code = "missing_field" },
      { "items.map(item => itme.qty)", code = "unknown_name", says = "'item'" },
      { "abs(sort([]))", code = "type" },
      { "s.size", code = "type" },
      { "tags[b]", code = "type" },
      { "uper(s)", code = "unknown_function", says = "upper" },
      { "round()", code = "arity" },
      { "upper(n)", code = "type", says = "argument 1" },
      { "sum(tags)", code = "type", says = "a list of strings" },
      { "sort(items)", code = "type" },
      { "items.map(i => i.nme)", code = "missing_field", says = "name" },
      { "items.filter(i => i.qty)", code = "type", says = "a function that gives a number" },
      { "map(tags, (a, c) => a)", code = "arity" },
      { "let f = x => x + 1; f(s) + f(b)", code = "type" },
      { "let unused = x => x + nn; 1", code = "unknown_name" },
      { "let f = 1; f(2)", code = "type" },
      { "x => x", code = "type", says = "function" },
    }
  end)

  describe("asks for a test of what the schema calls optional", function()
    rows {
      { "upper(user.nick)", code = "type", says = "user.nick may be null" },
      { "user.home.city", code = "type", says = "?." },
      { "user.home?.city .. s", code = "type", says = "??" },
      { "items.map(i => len(i.note))", code = "type" },
      { "user.nick == null and len(user.nick) > 0", code = "type" },
      { "user.nick != null and len(user.nick) > 0", "boolean" },
      { "not (user.nick == null or b) and len(user.nick) > 0", "boolean" },
      { "user.nick == null ? 0 : len(user.nick)", "number" },
      { "user.home?.city == 'Oslo' ? user.home.city : s", "string" },
      { "if (user.home == null) { return s }; user.home.city", "string" },
    }
  end)

  describe("says any for what it cannot tell", function()
    rows {
      { "thing.a[1]", "any" },
      { "thing + 1", "number" },
      { "slice(thing, 1) .. s", "string" },
      { "prices[n]", "any" },
      { "b ? n : s", "any" },
      { "(b ? n : s) + 1", "any" },
      { "slice(s, index_of(s, '@'))", "any" },
      { "items.filter(i => i.note != null).map(i => upper(i.note))", "any" },
      { "let has = user.nick != null; has and len(user.nick) > 0", "any" },
      { "let fact = k => k < 2 ? 1 : k * fact(k - 1); fact(n)", "any" },
      { "reduce(tags, (a, t) => [a], 1)", "any" },
      { "[x => x][1](1)", "any" },
    }
  end)

  describe("with options", function()
    rows({ { "b", "boolean" }, { "thing", "any" }, { "n", code = "type" } }, { expect = "boolean" })
    rows({ { "user.nick", code = "type" } }, { expect = "string" })
    rows({ { "n and s", "string" }, { "user.nick or s", "string" } }, { truthy = true })
    rows({ { "absent.upper()", "string?" }, { "user.home.city", "string?" } }, { missing = "null" })
    rows({
      { "tax(n) + tax(n, s)", "number" },
      { "SQRT(s)", { "string" } },
      { "log(s, s, s)", "any" },
      { "tax(s)", code = "type" },
      { "tax()", code = "arity" },
      { "tex(n)", code = "unknown_function", says = "tax" },
      { "log(x => x)", code = "type" },
    }, {
      functions = { log = print },
      signatures = {
        tax = { signature = "tax(amount: number, region?: string) -> number" },
        sqrt = "(T) -> [T]",
      },
    })
  end)

  it("takes every variable for any without a schema", function()
    assert.equal("any", types.check(expr.parse "a.b"))
    assert.equal("boolean", types.check(expr.parse "a.b + 1 > len(e.name)"))
    assert.equal("type", select(3, types.check(expr.parse "a + 'x'"))[1].code)
  end)

  it("reports every fault, in the order of the source", function()
    local tree = expr.parse("n + upper(1)\n> user.aeg", { positions = true })
    local _, message, details =
      types.check(expr.parse("(s + 1) * nn", { positions = true }), SCHEMA)
    assert.same({ "type", 4, "unknown_name", 11, "nn" }, {
      details[1].code,
      details[1].column,
      details[2].code,
      details[2].column,
      details[2].name,
    })
    assert.equal(details[1].code, details.code)
    assert.matches("^1:4: [^\n]*\n1:11: [^\n]*$", message)
    _, message, details = types.check(tree, SCHEMA, { name = "rule" })
    assert.matches("^rule:1:5: [^\n]*\nrule:2:8: ", message)
    assert.equal(tree.right, details[2].node)
    local raising = { name = "rule", raise = true }
    assert.same({ false, message }, { pcall(types.check, tree, SCHEMA, raising) })
  end)

  it("takes a schema that contains itself", function()
    local person = { name = "string" }
    person.friends = { person }
    local tree = expr.parse "(p.name == '' ? p : p.friends[1]).friends[2].name"
    assert.equal("string", types.check(tree, { p = person }))
  end)

  it("is as exact on a large schema as on a small one", function()
    local big = {}
    for _, name in ipairs { "a", "b" } do
      big[name] = {}
      for i = 1, 1000 do
        big[name][name .. i] = "number"
      end
    end
    assert.equal("number", types.check(expr.parse "big.a.a7 + len(big)", { big = big }))
  end)

  it("can read the signature of every built-in", function()
    for name, builtin in pairs(expr.builtins) do
      local source = ("%s(thing%s)"):format(name, (", thing"):rep(builtin.min_args - 1))
      assert(check(source))
    end
  end)

  it("raises for a malformed schema or signature", function()
    local tree = expr.parse "f(1)"
    for says, arguments in pairs {
      ['user.age: "integer"'] = { { user = { age = "integer" } } },
      ["tags: a list has one type"] = { { tags = { "string", "number" } } },
      ["not a number"] = { { n = 1 } },
      ["by name"] = { { "number" } },
      ["'->'"] = { {}, { signatures = { f = "f(x: number)" } } },
      ["not 'text'"] = { {}, { signatures = { f = "f(x: text) -> any" } } },
    } do
      assert.error_matches(function()
        types.check(tree, table.unpack(arguments))
      end, says, 1, true)
    end
  end)
end)
