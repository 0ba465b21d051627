local command = require "spec.support.command"
local make = require "spec.support.make"

describe("on a machine that lacks packages,", function()
  local folder

  -- A PATH with the given programs, which only report how they were called, and a user's id.
  local function machine(user_id, programs)
    local files = { id = "#!/bin/sh\necho " .. user_id }
    for _, name in ipairs(programs) do
      files[name] = ('#!/bin/sh\necho "[%s $*]"'):format(name)
    end
    folder = command.folder(files)
    command.shell(('cd %s && chmod +x * && ln -s "$(command -v env)" .'):format(folder))
    return folder
  end

  after_each(function()
    command.shell("rm -r " .. folder)
  end)

  it("make setup says what it installs", function()
    local output, status = make("setup CC=cc", machine(0, { "apt-get", "sudo" }))
    assert.equal(0, status, output)
    assert.matches(
      "Installing with apt-get: gcc lua5.4 liblua5.4-dev lua-busted\n",
      output,
      1,
      true
    )
    assert.matches("%[apt%-get install [^\n]* gcc lua5.4 liblua5.4%-dev lua%-busted%]", output)
    assert.not_matches("sudo", output)
  end)

  it("make setup installs only what is missing, with sudo when not root", function()
    local output = make("setup CC=cc", machine(1000, { "apt-get", "sudo", "cc", "lua5.4" }))
    assert.matches("%[sudo [^\n]*apt%-get install [^\n]*recommends lua%-busted%]", output)
  end)

  it("make setup leaves apt alone when nothing is missing", function()
    local output = make("setup CC=cc", machine(1000, { "apt-get", "cc", "lua5.4", "busted" }))
    assert.equal("Nothing to install: everything needed is here.\n", output)
  end)

  it("make setup names the packages where it cannot install them", function()
    local output, status = make("setup CC=cc", machine(1000, { "apt-get", "cc", "lua5.4" }))
    assert.not_equal(0, status)
    assert.matches("As root, run: apt-get install lua-busted", output, 1, true)
  end)

  it("make test names what is missing and installs nothing", function()
    local output, status = make("test CC=cc -o build/expr.so", machine(0, { "apt-get", "lua5.4" }))
    assert.not_equal(0, status)
    assert.matches("busted is missing: run `make setup`", output, 1, true)
    assert.not_matches("apt%-get", output)
  end)

  it("make names the missing compiler", function()
    local output, status = make("CC=cc", machine(0, {}))
    assert.not_equal(0, status)
    assert.matches("cc is missing: run `make setup`", output, 1, true)
  end)
end)

describe("make", function()
  it("names the missing Lua headers", function()
    local output, status = make "LUA_CFLAGS=-nostdinc"
    assert.not_equal(0, status)
    assert.matches("lua.h (liblua5.4-dev) is missing", output, 1, true)
  end)

  it("run prints a formula, its tree and its value", function()
    local expr, render = require "expr", require "expr.render"
    local tree = render.draw(expr.parse "len('a b') * 14")
    assert.equal(
      ("len('a b') * 14\n\n%s\n\n42\n"):format(tree),
      (make [[run FORMULA="len('a b') * 14"]])
    )
  end)
end)
