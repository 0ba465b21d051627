local expr = require "expr"
local node = require "spec.support.node"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"
local tree = require "expr.tree"

local parse = expr.parse

local function sources(nodes)
  local list = {}
  for i, each in ipairs(nodes) do
    list[i] = render.source(each)
  end
  return list
end

describe("tree.children", function()
  for source, children in pairs {
    ["1"] = {},
    ["a - b"] = { "a", "b" },
    ["a < b < c"] = { "a", "b", "c" },
    ["a ? b : c"] = { "a", "b", "c" },
    ["if (a) { b }"] = { "a", "b" },
    ["a.b"] = { "a", '"b"' },
    ["a.f(b)"] = { "f", "a", "b" },
    ["{z: a, y: b}"] = { "a", "b" },
    ["(a, b) => c"] = { "c" },
    ["let a = b; return c"] = { "let a = b", "return c" },
  } do
    it("are in evaluation order in " .. source, function()
      assert.same(children, sources(tree.children(parse(source))))
    end)
  end

  it("are the nodes themselves, in a list of their own", function()
    local list = parse "[a]"
    assert.equal(list.items[1], tree.children(list)[1])
    assert.not_equal(list.items, tree.children(list))
  end)
end)

describe("tree.walk", function()
  local function visits(root, order)
    local list = {}
    for each, parent, field in tree.walk(root, order) do
      list[#list + 1] = ("%s %s %s"):format(each.name or each.kind, parent and parent.kind, field)
    end
    return list
  end

  it("gives parents first, each node with its parent and field", function()
    local wanted =
      { "call nil nil", "f call callee", "neg call args", "a neg operand", "b call args" }
    assert.same(wanted, visits(parse "f(-a, b)"))
    assert.same(wanted, visits(parse "f(-a, b)", "pre"))
  end)

  it("gives children first in post-order", function()
    local wanted =
      { "f call callee", "a neg operand", "neg call args", "b call args", "call nil nil" }
    assert.same(wanted, visits(parse "f(-a, b)", "post"))
  end)

  it("gives a lone node once, and then stays at its end", function()
    for _, order in ipairs { "pre", "post" } do
      assert.same({ "x nil nil" }, visits(parse "x", order))
      local step = tree.walk(parse "[]", order)
      assert.equal("list", step().kind)
      assert.is_nil(step())
      assert.is_nil(step())
    end
  end)

  it("agrees with a recursive walk on random trees", function()
    local random = random_tree.new(1)
    for _ = 1, 200 do
      local root, wanted = random:any(4), { pre = {}, post = {} }
      local function visit(each, parent)
        table.insert(wanted.pre, { each, parent })
        for _, child in ipairs(tree.children(each)) do
          visit(child, each)
        end
        table.insert(wanted.post, { each, parent })
      end
      visit(root)
      for order, list in pairs(wanted) do
        local count = 0
        for each, parent in tree.walk(root, order) do
          count = count + 1
          assert(each == list[count][1] and parent == list[count][2], order)
        end
        assert.equal(#list, count)
      end
    end
  end)

  it("raises for an unknown order", function()
    assert.error_matches(function()
      tree.walk(parse "x", "in")
    end, '"pre" or "post"')
  end)
end)

describe("tree.fold", function()
  it("gives each node the results of its children", function()
    local text = tree.fold(parse "f(a - b, [])", function(each, results)
      return each.name or each.kind .. "(" .. table.concat(results, " ") .. ")"
    end)
    assert.equal("call(f binary(a b) list())", text)
  end)

  it("keeps results of nil and false in their places", function()
    local results = tree.fold(parse "[null, false, 3]", function(each, results)
      return each.kind == "list" and results or each.value
    end)
    assert.same({ nil, false, 3 }, results)
  end)
end)

describe("tree.transform", function()
  local function keep() end

  it("copies any tree, sharing no table with it", function()
    local random = random_tree.new(2)
    for _ = 1, 100 do
      local root, old = random:any(3), {}
      local copy = tree.transform(root, keep)
      assert.same(root, copy)
      for each in tree.walk(root) do
        old[each] = true
        for _, held in pairs(each) do
          old[held] = type(held) == "table"
        end
      end
      for each in tree.walk(copy) do
        for _, held in pairs(each) do
          assert(not old[each] and not old[held], "shared")
        end
      end
    end
  end)

  it("works from the leaves up, and leaves the old tree alone", function()
    local root = parse "1 + 2 + 3"
    local total = tree.transform(root, function(each)
      if each.kind == "binary" then
        return node.number(each.left.value + each.right.value)
      end
      each.value = each.value * 10
    end)
    assert.same(node.number(60), total)
    assert.same(parse "1 + 2 + 3", root)
  end)

  it("tells the old parent and the field", function()
    local root = parse "count(count)"
    local renamed = tree.transform(root, function(each, parent, field)
      assert.equal(each.kind == "name" and root or nil, parent)
      return field == "args" and node.name "n" or nil
    end)
    assert.same(parse "count(n)", renamed)
  end)

  it("keeps positions", function()
    local root = parse("1 +\n f(x)", { positions = true })
    assert.same(root, tree.transform(root, keep))
  end)
end)

describe("tree.equal", function()
  it("ignores positions, extra fields and a false flag", function()
    local marked = parse(" a.b ", { positions = true })
    marked.note, marked.optional = marked, false
    assert.is_true(tree.equal(parse "a['b']", marked))
  end)

  it("tells every difference", function()
    -- stylua: ignore
    local all = {
      "1", "1.0", "2", "'1'", "true", "false", "null", "a", "b", "-a", "not a", "a + b", "a - b",
      "b + a", "a < b < c", "a < b <= c", "a ? b : c", "if (a) { b }", "a.b", "a?.b", "f(a)",
      "a.f()", "a?.f()", "[[a], b]", "[[a, b]]", "{a: 1}", "{b: 1}", "a => a", "(a, b) => a",
      "let a = 1", "let b = 1", "return 1",
    }
    for _, a in ipairs(all) do
      for _, b in ipairs(all) do
        assert.equal(a == b, tree.equal(parse(a), parse(b)), a .. " and " .. b)
      end
    end
  end)

  it("tells the two zeros apart, and finds NaN equal to itself", function()
    assert.is_false(tree.equal(node.number(0.0), node.number(-0.0)))
    assert.is_true(tree.equal(node.number(0 / 0), node.number(0 / 0)))
    assert.is_false(tree.equal(node.number(0 / 0), node.number(1)))
  end)
end)
