local command = require "spec.support.command"
local make = require "spec.support.make"

local function global_names(arguments)
  return (command.shell("nm --extern-only --defined-only --just-symbols " .. arguments))
end

describe("luaopen_expr", function()
  it("is the only name that the shared module exports", function()
    assert.equal("luaopen_expr\n", global_names "--dynamic build/expr.so")
  end)

  it("is the only global name in the static archive", function()
    assert.same({ "", 0 }, { make "static" })
    assert.equal("luaopen_expr\n", global_names "build/libexpr.a")
  end)
end)

-- A host that compiles src/ into its own program would call ours in place of the library's.
it("no name that the C files share is also the C library's", function()
  local libraries = "$(cc -print-file-name=libc.so.6) $(cc -print-file-name=libm.so.6)"
  local taken = {}
  for name in global_names("--dynamic " .. libraries):gmatch "([%w_]+)[^\n]*" do
    taken[name] = true
  end
  assert.is_true(taken.printf and taken.sqrt)

  local objects = [[$(ls src/*/*.c | sed 's|^src|build/objects|; s|c$|o|')]]
  local ours = global_names(objects)
  assert.matches("luaopen_expr", ours)
  for name in ours:gmatch "[^\n]+" do
    assert.is_nil(taken[name], name .. " is the C library's")
  end
end)

describe("examples/embed.c", function()
  setup(function()
    local output, status = make "build/embed"
    assert.equal(0, status, output)
  end)

  local function embed(formula)
    return { command.shell(("cd build && ./embed %s 2>&1"):format(command.quoted(formula))) }
  end

  it("runs a formula and frees everything", function()
    local output = table.concat {
      "attack 10, armour 0: damage 20\n",
      "attack 10, armour 15: damage 5\n",
      "attack 10, armour 30: damage 1\n",
      "0 bytes left in use\n",
    }
    assert.same({ output, 0 }, embed "max(1, attack * 2 - armour)")
  end)

  it("reports a fault in the formula", function()
    assert.same({ "1:8: division by zero\n0 bytes left in use\n", 1 }, embed "attack / armour")
  end)

  it("stops a formula at the host's own ceiling on memory", function()
    assert.same({ "not enough memory\n0 bytes left in use\n", 1 }, embed "len(range(1, 1000000))")
  end)
end)
