local expect = require "spec.support.expect"
local expr = require "expr"

local function count(set)
  local total = 0
  for _ in pairs(set) do
    total = total + 1
  end
  return total
end

describe("expr.nodes", function()
  it("gives the child fields of every kind, in evaluation order", function()
    local children = {}
    for kind, description in pairs(expr.nodes) do
      assert.equal(kind, description.kind)
      children[kind] = table.concat(description.children, " ")
    end
    assert.same({
      number = "",
      string = "",
      boolean = "",
      null = "",
      name = "",
      neg = "operand",
      ["not"] = "operand",
      binary = "left right",
      chain = "operands",
      ["if"] = "condition consequent alternative",
      index = "object key",
      call = "callee args",
      list = "items",
      record = "values",
      ["function"] = "body",
      block = "statements",
      let = "value",
      ["return"] = "value",
    }, children)
  end)

  it("says what each field holds, and whether it may be absent", function()
    assert.same({
      { name = "op", holds = "operator" },
      { name = "left", holds = "node" },
      { name = "right", holds = "node" },
    }, expr.nodes.binary.fields)
    assert.same(
      { name = "alternative", holds = "node", optional = true },
      expr.nodes["if"].fields[3]
    )
  end)
end)

describe("expr.operators", function()
  it("gives the spelling, precedence and grouping of each", function()
    local wanted = {}
    for precedence, level in ipairs {
      { left = { ["or"] = "or" } },
      { left = { ["and"] = "and" } },
      { prefix = { ["not"] = "not" } },
      {
        none = { equal = "==", not_equal = "!=", ["in"] = "in" },
        chain = { less = "<", less_equal = "<=", greater = ">", greater_equal = ">=" },
      },
      { left = { concat = "..", coalesce = "??" } },
      { left = { plus = "+", minus = "-" } },
      { left = { multiply = "*", divide = "/", floor_divide = "//", modulo = "%" } },
      { prefix = { neg = "-" } },
      { right = { power = "^" } },
    } do
      for grouping, spellings in pairs(level) do
        for name, spelling in pairs(spellings) do
          wanted[name] = {
            name = name,
            spelling = spelling,
            precedence = precedence,
            grouping = grouping,
            operands = grouping == "prefix" and 1 or 2,
          }
        end
      end
    end
    assert.same(wanted, expr.operators)
  end)
end)

describe("expr.builtins", function()
  -- The names, by their least and greatest count of arguments.
  local arities = {
    [{ 1, 1 }] = [[abs sign floor ceil trunc sqrt cbrt exp ln log2 log10 sin cos tan asin acos atan
      sinh cosh tanh asinh acosh atanh deg rad bitnot len lower upper trim reverse unique flatten
      keys values type str int float number]],
    [{ 1, 2 }] = "round log any all sort",
    [{ 2, 2 }] = [[pow hypot atan2 bitand bitor bitxor shl shr contains index_of starts_with
      ends_with like split join map filter count find concat fixed]],
    [{ 2, 3 }] = "slice range",
    [{ 3, 3 }] = "clamp lerp replace reduce",
    [{ 1 }] = "min max sum avg",
  }

  local function compile_call(name, arguments)
    return expr.compile(("%s(%s)"):format(name, ("x,"):rep(arguments)))
  end

  local listed = 0
  for arity, names in pairs(arities) do
    for name in names:gmatch "%S+" do
      listed = listed + 1
      it("describes " .. name .. ", which takes no other count of arguments", function()
        local builtin, least, most = expr.builtins[name], arity[1], arity[2]
        assert.same({ name, least, most }, { builtin.name, builtin.min_args, builtin.max_args })
        assert.matches("^" .. name .. "%(.*%) %-> ", builtin.signature)
        assert.matches("^[^\n]+%.$", builtin.help)
        assert.is_function(compile_call(name, least))
        assert.is_function(compile_call(name:upper(), most or 99))
        expect.failure("arity", compile_call(name, least - 1))
        if most then
          expect.failure("arity", compile_call(name, most + 1))
        end
      end)
    end
  end

  it("has no others", function()
    assert.equal(listed, count(expr.builtins))
  end)
end)

describe("the module", function()
  it("gives its constants, default limits and version", function()
    assert.same({ pi = math.pi, e = math.exp(1) }, expr.constants)
    assert.same({
      source = 1 << 20,
      nodes = 200000,
      depth = 200,
      calls = 1000,
      steps = 50000000,
      memory = 128 << 20,
    }, expr.limits)
    assert.matches("^%d+%.%d+%.%d+$", expr._VERSION)
  end)

  it("has a type for editors on every public name, and no global", function()
    local file = assert(io.open "types/expr.lua")
    local types = file:read("a"):match "@class expr\n.*"
    file:close()
    for name in pairs(expr) do
      assert.is_truthy(
        types:find("@field " .. name .. " ") or types:find("expr%." .. name .. "%("),
        name
      )
    end
    assert.is_nil(rawget(_G, "expr"))
  end)
end)
