local expr = require "expr"
local render = require "expr.render"
local tree = require "expr.tree"

describe("an argument of the wrong Lua type", function()
  local x = assert(expr.parse "x")
  for message, call in pairs {
    ["the second argument of fold must be a function, not nil"] = { tree.fold, x },
    ["the second argument of transform must be a function, not table"] = { tree.transform, x, {} },
    ["the replacements must be a table, not nil"] = { tree.substitute, x },
    ["the tree for 'x' must be a table, not number"] = { tree.substitute, x, { x = 3 } },
    ["the detail of the error must be a table, not string"] = { render.error, "1:1: oops", "x" },
  } do
    it("raises: " .. message, function()
      local ok, problem = pcall(table.unpack(call))
      assert.is_false(ok)
      assert.matches(message, problem, 1, true)
    end)
  end
end)

describe("a replacement that is no node", function()
  it("is invalid_tree, at the root as below it", function()
    for _, source in ipairs { "x", "1 + x" } do
      local result, _, detail = tree.transform(expr.parse(source), function(node)
        return node.kind == "name" and 3 or nil
      end)
      assert.is_nil(result)
      assert.equal("invalid_tree", detail.code)
    end
  end)
end)
