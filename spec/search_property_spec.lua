-- Searching text against Lua's plain `find`, with parts on both sides of where the method changes.
local expr = require "expr"
local random_tree = require "spec.support.random_tree"

-- Mostly one letter, so that near misses abound.
local function letters(random, length)
  local bytes = {}
  for i = 1, length do
    bytes[i] = random:integer(1, 20) == 1 and "b" or "a"
  end
  return table.concat(bytes)
end

describe("a search", function()
  for _, length in ipairs { 1, 2, 3, 5, 9, 63, 64, 65, 66, 100 } do
    it(("for %d bytes finds what Lua finds"):format(length), function()
      local random = random_tree.new(length)
      local source = "[contains(s, %s), starts_with(s, %s), ends_with(s, %s), "
        .. "index_of(s, %s) ?? 0, replace(s, %s, '-')]"
      for _ = 1, 200 do
        local part = letters(random, length)
        local pieces = { "", part, part:sub(2), part:sub(1, -2), letters(random, 7), "c" }
        local text = random:pick(pieces) .. random:pick(pieces) .. random:pick(pieces)
        local at = text:find(part, 1, true)
        local expected =
          { at ~= nil, at == 1, text:sub(-length) == part, at or 0, (text:gsub(part, "-")) }
        for _, spelling in ipairs { "part", "'" .. part .. "'" } do
          local env = { s = text, part = part }
          assert.same(expected, expr.eval(source:gsub("%%s", spelling), env), text .. " " .. part)
        end
      end
    end)
  end
end)
