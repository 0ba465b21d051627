-- Random programs of the whole language give one result, however they are run.
local cases = require "spec.support.cases"
local expect = require "spec.support.expect"
local expr = require "expr"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"

local function agree(source, env, options)
  local value, _, detail = expr.eval(source, env, options)
  local case = { source, value, error = detail and detail.code, env = env, options = options }
  assert.is_nil(cases.fault(case), source)
end

describe("a random program #large", function()
  local settings = { {}, { truthy = true }, { missing = "null" }, { ieee = true } }

  it("that is well typed gives the same in every way of evaluating", function()
    local random = random_tree.new(1)
    for _ = 1, 1000 do
      agree(select(2, random:typed(nil, 4)), random:env(), random:pick(settings))
    end
  end)

  it("that is anything at all gives the same in every way of evaluating", function()
    local random = random_tree.new(2)
    local env = { a = 2, b = { 1, "a", { a = 0.5 } }, x = { a = { b = true } }, f = expr.null }
    for _ = 1, 2000 do
      agree(render.source(random:any(2)), env, random:pick(settings))
    end
  end)

  for name, stride in pairs { steps = 1, memory = 16 } do
    it("gives its value or a limit error, wherever its " .. name .. " limit falls", function()
      local random = random_tree.new(3)
      for _ = 1, 100 do
        local tree, source = random:typed(nil, 3)
        local input, env = random:pick { tree, source }, random:env()
        local wanted, wanted_message = expr.eval(input, env)
        for limit = stride, math.huge, stride do
          local value, message, detail = expr.eval(input, env, { limits = { [name] = limit } })
          if not (detail and detail.code == "limit") then
            assert.equal(wanted_message, message)
            expect.value(wanted, value)
            break
          end
          assert.is_true(detail.name == name and limit < 1000000, source)
        end
      end
    end)
  end
end)
