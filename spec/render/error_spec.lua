local expr = require "expr"
local render = require "expr.render"
local terminal = require "expr.render.terminal"

-- The source line and the caret's line that are shown for the error in `source`.
local function excerpt(source)
  local _, _, detail = expr.eval(source)
  return { render.error(detail, source):match "^[^\n]*\n([^\n]*)\n([^\n]*)$" }
end

describe("render.error", function()
  it("gives the message, the line and a caret", function()
    local options = { name = "price.expr" }
    local _, message, detail = expr.eval("total / 0", { total = 1 }, options)
    assert.equal(message .. "\ntotal / 0\n      ^", render.error(detail, "total / 0", options))
  end)

  for what, case in pairs {
    ["tabs"] = { "\t1 +\t@", "\t1 +\t@", "\t   \t^" },
    ["LF, CRLF and CR"] = { "1 +\n2 +\r\n3 +\r4 / 0\r\n+ 5", "4 / 0", "  ^" },
    ["a byte-order mark"] = { "\u{FEFF}1 / 0", "1 / 0", "  ^" },
    ["accents"] = { "'é' @", "'é' @", "    ^" },
    ["combining marks"] = { "'e\u{301}' @", "'e\u{301}' @", "    ^" },
    ["wide characters"] = { "'価格😀' @", "'価格😀' @", "         ^" },
    ["control characters"] = { "/*\27*/ @ \u{9B}", "/*\\u{1B}*/ @ \\u{9B}", "           ^" },
    ["a direction override"] = { "/*\u{202E}*/ @", "/*\\u{202E}*/ @", "             ^" },
    ["bytes that are not UTF-8"] = { "1 + \xA3\xFF", "1 + \u{FFFD}\u{FFFD}", "    ^" },
    ["an early end"] = { "1 +", "1 +", "   ^" },
    ["no source at all"] = { "", "", "^" },
  } do
    it("places the caret with " .. what, function()
      assert.same({ case[2], case[3] }, excerpt(case[1]))
    end)
  end

  it("shows the part of a long line that is around the fault", function()
    for _, filler in ipairs { "1 + ", "'価' .. " } do
      for _, before in ipairs { 0, 5, 15, 20, 5000 } do
        for _, after in ipairs { 0, 5, 15, 20, 5000 } do
          local source = filler:rep(before) .. "@" .. filler:rep(after)
          local line, caret = table.unpack(excerpt(source))
          assert.is_true(terminal.width(line) <= 80)
          assert.equal(#caret - 1, terminal.width(line:match "^[^@]*"))
          assert.equal(terminal.width(source) > 78, line:find "…" ~= nil)
          assert.is_truthy(source:find(line:gsub("…", ""), 1, true))
        end
      end
    end
  end)

  it("points at the operator of a tree with positions", function()
    local _, _, detail = expr.eval(expr.parse("(1 + 2) / 0", { positions = true }))
    assert.matches("\n        %^$", render.error(detail, "(1 + 2) / 0"))
  end)

  it("gives only the message where there is no place to show", function()
    local _, message, detail = expr.eval(expr.parse "1 / 0")
    assert.equal(message, render.error(detail, "1 / 0"))
    _, message, detail = expr.eval "1\n/ 0"
    assert.equal(message, render.error(detail))
    assert.equal(message, render.error(detail, "another text"))
  end)

  it("keeps control characters out of the message", function()
    local detail = { code = "host", reason = "no\n\27[2J" }
    assert.equal("a\\u{7}: no\\n\\u{1B}[2J", render.error(detail, "", { name = "a\a" }))
  end)
end)
