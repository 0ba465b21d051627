-- The host's code changes a table while an evaluation is going through it. Which elements are
-- seen is not promised; a value of the right type or an ordinary error is.
local expr = require "expr"

local changes = {
  empties = function(t)
    for key in next, t do
      t[key] = nil
    end
  end,
  grows = function(t)
    for _ = 1, 50 do
      t[t[1] and #t + 1 or tostring {}] = "new"
    end
  end,
  ["replaces the elements of"] = function(t)
    for key in next, t do
      t[key] = print
    end
  end,
}

local sources = {
  ["map(l, x => touch(x) .. x)"] = "table",
  ["filter(l, x => touch(x) == x)"] = "table",
  ["reduce(l, (total, x) => total .. touch(x), '')"] = "string",
  ["all(l, x => touch(x) == x)"] = "boolean",
  ["count(l, x => touch(x) == x)"] = "number",
  ["sort(l, x => touch(x))"] = "table",
  ["keys(r).map(k => touch(k) .. r[k])"] = "table",
  ["str(with_trap)"] = "string",
  ["str({r: record_with_trap})"] = "string",
  ["with_trap == [[], 'a', 'b']"] = "boolean",
  ["record_with_trap == {a: [], b: [], c: []}"] = "boolean",
  ["flatten(with_trap)"] = "table",
  ["unique(with_trap)"] = "table",
}

-- Variables in which `touch` and the traps' `__len` change every table, and free what was in it.
local function prepare(change)
  local env = { l = {}, r = {} }
  local function touch(value)
    for _, data in pairs(env) do
      change(data)
    end
    collectgarbage "step"
    return value
  end
  local trap = setmetatable({}, {
    __len = function()
      return touch(0)
    end,
  })
  for index = 1, 5 do
    env.l[index], env.r["k" .. index] = ("l"):rep(50) .. index, ("r"):rep(50) .. index
  end
  env.with_trap, env.record_with_trap = { trap, "a", "b" }, { a = trap, b = trap, c = trap }
  return env, { functions = { touch = touch }, limits = { steps = 20000 } }
end

for what, change in pairs(changes) do
  describe("a host that " .. what .. " the table", function()
    for source, result in pairs(sources) do
      it("does not derail " .. source, function()
        local value, message, detail = expr.eval(source, prepare(change))
        if message then
          assert.is_truthy(("type missing_field host limit"):find(detail.code), message)
        else
          assert.equal(result, type(value))
        end
      end)
    end
  end)
end

describe("a host that changes a variable", function()
  it("is seen by the reads after it, and not by those before", function()
    local env = { x = 1, s = ("a"):rep(50) .. 1 }
    local function bump()
      env.x, env.s = env.x + 1, nil
      collectgarbage()
      return 0
    end
    local options = { functions = { bump = bump } }
    assert.equal(("a"):rep(50) .. "10", expr.eval("s .. bump()", env, options))
    assert.equal(23, expr.eval("x * 10 + bump() + x", env, options))
  end)

  it("is seen down a path that was read before", function()
    local env = { a = { b = { c = 1 } } }
    local function bump()
      env.a.b.c = env.a.b.c + 1
      return 0
    end
    assert.equal(12, expr.eval("a.b.c * 10 + bump() + a.b.c", env, { functions = { bump = bump } }))
  end)

  it("is asked by __index at each read, whatever follows in the path", function()
    local count = 0
    local counter = setmetatable({}, {
      __index = function()
        count = count + 1
        return { n = count }
      end,
    })
    assert.equal(12, expr.eval("a.b.n * 10 + a.b.n", { a = counter }))
    assert.equal(34, expr.eval("b.n * 10 + b.n", counter))
  end)
end)
