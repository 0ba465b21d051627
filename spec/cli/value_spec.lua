local expr = require "expr"
local value = require "expr.cli.value"

local function read(text)
  return value.read("x", text, { admin = true, n = 2 }, {})
end

describe("the value of name=value", function()
  it("is an expression", function()
    for text, expected in pairs {
      ["3"] = "3",
      ["0"] = "0",
      ["-3"] = "-3",
      ["+5"] = "5",
      ["0.05"] = "0.05",
      ["-0.5"] = "-0.5",
      ["100.00"] = "100.0",
      ["1e-05"] = "0.00001",
      ["0x0F"] = "15",
      ["1_000"] = "1000",
      ["1+2"] = "3",
      ["1/4"] = "0.25",
      ["1/1000"] = "0.001",
      ["555 - 1234"] = "-679",
      ["round(2*pi)"] = "6",
      ["true"] = "true",
      ["FALSE"] = "false",
      ["null"] = "null",
      ['"42"'] = '"42"',
      ["'a # b'"] = '"a # b"',
      ["[1,2]"] = "[1, 2]",
      ['{"a":null}'] = "{a: null}",
      ["let a = 2; a * a"] = "4",
    } do
      local result, doubt = read(text)
      assert.same({ expected }, { expr.inspect(result), doubt }, text)
    end
    assert.equal(expr.null, read "null")
  end)

  -- stylua: ignore
  for kind, texts in pairs {
    words = { "", " ", "Ada", "Ada Lovelace", "IN", "a=b", "max(speed)", "a ?? 1", "[draft] plan" },
    ["other variables' names"] = { "admin", "n" },
    dates = { "2024-01-15", "2024-1-5", "2024-12", "1/2/2024", "15/12/24", "1-2-24", "12/2024",
      "2024/12", "01/02", "15.12.2024", "01.02", "12:30", "2024-01-15T10:00:00Z" },
    codes = { "01234", "007", "12345-6789", "12345678901234567890", "1.2.3", "10.0.0.1", "#fff" },
    ["telephone numbers"] = { "555-1234", "+15551234567", "1-800-555-1234", "(555)-123-4567",
      "(555) 123-4567", "020 7946 0000" },
    ["file names"] = { "1.txt", "2024.pdf", "pi.lua", "e.g", "1..5", "/usr/bin", "a/b" },
    amounts = { "1,5", "1,000", "5%", "$5", "5kg" },
    ["text of which a part would be dropped"] = { "5 # of 9", "1;2", "return 5", "1 /* a */",
      "let a = 1" },
  } do
    it("is text for " .. kind, function()
      for _, text in ipairs(texts) do
        assert.same({ text }, { read(text) })
      end
    end)
  end

  it("comes with a doubt where there are two readings", function()
    for text, expected in pairs {
      ["18-25"] = -7,
      ["e"] = math.exp(1),
      ["[a,b]"] = "[a,b]",
      ["[1, 2"] = "[1, 2",
      ["{a:b}"] = "{a:b}",
      ["n*2"] = "n*2",
      ["1 in 5"] = "1 in 5",
    } do
      local result, doubt = read(text)
      assert.equal(expected, result)
      assert.matches("^is read as ", doubt)
    end
  end)

  it("is a fault where the expression fails, or the bytes are not text", function()
    local _, fault = pcall(read, "1/0")
    assert.same(
      { status = 1, reports = { "the value of x:1:2: division by zero\n1/0\n ^" } },
      fault
    )
    _, fault = pcall(read, "caf\xE9")
    assert.same({ status = 2, reports = { "lexpr: the value of x is not UTF-8 text" } }, fault)
  end)
end)
