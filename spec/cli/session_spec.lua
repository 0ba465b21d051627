local Session = require "expr.cli.repl.session"
local completion = require "expr.cli.repl.completion"
local expr = require "expr"
local render = require "expr.render"

describe("a REPL session", function()
  local session

  -- Types each input, and gives what the last one shows.
  local function enter(...)
    local shown
    for _, text in ipairs { ... } do
      shown = session:evaluate { text = text }
    end
    return shown
  end

  local function report_of(text)
    local _, fault = pcall(enter, text)
    return fault.reports[1]
  end

  before_each(function()
    session = Session.new({ user = { name = "Ada", address = { city = "Paris" } }, n = 1 }, {})
  end)

  it("keeps values, and shows nothing for a definition", function()
    assert.is_nil(enter "let x = 2")
    assert.equal("6", enter "let y = x + 1; x * y")
    assert.equal(
      "[3, null, false, [null]]",
      enter("let a = null; let b = false; let c = [a]", "[y, a, b, c]")
    )
  end)

  it("keeps functions, recursive ones too", function()
    enter "let fact = fn(k) { if (k < 2) { return 1 } k * fact(k - 1) }"
    assert.equal("120", enter "fact(5)")
    assert.equal("[1, 2, 6]", enter "map([1, 2, 3], fact)")
  end)

  it("shadows without changing what a closure captured", function()
    enter("let x = 1", "let f = () => [x, n]", "let x = x + 1", "let n = 5")
    assert.equal("[[1, 1], 2, 5]", enter "[f(), x, n]")
    assert.equal("[[1, 1], 0]", enter("let g = () => f()", "let f = 0", "[g(), f]"))
  end)

  it("keeps values that hold functions", function()
    enter(
      "let adder = k => x => x + k",
      "let k = 2; let add = adder(k); let r = {f: add}",
      "let k = 9"
    )
    assert.equal("[3, 4, 9]", enter "[add(1), (r.f)(2), k]")
  end)

  it("shows the definition of a function", function()
    assert.equal("x => x * 2", enter("let double = x=>x*2", "double"))
  end)

  it("keeps nothing from an input that fails, from a block, or from after a return", function()
    assert.matches("division by zero", report_of "let n = 2; 1 / 0")
    enter "if (true) { let n = 3; n }"
    assert.equal("7", enter "let a = 4; if (true) { return 7 } let n = 5")
    assert.equal("[1, 4]", enter "[n, a]")
  end)

  it("does not spend the limits on earlier values again", function()
    session.options = { limits = { steps = 100000 } }
    enter "let total = 0"
    for _ = 1, 100 do
      enter "let total = total + sum(range(1, 2000))"
    end
    assert.equal("200100000", enter "total")
  end)

  it("shows a fault in the input that it came from", function()
    enter("let inverse = x => 1 / x", "let price = 3")
    assert.equal(
      "1:22: division by zero\nlet inverse = x => 1 / x\n" .. (" "):rep(21) .. "^",
      report_of "inverse(0)"
    )
    assert.matches("price.*\nprce\n%^", report_of "prce")
  end)

  it("gives a view only the definitions that it uses", function()
    enter("let a = 1", "let b = 2", "let f = x => x + a", "let a = 3", "let a = a + 1")
    local expected = "let a = 1; let f = x => x + a; let a = 3; let a = a + 1; f(a)"
    assert.equal(expected, render.source(session:complete(expr.parse "f(a)")))
    assert.equal("n", render.source(session:complete(expr.parse "n")))
  end)

  it("completes names, functions, fields and commands", function()
    enter("let rows = [1]", "let rotate = x => x", "let `ro w` = 1")
    for _, case in ipairs {
      { "", "ro", { "rotate(", "round(", "rows" } },
      { "2 * ", "1+rou", { "1+round(" } },
      { "", "user.", { "user.address", "user.name" } },
      { "", "user?.address.c", { "user?.address.city" } },
      { "", "rows.fil", { "rows.filter(" } },
      { "", "user.name..us", { "user.name..user" } },
      { "", "fal", { "false" } },
      { "", ":t", { ":tokens ", ":tree " } },
      { ":help ", "rou", { "round" } },
      { "", "zzz", {} },
    } do
      assert.same(case[3], completion.candidates(case[1], case[2], session))
    end
  end)
end)
