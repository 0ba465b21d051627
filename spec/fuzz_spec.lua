-- The fuzzer's oracle is worth its time only if it notices a way that is wrong.
local expr = require "expr"
local input = require "fuzz.input"
local oracle = require "fuzz.oracle"
local render = require "expr.render"

local function check(source)
  for seed = 1, 10 do
    oracle.check_text(input.open(input.join(seed, source)))
  end
end

-- Runs the oracle while `module[name]` passes its results through `spoil`.
local function complaint(module, name, spoil, source)
  local sound = module[name]
  module[name] = function(...)
    return spoil(sound(...))
  end
  local passed, message = pcall(check, source)
  module[name] = sound
  assert.is_false(passed)
  return message
end

local function after_compiling(spoil)
  return function(run, ...)
    return run and function(...)
      return spoil(run(...))
    end, ...
  end
end

describe("the fuzzer's oracle", function()
  it("passes the module as it is", function()
    for _, source in ipairs { "x * 0", "x // y", "x - 1", "l.map(i => r.x)", "1 +" } do
      assert.has_no_error(function()
        check(source)
      end)
    end
  end)

  it("notices a zero of the wrong sign", function()
    local spoil = after_compiling(function(value, ...)
      return value == 0 and -value or value, ...
    end)
    assert.matches("compile gave %-?0 %(float%)", complaint(expr, "compile", spoil, "x * 0"))
  end)

  it("notices a float in place of an integer", function()
    local function spoil(rows, ...)
      if type(rows) == "table" then
        rows[17] = math.type(rows[17]) and rows[17] + 0.0 or rows[17]
      end
      return rows, ...
    end
    assert.matches("batch gave %S+ %(float%)", complaint(expr, "batch", spoil, "x - 1"))
  end)

  it("notices the wrong error", function()
    local spoil = after_compiling(function(value, message, detail)
      return value, message, detail and { code = "domain" }
    end)
    assert.matches("compile gave the error domain", complaint(expr, "compile", spoil, "x // 0"))
  end)

  it("notices printing that changes the meaning", function()
    local function spoil(source)
      return (source:gsub("x %- %(y %- 1%)", "x - y - 1"))
    end
    assert.matches("x %- y %- 1%)? gave", complaint(render, "source", spoil, "x - (y - 1)"))
  end)
end)
