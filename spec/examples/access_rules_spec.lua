local command = require "spec.support.command"

describe("examples/access_rules", function()
  local output =
    command.shell "LUA_PATH='lua/?.lua' LUA_CPATH='build/?.so' lua5.4 examples/access_rules.lua"

  it("rejects a faulty rule when it is saved, with each fault", function()
    assert.matches("^rule buy: saved\nrule refund: saved\nrule export: rejected\n", output)
    assert.matches("\n  export:1:10: '>' takes [^\n]*\n  export:1:27: [^\n]*country", output)
  end)

  it("allows what a rule allows, and explains what it refuses", function()
    assert.matches("\nada, buy: allowed\nbo, refund: refused\n", output)
    assert.matches("order.total <= 100 → false\n +order.total → 250.5\n", output)
  end)

  it("refuses where the data is wrong or there is no rule", function()
    assert.matches("\ncy, buy: refused\n  buy:1:10: ", output)
    assert.matches("\nada, export: refused\n  there is no rule", output)
  end)
end)
