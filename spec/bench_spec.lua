-- The benchmark measures what it says. Nothing here is timed.

local agreement = require "bench.agreement"
local dialects = require "bench.workloads.dialects"
local expr = require "expr"
local formula_file = require "bench.workloads.formula_file"
local fresh_texts = require "bench.workloads.fresh_texts"
local mix = require "bench.workloads.mix"
local options = require "bench.options"
local page = require "bench.report.page"
local sections = require "bench.sections"
local system = require "bench.system"

local settings = assert(options.parse { "--quick", "--seed", "1" })

describe("the benchmark's formulas", function()
  it("depend on the seed alone", function()
    for part in pairs(mix.PARTS) do
      assert.same(mix.generate(1, part, 10), mix.generate(1, part, 10))
      assert.are_not.same(mix.generate(1, part, 10), mix.generate(2, part, 10))
    end
  end)

  for part, range in pairs { short = { 1, 5 }, long = { 8, 30 }, functions = { 6, 24 } } do
    it(("have %d to %d operators in the part %s"):format(range[1], range[2], part), function()
      local fewest, most = math.huge, 0
      for _, formula in ipairs(mix.generate(3, part, 50)) do
        local operators, calls = 0, false
        dialects.visit(formula.tree, function(node, form)
          operators, calls = operators + (form and 1 or 0), calls or node.kind == "call"
        end)
        fewest, most = math.min(fewest, operators), math.max(most, operators)
        assert.equal(part == "functions", calls, formula.text)
        assert.same(formula.tree, expr.parse(formula.text))
      end
      assert.same(range, { fewest, most })
    end)
  end

  it("never repeat where text is timed", function()
    local seen = {}
    for _, stream in ipairs(fresh_texts.streams(settings)) do
      for _ = 1, 2 * stream.count do
        local text = stream.next()
        assert.is_nil(seen[text], text)
        seen[text] = true
      end
    end
  end)

  it("can come from a file", function()
    local path = os.tmpname()
    finally(function()
      os.remove(path)
    end)
    system.write(path, "\u{FEFF}# prices\r\n`unit price` × 2\r\n\r\nLN(end) + pow(r, 2)\r\n")
    local formulas = assert(formula_file.read(path))
    assert.same({ "short", "_1 * 2" }, { formulas[1].part, formulas[1].text })
    assert.same({ "functions", "log(_1) + ((r) ^ (2))" }, { formulas[2].part, formulas[2].text })
    assert.equal(2, #formulas)
  end)
end)

describe("the benchmark's rivals", function()
  for _, section in ipairs(sections) do
    for _, row in ipairs(section.rows) do
      -- The others are compared whenever the benchmark runs.
      if row.cases and not row.large and not row.external then
        it(("agree with us in %s/%s #large"):format(section.name, row.name), function()
          local missing = row.missing and row.missing()
          if missing then
            return pending(missing)
          end
          local cases = row.cases(settings)
          assert.is_true(#cases > 0)
          for _, case in ipairs(cases) do
            agreement.verify(case)
          end
        end)
      end
    end
  end

  it("are caught where they differ", function()
    local function check(ours, theirs, tolerance)
      return (pcall(agreement.check, "case", ours, theirs, tolerance))
    end
    assert.is_true(check({ 1, { false } }, { 1, { false } }))
    assert.is_true(check(1, 1 + 1e-9, agreement.ROUNDING))
    assert.is_false(check(1, 1 + 1e-9))
    assert.is_false(check(1, 0 / 0, agreement.ROUNDING))
    assert.is_false(check({ 1 }, { 1, 2 }))
    assert.is_false(check({ { "a" } }, { { "b" } }))
    assert.is_false(check(nil, nil))
  end)

  it("cover every string and list built-in", function()
    local timed = {}
    for _, entry in ipairs((require "bench.cases.builtins")) do
      timed[entry[3]:match("^[%w_]+")] = true
    end
    local groups = { Strings = 0, Lists = 0 }
    for name, builtin in pairs(expr.builtins) do
      if groups[builtin.group] then
        groups[builtin.group] = groups[builtin.group] + 1
        assert.is_true(timed[name], name)
      end
    end
    assert.is_true(groups.Strings > 0 and groups.Lists > 0)
  end)
end)

describe("docs/performance.md", function()
  it("has a place for the table of each section", function()
    local text = assert(system.read("docs/performance.md"))
    for _, section in ipairs(sections) do
      local filled = page.fill(text, { [section.name] = "100% new" })
      assert.truthy(filled:find(section.name .. " -->\n\n100% new\n\n<!-- /", 1, true))
      assert.equal(filled, page.fill(filled, { [section.name] = "100% new" }))
    end
  end)
end)
