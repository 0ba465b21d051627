local expr = require "expr"
local identical = require "spec.support.identical"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"
local tree = require "expr.tree"

local parse = expr.parse

describe("tree.variables and tree.functions", function()
  for source, wanted in pairs {
    ["1"] = { {}, {} },
    ["b + a * b + pi + Z + é"] = { { "Z", "a", "b", "pi", "é" }, {} },
    ["count(l, f) > count"] = { { "count", "f", "l" }, { "count" } },
    ["r.field.SUM() + {key: 1}[k]"] = { { "k", "r" }, { "SUM" } },
    ["(r.f)(x)"] = { { "r", "x" }, {} },
    ["map(l, x => x + y) .. x"] = { { "l", "x", "y" }, { "map" } },
    ["let x = 1; x"] = { {}, {} },
    ["let x = x + 1; x"] = { { "x" }, {} },
    ["let a = b; let b = 1; b"] = { { "b" }, {} },
    ["let f = n => f(n); f(1).f()"] = { {}, {} },
    ["let f = [n => f(n)]; 1"] = { {}, { "f" } },
    ["if (c) { let x = 1; x } else { x }"] = { { "c", "x" }, {} },
    ["let x = 1; if (c) { let x = 2; let x = 3 }; x"] = { { "c" }, {} },
    ["abs => abs(1)"] = { {}, {} },
  } do
    it("respect the scopes of " .. source, function()
      assert.same(wanted, { tree.variables(parse(source)), tree.functions(parse(source)) })
    end)
  end

  it("name exactly the variables that the compiler asks for", function()
    local random = random_tree.new(3)
    for _ = 1, 100 do
      local root, source = random:typed(nil, 3)
      local params = tree.variables(root)
      assert.is_function(expr.compile(root, { params = params }), source)
      local left_out = table.remove(params, random:integer(1, #params + 1))
      if left_out and left_out ~= "pi" then
        assert.equal(left_out, select(3, expr.compile(root, { params = params })).name, source)
      end
    end
  end)
end)

describe("tree.paths", function()
  for source, wanted in pairs {
    ["user.address.city == town"] = { "town", "user.address.city" },
    ["user.age + user['age'] + user?.age"] = { "user.age" },
    ["user != null and user.age > 1"] = { "user", "user.age" },
    ["rows[1].cells[-1]"] = { "rows[1].cells[-1]" },
    ["rows[at.row].cells"] = { "at.row", "rows" },
    ["user.name.upper().size"] = { "user.name" },
    ["`my row`.`unit price`.in"] = { '`my row`["unit price"].in' },
    ["items.map(item => item.qty * rate.eur)"] = { "items", "rate.eur" },
    ["let user = user.owner; user.name"] = { "user.owner" },
    ["{a: 1}.a + f(1).b"] = {},
  } do
    it("finds those of " .. source, function()
      assert.same(wanted, tree.paths(parse(source)))
    end)
  end
end)

describe("tree.substitute", function()
  for _, case in ipairs {
    { "x * x + z", { x = "a + 1" }, "(a + 1) * (a + 1) + z" },
    { "x - y", { x = "y", y = "x" }, "y - x" },
    { "count(l, f) > count", { count = "3" }, "count(l, f) > 3" },
    { "r.x + {x: x}", { x = "1" }, "r.x + {x: 1}" },
    { "let x = x; x", { x = "1" }, "let x = 1; x" },
    { "[x, y => y]", { x = "y" }, "[y, y => y]" },
    { "y => x + y", { x = "y" }, "y_1 => y + y_1" },
    { "y => x + y", { x = "y => y" }, "y => (y => y) + y" },
    { "(y, y_1) => x + y + y_2", { x = "y + y_3" }, "(y_4, y_1) => y + y_3 + y_4 + y_2" },
    { "y => [y, y => [x, y]]", { x = "y" }, "y_1 => [y_1, y_2 => [y, y_2]]" },
    { "let abs = n => n; x + abs(1)", { x = "abs(z)" }, "let abs_1 = n => n; abs(z) + abs_1(1)" },
    { "let f = x; f(1)", { x = "n => f(n)" }, "let f_1 = n => f(n); f_1(1)" },
    { "let y = x; y", { x = "y" }, "let y = y; y" },
  } do
    it(("makes %s of %s"):format(case[3], case[1]), function()
      local root, replacements = parse(case[1]), {}
      for name, source in pairs(case[2]) do
        replacements[name] = parse(source)
      end
      assert.equal(case[3], render.source(tree.substitute(root, replacements)))
      assert.same(parse(case[1]), root)
    end)
  end

  it("puts in a copy for each use", function()
    local replacement = parse "a"
    local sum = tree.substitute(parse "x + x", { x = replacement })
    assert.not_equal(sum.left, sum.right)
    assert.not_equal(replacement, sum.left)
  end)

  it("gives the value that the variable's value would, on random trees", function()
    local random, compared = random_tree.new(4), 0
    for _ = 1, 300 do
      local root, replacement, env = random:typed(nil, 4), random:typed("number", 1), random:env()
      local substituted = tree.substitute(root, { y = replacement })
      local value = expr.eval(substituted, env)
      env.y = expr.eval(replacement, env)
      local wanted = env.y and expr.eval(root, env)
      if wanted ~= nil then
        compared = compared + 1
        assert.is_true(identical(wanted, value), render.source(substituted))
      end
    end
    assert.is_true(compared > 150)
  end)
end)
