local cases = require "spec.support.cases"
local expr = require "expr"

for _, file in ipairs(cases.files()) do
  describe(file .. (file:find "limits" and " #large" or ""), function()
    for _, case in ipairs(dofile(file)) do
      it(cases.title(case), function()
        assert.is_nil(cases.fault(case))
      end)
    end
  end)
end

describe("the cases of its group", function()
  local function has_case(builtin, fails)
    for _, case in ipairs(dofile(("spec/cases/builtin_%s.lua"):format(builtin.group:lower()))) do
      if (case.error ~= nil) == fails and case[1]:find("%f[%w_]" .. builtin.name .. "%(") then
        return true
      end
    end
    return false
  end

  for name, builtin in pairs(expr.builtins) do
    it("give " .. name .. " a value and an error", function()
      assert.is_true(has_case(builtin, false), "no case with a value")
      assert.is_true(has_case(builtin, true), "no case with an error")
    end)
  end
end)

describe("the check of a case", function()
  for what, case in pairs {
    ["a wrong value"] = { "1", 2 },
    ["a float for an integer"] = { "1", 1.0 },
    ["the sign of zero"] = { "0.0", -0.0 },
    ["an extra element"] = { "[1, 2]", { 1 } },
    ["an error for null"] = { "1 / 0" },
    ["a value for an error"] = { "1", error = true },
    ["a wrong code"] = { "1 / 0", error = "type" },
    ["a wrong place"] = { "1 / 0", error = true, at = "1:1" },
    ["missing advice"] = { "1 / 0", error = true, says = "banana" },
    ["a way that does not exist"] = { "1", 1, only = "txet" },
  } do
    it("notices " .. what, function()
      assert.is_string(cases.fault(case))
    end)
  end
end)
