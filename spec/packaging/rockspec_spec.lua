local command = require "spec.support.command"
local expr = require "expr"

describe("the rockspec", function()
  local path = ("rockspec/expr-%s-1.rockspec"):format(expr._VERSION)
  local rockspec = {}
  assert(loadfile(path, "t", rockspec))()

  it("lists the files that are in the tree (`make rockspec` rewrites the lists)", function()
    local rewritten = command.shell("lua5.4 scripts/rockspec.lua " .. path)
    assert.equal(rewritten, (command.shell("cat " .. path)))
  end)

  it("names each Lua module as `require` finds it", function()
    local modules = rockspec.build.modules
    assert.is_string(modules["expr.tree"])
    for name, file in pairs(modules) do
      if name ~= "expr" then
        assert.equal(file, package.searchpath(name, "lua/?.lua;lua/?/init.lua"))
      end
    end
  end)

  it("has the module's version, as the changelog does", function()
    assert.equal(expr._VERSION .. "-1", rockspec.version)
    assert.equal(expr._VERSION, command.shell("cat CHANGELOG.md"):match "\n## (%d%S*)")
  end)

  it("depends on Lua alone", function()
    assert.same({ "lua >= 5.3, < 5.6" }, rockspec.dependencies)
  end)
end)
