-- Shows an error in its source: the message, the line, and a caret under the fault.
local guard = require "expr.tree.guard"
local terminal = require "expr.render.terminal"

-- A longer line would wrap and leave its caret behind, so only the part around the fault is shown.
local LINE_CELLS = 78
local CELLS_FROM_FAULT = 26 -- kept for the fault and what follows it, when both sides are long
local TAB_CELLS = 8 -- at most

---Line `number` of `source` without its ending, or nil. LF, CRLF and CR each end a line.
---@param source string
---@param number integer
---@return string?
local function line_of(source, number)
  local start = source:sub(1, 3) == "\u{FEFF}" and 4 or 1
  for _ = 2, number do
    local ending = source:find("[\r\n]", start)
    if not ending then
      return nil
    end
    start = ending + (source:sub(ending, ending + 1) == "\r\n" and 2 or 1)
  end
  return source:match("^[^\r\n]*", start)
end

---The printable characters of `line` from the column `first`, going right (`step` 1) or left (-1)
---for as long as they fit in `room`; then an ellipsis if there are more.
---@param line string valid UTF-8
---@param first integer
---@param step 1|-1
---@param room integer
---@return string text, integer cells
local function excerpt(line, first, step, room)
  local text, used = "", 0
  local at = first >= 1 and utf8.offset(line, first) or nil
  while at and at <= #line and used <= room do
    local shown = terminal.printable(line:match(utf8.charpattern, at))
    used = used + (shown == "\t" and TAB_CELLS or math.max(terminal.width(shown), 1))
    shown = used <= room and shown or "…"
    text = step == 1 and text .. shown or shown .. text
    at = utf8.offset(line, step == 1 and 2 or -1, at)
  end
  return text, math.min(used, room)
end

---Blanks as wide as `text`. Its tabs stay tabs, and so reach the same stops on any terminal.
---@param text string
---@return string
local function blanks_under(text)
  return (text:gsub("[^\t]+", function(run)
    return (" "):rep(terminal.width(run))
  end))
end

---The message, the source line and a caret; only the message where the place is not known.
---@param detail expr.Detail
---@param source? string
---@param options? expr.Options for the source's `name`
---@return string
local function caret(detail, source, options)
  guard.argument(detail, "table", "the detail of the error")
  local message = terminal.printable(guard.message(detail, options))
  local column = detail.column
  local line = source and detail.line and line_of(source, detail.line)
  if not (line and column) then
    return message
  end
  line = terminal.repair(line)
  column = math.min(column, utf8.len(line) + 1)

  local _, reserved = excerpt(line, column, 1, CELLS_FROM_FAULT)
  local before, used = excerpt(line, column - 1, -1, LINE_CELLS - reserved)
  local after = excerpt(line, column, 1, LINE_CELLS - used)
  return ("%s\n%s%s\n%s^"):format(message, before, after, blanks_under(before))
end

return caret
