-- Standard output and standard error.

local console = {}

local RED, YELLOW = "1;31", "33"

---Lua has no `isatty`, so this asks the shell. That takes a millisecond: call it only at need.
---@param descriptor 0|1|2
---@return boolean
function console.is_terminal(descriptor)
  return os.execute("test -t " .. descriptor) == true
end

local colourful ---@type boolean?

---@param text string
---@param colour string
---@return string
local function painted(text, colour)
  if colourful == nil then
    local refused = (os.getenv "NO_COLOR" or "") ~= "" or os.getenv "TERM" == "dumb"
    colourful = not refused and console.is_terminal(2)
  end
  return colourful and ("\27[%sm%s\27[0m"):format(colour, text) or text
end

---Writes whole lines to standard output.
---@param text string
function console.print(text)
  local written, reason = io.stdout:write(text, text:sub(-1) == "\n" and "" or "\n")
  if written then
    written, reason = io.stdout:flush()
  end
  if not written then
    require("expr.cli.fault").usage("cannot write the output: %s", reason)
  end
end

---Writes faults to standard error, with each headline and caret in colour.
---@param reports string[]
function console.report(reports)
  for _, report in ipairs(reports) do
    local headline, place = report:match "^([^\n]*)(.*)$"
    place = place:gsub("%^[%^~]*$", function(caret)
      return painted(caret, RED)
    end)
    io.stderr:write(painted(headline, RED), place, "\n")
  end
end

---Tells of a choice that the command made and that the user may not have meant.
---@param text string
function console.note(text)
  local printable = require("expr.render.terminal").printable(text)
  io.stderr:write(painted("lexpr: note:", YELLOW), " ", printable, "\n")
end

return console
