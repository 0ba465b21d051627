-- Hosts whose own code runs, and calls expr again, in the middle of an evaluation.
local expect = require "spec.support.expect"
local expr = require "expr"

describe("a compiled function called again while it runs", function()
  local source = "n == 0 ? '' : [n].map(x => x .. '(' .. inner .. ')' .. n)[1]"
  local wanted = "3(2(1()1)2)3"

  it("keeps its own values under a host function", function()
    local f
    local function again(n)
      collectgarbage()
      return f(n)
    end
    f = expr.compile(
      source:gsub("inner", "again(n - 1)"),
      { params = { "n" }, functions = { again = again } }
    )
    expect.value(wanted, f(3))
  end)

  it("keeps its own values under a metamethod", function()
    local f = expr.compile(source)
    local lazy = {}
    function lazy.__index(env)
      return f(setmetatable({ n = env.n - 1 }, lazy))
    end
    expect.value(wanted, f(setmetatable({ n = 3 }, lazy)))
  end)

  it("keeps its own values under a finaliser", function()
    local text = "range(1, n).map(i => [i, 'item ' .. i]).sort(p => -p[1]).map(p => p[2]).join(',')"
    local f, inner, stopped = expr.compile(text), {}, false
    local function plant()
      setmetatable({}, {
        __gc = function()
          if not stopped then
            inner[#inner + 1] = f { n = 2 } .. ";" .. expr.eval(text, { n = 1 })
            plant()
          end
        end,
      })
    end
    local outer = f { n = 300 }
    plant()
    while #inner < 3 do
      assert.equal(outer, f { n = 300 })
      assert.equal(outer, expr.eval(text, { n = 300 }))
    end
    stopped = true
    for _, value in ipairs(inner) do
      assert.equal("item 2,item 1;item 1", value)
    end
  end)
end)

describe("an evaluation started by a host function", function()
  local function run(source, limits, inner_limits)
    local faults = {}
    local function inner(text)
      local value, _, detail = expr.eval(text, nil, { limits = inner_limits })
      faults[#faults + 1] = detail and detail.name
      return value
    end
    local value, _, detail =
      expr.eval(source, nil, { functions = { inner = inner }, limits = limits })
    return value, faults[1] or detail and detail.name
  end

  it("may fail without harm to the outer one", function()
    expect.value("a!b", run "'a' .. (inner('1 +') ?? inner('1 / 0') ?? '!') .. 'b'")
  end)

  for name, limit in pairs { steps = 100000, memory = 1000000 } do
    it("draws on the outer one's " .. name .. ", whatever its own", function()
      local limits, lifted = { [name] = limit }, { [name] = math.maxinteger }
      local source = "range(1, %d).count(n => inner('len(range(1, 1000))') == 1000)"
      assert.same({ 2 }, { run(source:format(2), limits, lifted) })
      assert.equal(name, (select(2, run(source:format(1000), limits, lifted))))
    end)
  end

  it("makes the outer one pay for its tree, its failure and its suggestion", function()
    local names = {}
    for number = 1, 1000 do
      names["a_rather_long_name_" .. number] = number
    end
    local function attempt(source)
      return expr.eval(source, names) ~= nil
    end
    for _, row in ipairs {
      { "memory", 1000000, "true or [" .. ("1,"):rep(10000) .. "]" },
      { "steps", 5000, "1 +" },
      { "steps", 500000, "a_rather_long_name" },
    } do
      local options = { functions = { attempt = attempt }, limits = { [row[1]] = row[2] } }
      local source = "range(1, 100).count(n => attempt(text))"
      expect.value(100, expr.eval(source, { text = "1" }, options))
      assert.equal(row[1], select(3, expr.eval(source, { text = row[3] }, options)).name)
    end
  end)

  it("draws on the outer one's calls", function()
    local source = [[let f = n => n == 0 ? inner('let g = n => n == 0 ? 1 : g(n - 1); g(%d)')
      : f(n - 1); f(60)]]
    assert.same({ 1 }, { run(source:format(30), { calls = 100 }) })
    assert.equal("calls", (select(2, run(source:format(60), { calls = 100 }))))
  end)

  it("keeps to its own limits where they are lower", function()
    assert.equal("steps", (select(2, run("inner('sum(range(1, 1000))')", nil, { steps = 100 }))))
  end)

  it("leaves no debt behind, even where the outer one raises", function()
    local options = { functions = { fail = error }, limits = { steps = 1000 }, raise = true }
    assert.is_false(pcall(expr.eval, "fail()", nil, options))
    expect.value(50005000, expr.eval "sum(range(1, 10000))")
  end)

  it("ends in an error where it never stops nesting", function()
    local options = { functions = {} }
    function options.functions.again()
      return expr.eval("1 + again()", nil, options)
    end
    local value, _, detail = options.functions.again()
    assert.is_nil(value)
    assert.is_true(detail.code == "host" or detail.code == "limit")
    expect.value(2, expr.eval "1 + 1")
  end)
end)

describe("in a coroutine", function()
  it("evaluation works between yields, with a function compiled elsewhere", function()
    local f = expr.compile "map(l, x => x * 2)"
    local function worker(n)
      return coroutine.wrap(function()
        coroutine.yield(f { l = { n } })
        return expr.eval("n + 1", { n = n })
      end)
    end
    local first, second = worker(1), worker(10)
    assert.same({ { 2 }, { 20 }, 2, 11 }, { first(), second(), first(), second() })
  end)

  it("a yield from a host function or a metamethod is a host error", function()
    local env = { o = setmetatable({}, { __index = coroutine.yield }) }
    for _, source in ipairs { "wait()", "o.a", "map([1], x => wait())" } do
      local thread = coroutine.create(expr.eval)
      local options = { functions = { wait = coroutine.yield } }
      expect.failure("host", select(2, coroutine.resume(thread, source, env, options)))
      assert.equal("dead", coroutine.status(thread))
    end
  end)

  it("a host function may resume one that evaluates, and that shares the budget", function()
    local next_sum = coroutine.wrap(function(n)
      while true do
        n = coroutine.yield(expr.eval("sum(range(1, n))", { n = n }) or -1)
      end
    end)
    local options = { functions = { next_sum = next_sum }, limits = { steps = 10000 } }
    expect.value({ 6, 10 }, expr.eval("[next_sum(3), next_sum(4)]", nil, options))
    assert.are_not.equal(5000050000, (expr.eval("next_sum(100000)", nil, options)))
    assert.equal(5000050000, next_sum(100000))
  end)
end)
