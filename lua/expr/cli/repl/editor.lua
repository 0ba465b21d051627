-- Reads a line from the user: through lua-readline where it is installed, or else as the terminal
-- gives it.

local editor = {}

---@alias expr.cli.ReadLine fun(prompt: string): string?

local HISTORY_LINES = 1000

---@return string path Empty where history is not to be saved, or cannot be.
local function history_path()
  local home = os.getenv "HOME"
  local path = os.getenv "LEXPR_HISTORY" or home and home .. "/.lexpr_history" or ""
  local file = io.open(path, "a")
  return file and file:close() and path or ""
end

---@type expr.cli.ReadLine
local function read_plainly(prompt)
  io.stdout:write(prompt)
  io.stdout:flush()
  return io.stdin:read "l"
end

---@param complete fun(before: string, word: string): string[]
---@return expr.cli.ReadLine
function editor.open(complete)
  local installed, readline = pcall(require, "readline")
  if not installed then
    return read_plainly
  end

  local history = history_path()
  readline.set_readline_name "lexpr"
  readline.set_options { histfile = history, keeplines = HISTORY_LINES, minlength = 1 }
  readline.set_complete_function(function(line, first, last)
    readline.set_completion_append_character ""
    return complete(line:sub(1, first - 1), line:sub(first, last))
  end)

  return function(prompt)
    local line = readline.readline(prompt)
    if history ~= "" then
      -- Saved at once, since Ctrl-C ends this process. Only opening the file again makes
      -- lua-readline forget which lines it has still to save.
      readline.save_history()
      readline.set_options { histfile = "" }
      readline.set_options { histfile = history }
    end
    return line
  end
end

return editor
