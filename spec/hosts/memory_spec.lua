-- A host that runs for months. With EXPR_SOAK=1 each kind of call is made ten million times.
local expr = require "expr"

local rounds = os.getenv "EXPR_SOAK" and 10000000 or 100000

local function repeat_call(times, call, ...)
  for _ = 1, times do
    call(...)
  end
end

local function live_kibibytes()
  collectgarbage()
  collectgarbage()
  return collectgarbage "count"
end

describe("memory stays flat over many calls #large", function()
  local env = { x = 2.5, l = { 1, 2, 3 }, user = { name = "Ada" } }
  local options = { functions = { abs = math.abs, fail = error, eval = expr.eval } }

  for what, call in pairs {
    ["of eval"] = { expr.eval, "x * 2 + len(user.name)", env },
    ["of compile"] = { expr.compile, "x * 2 + 1" },
    ["of a function that builds"] = { expr.compile "l.map(n => user.name .. n)", env },
    ["that re-enter"] = { expr.compile("abs(eval('-1'))", options) },
    ["that fail in the text"] = { expr.eval, "(1 +" },
    ["that fail in the host"] = { expr.compile("fail('no')", options) },
    ["that raise"] = { pcall, expr.compile("1 / 0", { raise = true }) },
    ["of batch"] = { expr.batch, "l * 2", { l = env.l } },
  } do
    it(what, function()
      repeat_call(100, table.unpack(call))
      local before = live_kibibytes()
      repeat_call(rounds, table.unpack(call))
      assert.is_true(live_kibibytes() - before < 16)
    end)
  end

  it("after one huge evaluation", function()
    local before = live_kibibytes()
    assert.equal(90001, expr.eval(("1 + "):rep(90000) .. "1"))
    assert.equal(200000, expr.eval "len(join(sort(range(1, 200000).map(n => 'a')), ''))")
    assert.is_true(live_kibibytes() - before < 512)
  end)
end)

describe("allocation", function()
  -- Kibibytes allocated by the calls, garbage included.
  local function allocated(times, ...)
    repeat_call(1, ...)
    collectgarbage "stop"
    local before = collectgarbage "count"
    repeat_call(times, ...)
    local after = collectgarbage "count"
    collectgarbage "restart"
    return after - before
  end

  it("is zero for a compiled numeric call", function()
    local source = "x < 1 ? sqrt(x) * y : max(x, y) // 2"
    assert.is_true(allocated(1000, expr.compile(source, { params = { "x", "y" } }), 0.5, 2) < 1)
    assert.is_true(allocated(1000, expr.compile(source), { x = 3, y = 2.5 }) < 1)
  end)

  it("does not grow with the rows of a batch into a column", function()
    local function for_rows(rows)
      return allocated(
        1,
        expr.batch,
        "x * 2 + 1",
        { x = expr.column(rows) },
        { into = expr.column(rows) }
      )
    end
    assert.is_true(for_rows(100000) < for_rows(1000) + 1)
  end)
end)
