local expect = require "spec.support.expect"
local expr = require "expr"
local null = expr.null

describe("expr.inspect", function()
  for text, value in pairs {
    ["7"] = 7,
    ["7.0"] = 7.0,
    ["-0.0"] = -0.0,
    ["0.1"] = 0.1,
    ["1e21"] = 1e21,
    ["100000000000000000000.0"] = 1e20,
    ["true"] = true,
    ["false"] = false,
    ["null"] = null,
    ['"é"'] = "é",
    [ [["a\"\\\n"]] ] = 'a"\\\n',
    ["[]"] = {},
    ['[1, "a", null, [2.0]]'] = { 1, "a", null, { 2.0 } },
    ["{a: 1, b: {c: [true]}}"] = { b = { c = { true } }, a = 1 },
    ['{"": 1, "1": 2, "a b": 3}'] = { [""] = 1, ["1"] = 2, ["a b"] = 3 },
    ["(1 / 0)"] = math.huge,
    ["(-1 / 0)"] = -math.huge,
    ["(0 / 0)"] = 0 / 0,
  } do
    it("writes " .. text, function()
      expect.value(text, expr.inspect(value))
    end)
  end

  it("writes nil as null, and a packed column as a list", function()
    expect.value("null", expr.inspect(nil))
    expect.value("[1.0, 2.5]", expr.inspect(expr.column { 1, 2.5 }))
  end)

  local function reads_back(value)
    expect.value({ value }, expr.eval("[" .. expr.inspect(value) .. "]", nil, { ieee = true }))
  end

  it("writes text that reads back", function()
    reads_back { math.mininteger, math.maxinteger, -math.huge, 0 / 0, 5e-324, 1, 0, 2 ^ 63 }
    reads_back { ["if"] = 1, ["TRUE"] = 2, ["a\n"] = 3, ["`"] = 4, ["é"] = 5, ["a\u{A0}"] = 6 }
    for code = 0, 160 do
      reads_back(utf8.char(code) .. "0“’😀\u{2028}")
    end
  end)

  it("writes any float in a form that reads back, and in no longer one", function()
    math.randomseed(1)
    for _ = 1, 2000 do
      local float = string.unpack("d", string.pack("j", math.random(0, 0x7FEFFFFFFFFFFFFF)))
      reads_back(float)
      local digits = expr.inspect(float):gsub("e.*", ""):gsub("%.", ""):match "^0*(.-)0*$"
      if #digits > 1 then
        assert.are_not.equal(float, tonumber(("%." .. #digits - 2 .. "e"):format(float)))
      end
    end
  end)

  it("keeps control characters from reaching a terminal", function()
    assert.not_matches("%c", expr.inspect { ["\27"] = "\27[2J\0\127" })
  end)

  it(
    "still shows what no source spells: a number as a key, and bytes that are not UTF-8",
    function()
      expect.value('{[2]: "caf\\xE9"}', expr.inspect { [2] = "caf\xe9" })
    end
  )

  it("refuses what is not data", function()
    expect.failure("type", expr.inspect(print))
    expect.failure("type", expr.inspect { a = { coroutine.create(print) } })
    expect.failure("host", expr.inspect(setmetatable({}, { __len = error })))
  end)

  it("keeps to the limits", function()
    local cycle, shared = {}, { 1 }
    cycle.self = cycle
    for _ = 1, 60 do
      shared = { shared, shared }
    end
    assert.equal("depth", expect.failure("limit", expr.inspect(cycle)).name)
    expect.failure("limit", expr.inspect(shared, { limits = { steps = 10000 } }))
    expect.failure("limit", expr.inspect(shared, { limits = { memory = 10000 } }))
    expect.value("[[]]", expr.inspect({ {} }, { limits = { depth = 2 } }))
    expect.failure("limit", expr.inspect({ { {} } }, { limits = { depth = 2 } }))
  end)
end)

describe("expr.literal", function()
  it("gives the value of literals, lists, records and negated numbers", function()
    local source = '{"a": [1, -2.5, "x", true, null], b: {}}'
    expect.value({ a = { 1, -2.5, "x", true, null }, b = {} }, expr.literal(source))
    expect.value(-1, expr.literal "-1")
    expect.value(false, expr.literal "false")
    expect.value(nil, expr.literal "null")
  end)

  it("takes tokens and trees", function()
    expect.value({ 1 }, expr.literal(expr.lex "[1]"))
    expect.value({ 1 }, expr.literal(expr.parse "[1]"))
  end)

  it("evaluates nothing", function()
    for source in ("1+1 pi [x] {a:abs(1)} -'a' -[1] !true [1][1] x=>x 1;2"):gmatch "%S+" do
      expect.failure("syntax", expr.literal(source))
    end
  end)

  it("refuses a leading zero, which would be lost", function()
    local codes = { ['{"zip": 01234}'] = "01234", ["[-007]"] = "007", ["00.5"] = "00.5" }
    for source, code in pairs(codes) do
      expect.failure("syntax", expr.literal(source))
      assert.matches('"' .. code .. '"', select(2, expr.literal(source)), 1, true)
    end
    expect.value({ 0, 0.5, 0.0, 16, 100 }, expr.literal "[0, 0.5, 0e1, 0x10, 100]")
  end)

  it("reads every integer of 64 bits, and no other", function()
    local source = "[-9223372036854775808, 9223372036854775807]"
    expect.value({ math.mininteger, math.maxinteger }, expr.literal(source))
    expect.value(math.mininteger, expr.literal "-9223372036854775808")
    expect.failure("invalid_token", expr.literal "[9223372036854775808]")
    expect.failure("invalid_token", expr.literal "-9223372036854775809")
    expect.failure("syntax", expr.literal "--9223372036854775808")
    expect.failure("invalid_token", expr.eval "1 -9223372036854775808")
  end)

  it("offers null for the words that other languages write for no value", function()
    for word in ("NaN Infinity -Infinity None undefined"):gmatch "%S+" do
      assert.matches("write null", select(2, expr.literal("[" .. word .. "]")))
    end
  end)

  it("says where the fault is", function()
    local detail = expect.failure("syntax", expr.literal '{"a":\n [1, two]}')
    assert.same({ 2, 6 }, { detail.line, detail.column })
    expect.failure("unexpected_end", expr.literal "[1,")
  end)

  it("keeps to the limits", function()
    expect.failure("limit", expr.literal(("["):rep(201) .. ("]"):rep(201)))
    expect.failure("limit", expr.literal("[1, 2]", { limits = { nodes = 2 } }))
    local many = "[" .. ("[], "):rep(5000) .. "]"
    expect.failure("limit", expr.literal(many, { limits = { memory = 10000 } }))
  end)
end)
