local arguments = require "expr.cli.arguments"

describe("the command line", function()
  for _, case in ipairs {
    { { "x + 1", "x=3" }, text = "x + 1", assignments = { "x=3" } },
    { { "x=3", "x + 1" }, text = "x + 1", assignments = { "x=3" } },
    { { "größe=3", "`a b`=4", "x=" }, assignments = { "größe=3", "`a b`=4", "x=" } },
    { { "x==3", "x=3" }, text = "x==3", assignments = { "x=3" } },
    { { "x=>x" }, text = "x=>x" },
    { { "x<=3" }, text = "x<=3" },
    { { "1=1" }, text = "1=1" },
    { { "level = 4" }, text = "level = 4" },
    { { "let x=3; x" }, text = "let x=3; x" },
    { { "" }, text = "" },

    { { "-2+3" }, text = "-2+3" },
    { { "--3.0" }, text = "--3.0" },
    { { "-pi" }, text = "-pi" },
    { { "-e" }, text = "-e" },
    { { "-f*2" }, text = "-f*2" },
    { { "-x", "--env", "a" }, text = "-x" },
    { { "-h", "h=3" }, text = "-h", assignments = { "h=3" } },
    { { "-f", "f=3" }, text = "-f", assignments = { "f=3" } },
    { { "--x", "x=3" }, text = "--x", assignments = { "x=3" } },
    { { "--", "--help" }, text = "--help" },
    { { "-f", "a", "f=3" }, file = "a", assignments = { "f=3" } },
    { { "--env", "a", "env", "env=3" }, text = "env", assignments = { "env=3" } },
    { { "-f", "a=b" }, file = "a=b" },
    { { "--file=tree" }, file = "tree" },

    { { "tree", "1" }, view = "tree", text = "1" },
    { { "--prefix", "tree", "-f", "a" }, view = "tree", file = "a" },
    { { "code" }, view = "code" },
    { { "code", "code" }, view = "code", text = "code" },
    { { "code", "code=5" }, text = "code", assignments = { "code=5" } },
    {
      { "code", "code + 1", "code=5" },
      view = "code",
      text = "code + 1",
      assignments = { "code=5" },
    },
    { { "--", "code" }, text = "code" },
    { { "fmt", "--", "--x" }, view = "fmt", text = "--x" },
  } do
    it("reads " .. table.concat(case[1], " | "), function()
      local request = arguments.parse(case[1])
      assert.same(
        { case.view, case.text, case.file, case.assignments or {} },
        { request.view, request.text, request.file, request.assignments }
      )
    end)
  end

  it("reads limits", function()
    local request = arguments.parse { "--limit", "steps=1e9", "--limit=calls=5_000" }
    assert.same({ steps = 1000000000, calls = 5000 }, request.options.limits)
  end)

  for _, case in ipairs {
    { { "--prefx", "1" }, "--prefx is not an option" },
    { { "-v" }, "-v is not an option" },
    { { "-e", "1 + 2" }, "-e is not an option" },
    { { "--ieee=no", "1" }, "takes no value" },
    { { "-f" }, "-f needs a file" },
    { { "1", "--env" }, "--env needs a JSON file" },
    { { "-f", "a", "-f", "b" }, "twice" },
    { { "-f", "a", "1" }, "two expressions" },
    { { "1", "+", "2" }, "in quotes" },
    { { "x", "x==3" }, "not NAME=VALUE" },
    { { "user.age", "user.age=3" }, "not NAME=VALUE" },
    { { "--limit", "time=3" }, "--limit takes" },
    { { "--limit", "steps=-1" }, "--limit takes" },
    { { "--limit", "steps=1e99" }, "--limit takes" },
  } do
    it("refuses " .. table.concat(case[1], " | "), function()
      local _, fault = pcall(arguments.parse, case[1])
      assert.equal(2, fault.status)
      assert.matches(case[2], fault.reports[1], 1, true)
    end)
  end
end)
