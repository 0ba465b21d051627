-- Makes any text safe to show on a terminal, and measures the room that it takes there.
local WIDTHS = require "expr.render.widths"

local terminal = {}

-- What would move the cursor, start an escape sequence or reorder the line: the control
-- characters but for the tab, the line and paragraph separators, and the direction controls.
local ESCAPES = {}
-- stylua: ignore
for _, range in ipairs {
  { 0x00, 0x08 }, { 0x0A, 0x1F }, { 0x7F, 0x9F },
  { 0x061C, 0x061C }, { 0x200E, 0x200F }, { 0x2028, 0x202E }, { 0x2066, 0x2069 },
} do
  for code = range[1], range[2] do
    ESCAPES[utf8.char(code)] = ("\\u{%X}"):format(code)
  end
end
ESCAPES["\n"], ESCAPES["\r"] = "\\n", "\\r"

---`text` as valid UTF-8: each byte that is not part of a character becomes U+FFFD.
---@param text string
---@return string
function terminal.repair(text)
  local parts, from = {}, 1
  local valid, bad = utf8.len(text)
  while not valid do
    parts[#parts + 1] = text:sub(from, bad - 1) .. "\u{FFFD}"
    from = bad + 1
    valid, bad = utf8.len(text, from)
  end
  return table.concat(parts) .. text:sub(from)
end

---`text` as valid UTF-8 on one line, with control characters written as a string's escapes.
---@param text string
---@return string
function terminal.printable(text)
  if text:find "^[ -~]*$" then
    return text
  end
  return (terminal.repair(text):gsub(utf8.charpattern, ESCAPES))
end

---@param code integer
---@return integer cells 0 for a combining mark, 2 for a wide character, else 1
local function cells_of(code)
  local low, high = 1, #WIDTHS // 2 -- the last run that starts at or before `code` is among these
  while low < high do
    local middle = (low + high + 1) // 2
    if WIDTHS[2 * middle - 1] <= code then
      low = middle
    else
      high = middle - 1
    end
  end
  return WIDTHS[2 * low]
end

---How many cells printable `text` takes. A tab counts as one.
---@param text string
---@return integer
function terminal.width(text)
  local cells = 0
  for _, code in utf8.codes(text) do
    cells = cells + cells_of(code)
  end
  return cells
end

---Valid UTF-8 `text`, cut to `characters` and an ellipsis where it is longer.
---@param text string
---@param characters integer
---@return string
function terminal.clip(text, characters)
  local cut = #text > characters and utf8.offset(text, characters + 1)
  return cut and cut <= #text and text:sub(1, cut - 1) .. "…" or text
end

return terminal
