-- What every function of expr.tree and expr.render does with bad trees and with huge ones.
local expect = require "spec.support.expect"
local expr = require "expr"
local node = require "spec.support.node"
local render = require "expr.render"
local tree = require "expr.tree"

local binary, one = node.binary, node.number(1)

local function nothing() end

-- stylua: ignore
local takers = {
  tree.variables, tree.functions, tree.paths, render.source, render.dump, render.draw, render.dot,
  function(root, options) return tree.fold(root, nothing, options) end,
  function(root, options) return tree.transform(root, nothing, options) end,
  function(root, options) return tree.transform(one, function() return root end, options) end,
  function(root, options) return tree.equal(root, one, options) end,
  function(root, options) return tree.equal(one, root, options) end,
  function(root, options) return tree.substitute(root, {}, options) end,
  function(root, options) return tree.substitute(node.name "x", { x = root }, options) end,
}

local function count_nodes(root, order, options)
  local count = 0
  for _ in tree.walk(root, order, options) do
    count = count + 1
  end
  return count
end

local function refused_by_all(code, root, options)
  for _, take in ipairs(takers) do
    expect.failure(code, take(root, options))
  end
  for _, order in ipairs { "pre", "post" } do
    assert.error_matches(function()
      count_nodes(root, order, options)
    end, code .. ": ")
  end
end

describe("a bad tree", function()
  for what, root in pairs {
    ["no kind"] = {},
    ["tokens for nodes"] = expr.lex "1 + 2",
    ["an unknown kind"] = { kind = "sum" },
    ["a missing child"] = binary("plus", one),
    ["a bare value for a child"] = binary("plus", 1, one),
    ["text for a child"] = binary("plus", one, "x"),
    ["false for an item"] = { kind = "list", items = { one, false } },
    ["no list of items"] = { kind = "list" },
    ["text for a list of items"] = { kind = "list", items = "" },
    ["a node for a list of items"] = { kind = "list", items = one },
  } do
    it("is invalid_tree with " .. what, function()
      refused_by_all("invalid_tree", root)
      refused_by_all("invalid_tree", node.call("abs", root))
      expect.failure("invalid_tree", tree.children(root))
    end)
  end

  it("is invalid_tree with a bad value or operator", function()
    for _, take in ipairs(takers) do
      expect.failure("invalid_tree", take(node.number "1"))
      expect.failure("invalid_tree", take(binary("+", one, one)))
    end
  end)

  it("is over a limit where it is cyclic or shared without end #large", function()
    local left, wide, shared = binary("plus", nil, one), { kind = "list", items = {} }, one
    left.left = left
    for i = 1, 60 do
      wide.items[i], shared = wide, binary("plus", shared, shared)
    end
    for _, root in ipairs { left, wide, shared } do
      refused_by_all("limit", root, { limits = { nodes = 5000 } })
    end
    refused_by_all("limit", shared)
  end)

  it("is raised, with its source's name, where the options say so", function()
    for _, take in ipairs(takers) do
      assert.error_matches(function()
        take({ kind = "sum" }, { raise = true, name = "rule" })
      end, "^rule: ")
    end
  end)

  it("is the host's bug where it is no table", function()
    assert.error_matches(function()
      tree.variables "a + b"
    end, "a tree was expected, not a string")
  end)
end)

describe("a sound tree", function()
  it("may call unknown functions, or with too few arguments", function()
    assert.equal("nope(sqrt())", render.source(expr.parse "nope(sqrt())"))
  end)

  it("may have as many nodes as the limit, and no more", function()
    local root = expr.parse "1 + 2 + 3"
    assert.equal(5, count_nodes(root, "pre", { limits = { nodes = 5 } }))
    for _, take in ipairs(takers) do
      assert.is_nil((select(2, take(root, { limits = { nodes = 5 } }))))
    end
    refused_by_all("limit", root, { limits = { nodes = 4 } })
  end)

  it("may nest as deep as the parser can be set to", function()
    local source = ("["):rep(990) .. ("]"):rep(990)
    assert.equal(source, render.source(expr.parse(source, { limits = { depth = 1000 } })))
  end)

  for what, source in pairs {
    sum = "x" .. (" + x"):rep(99999),
    ["else chain"] = ("x ? 1 : "):rep(10000) .. "0",
    ["else if chain"] = ("if (x) {} else "):rep(10000) .. "{}",
    path = "x" .. (".a[1].f()"):rep(4000),
  } do
    it("may be a very long " .. what .. " #large", function()
      local root = assert(expr.parse(source))
      assert.equal(count_nodes(root, "pre"), count_nodes(root, "post"))
      assert.same({ "x" }, tree.variables(root))
      assert.is_true(source == render.source(root))
      expect.failure("limit", render.draw(root))
    end)
  end

  it("is rebuilt and written without recursion #large", function()
    local path = "x" .. (".a"):rep(10000)
    local root = tree.substitute(expr.parse(path), { x = node.name "y" })
    assert.is_true(tree.equal(expr.parse("y" .. path:sub(2)), root))
    assert.is_true("y" .. path:sub(2) == tree.paths(root)[1])
    assert.equal(10000, select(2, render.dump(root):gsub("Index", "")))
    assert.equal(20000, select(2, render.dot(root):gsub("%->", "")))
  end)

  it("is not multiplied past the limit by substitute", function()
    local sum = expr.parse("x" .. (" + x"):rep(999))
    assert.equal("nodes", expect.failure("limit", tree.substitute(sum, { x = sum })).name)
    local deep = expr.parse(("-"):rep(15) .. "x")
    local options = { limits = { depth = 20 } }
    assert.equal(
      "depth",
      expect.failure("limit", tree.substitute(deep, { x = deep }, options)).name
    )
  end)

  it("is not written past the memory limit", function()
    local root = node.string(("\1"):rep(100000))
    for _, view in ipairs { render.source, render.dump, render.draw } do
      local size = #view(root)
      assert.is_string(view(root, { limits = { memory = size } }))
      local detail = expect.failure("limit", view(root, { limits = { memory = size - 1 } }))
      assert.equal("memory", detail.name)
    end
  end)
end)

describe("a list of children", function()
  it("may have other keys, as it may for eval", function()
    local root = { kind = "list", items = { one, kind = "note" } }
    assert.same({ 1 }, expr.eval(root))
    assert.same({ one }, tree.children(root))
    assert.equal(2, count_nodes(root, "pre"))
    assert.equal(2, count_nodes(root, "post"))
  end)

  it("is not taken for empty when it has only other keys", function()
    for _, items in ipairs { one, { first = one }, { [2] = one } } do
      local root = { kind = "list", items = items }
      expect.failure("invalid_tree", expr.eval(root))
      expect.failure("invalid_tree", tree.children(root))
      for _, order in ipairs { "pre", "post" } do
        assert.error_matches(function()
          count_nodes(root, order)
        end, "invalid_tree: the 'items' of a list node must")
      end
    end
  end)
end)
