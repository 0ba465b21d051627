local command = require "spec.support.command"
local make = require "spec.support.make"

describe("make install", function()
  local folder

  local function files_in(path)
    return (command.shell(("cd %s && find . -type f | sort"):format(command.quoted(path))))
  end

  before_each(function()
    folder = command.folder()
  end)

  after_each(function()
    command.shell("rm -r " .. folder)
  end)

  it("gives a lexpr that works under any PREFIX, from any folder", function()
    assert.same({ "", 0 }, { make(("install PREFIX='%s/my tools'"):format(folder)) })
    local line = "cd / && env -u LUA_PATH -u LUA_CPATH '%s/my tools/bin/lexpr' '1 + 2 * x' x=3"
    assert.same({ "7\n", 0 }, { command.shell(line:format(folder)) })
  end)

  it("stages every file in DESTDIR, and leaves no trace of DESTDIR in them", function()
    assert.same({ "", 0 }, { make("install PREFIX=/usr DESTDIR=" .. folder) })
    assert.equal(files_in "lua", files_in(folder .. "/usr/share/lua/5.4"))
    for _, path in ipairs { "bin/lexpr", "lib/lua/5.4/expr.so", "share/lua-expr/types/expr.lua" } do
      assert.matches("./usr/" .. path .. "\n", files_in(folder), 1, true)
    end
    assert.equal("", (command.shell(("grep -rl %s %s"):format(folder, folder))))
  end)

  it("is undone by make uninstall, which leaves other modules alone", function()
    assert.same({ "", 0 }, { make("install PREFIX=/usr DESTDIR=" .. folder) })
    command.shell(("touch %s/usr/share/lua/5.4/other.lua"):format(folder))
    assert.same({ "", 0 }, { make("uninstall PREFIX=/usr DESTDIR=" .. folder) })
    assert.equal("./usr/share/lua/5.4/other.lua\n", files_in(folder))
  end)
end)
