local expect = require "spec.support.expect"
local expr = require "expr"

-- Each call with good arguments; the options come last.
local calls = {
  lex = { "x" },
  parse = { "x" },
  read = { "x" },
  read_at = { "x", 1 },
  eval = { "x", { x = 1 } },
  compile = { "x" },
  batch = { "x", { x = { 1 } } },
  disassemble = { "x" },
  inspect = { 1 },
  literal = { "1" },
}

local function call_with(name, options)
  local arguments = { table.unpack(calls[name]) }
  arguments[#arguments + 1] = options
  return expr[name](table.unpack(arguments))
end

local function raised(...)
  local ran, message = pcall(...)
  assert.is_false(ran, "nothing was raised")
  return message
end

describe("one table of options", function()
  local options = {
    syntax = "infix",
    positions = true,
    comments = true,
    name = "rule",
    limits = { source = 9, nodes = 9, depth = 9, calls = 9, steps = 1e6, memory = 1e6 },
    functions = { f = print },
    ieee = true,
    truthy = true,
    missing = "null",
    expect = "number",
    raise = true,
    trace = function() end,
    params = { "x" },
    parens = "full",
    signatures = {},
    env = {},
    into = expr.column(1),
    approximate = true,
    vector_bits = 0,
  }

  for name in pairs(calls) do
    it("serves " .. name, function()
      assert.is_truthy(call_with(name, options))
    end)
  end

  it("is read afresh in each call", function()
    local changing = { ieee = true, limits = {} }
    expect.value(math.huge, expr.eval("1 / 0", nil, changing))
    changing.ieee = nil
    expect.failure("division_by_zero", expr.eval("1 / 0", nil, changing))
    changing.limits.source = 1
    expect.failure("limit", expr.eval("1 / 0", nil, changing))
  end)

  it("may lift a limit with math.huge", function()
    expect.value(1, expr.eval("1", nil, { limits = { steps = math.huge, memory = math.huge } }))
  end)
end)

describe("the host's bug raises:", function()
  for name in pairs(calls) do
    it("a name that is no option, or options that are no table, in " .. name, function()
      assert.matches("limit", raised(call_with, name, { limit = {} }))
      raised(call_with, name, { "prefix" })
      raised(call_with, name, "prefix")
    end)
  end

  for option, values in pairs {
    syntax = { "postfix", true },
    positions = { "yes" },
    name = { {}, true },
    limits = { 5, { step = 1 }, { steps = "9" }, { steps = -1 }, { steps = 0 / 0 }, { 1 } },
    functions = { print, { f = 1 }, { f = {} } },
    ieee = { "false", 0 },
    truthy = { 1 },
    missing = { "nil", true },
    expect = { "bool", true },
    parens = { "all", "", true },
    raise = { "true" },
    trace = { true },
    params = { "x", { 1 }, { x = 1 }, { "x", "x" } },
  } do
    it("a wrong value of " .. option, function()
      for _, value in ipairs(values) do
        assert.matches(option:gsub("s$", ""), raised(expr.compile, "f(1)", { [option] = value }))
      end
    end)
  end

  it("an input that is neither text nor a table", function()
    for name, arguments in pairs(calls) do
      if name ~= "inspect" then
        for _, input in ipairs { 42, true, print } do
          raised(expr[name], input, arguments[2])
        end
        raised(expr[name], nil, arguments[2])
      end
    end
    raised(expr.lex, {})
  end)

  it("variables that are no table or object", function()
    for _, env in ipairs { "x", 1, true, print } do
      raised(expr.eval, "x", env)
      raised(expr.compile "x", env)
      raised(expr.batch, "x", {}, { env = env })
    end
  end)

  it("an index that is no place in the input", function()
    for _, index in ipairs { 0, -1, 1.5, "one" } do
      raised(expr.read_at, "1 + 2", index)
    end
    raised(expr.read_at, "1 + 2")
  end)
end)
