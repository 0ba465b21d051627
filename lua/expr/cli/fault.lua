-- What can go wrong in the command. A fault is raised where it is found; `catch` reports it.

local console = require "expr.cli.console"

local fault = {}

fault.EXPRESSION = 1
fault.USAGE = 2
fault.INTERNAL = 70 -- EX_SOFTWARE
fault.INTERRUPTED = 130 -- what a shell reports for a process that SIGINT ended

---@class expr.cli.Source
---@field text string
---@field name? string The file or argument that the text came from.

---@alias expr.cli.Check fun(value: any, message: string?, detail: table?): any

---@param status integer
---@param message string It may quote arguments and file names, which must not drive the terminal.
function fault.raise(status, message)
  error({ status = status, reports = { require("expr.render.terminal").printable(message) } })
end

---@param format string
---@param ... any
function fault.usage(format, ...)
  fault.raise(fault.USAGE, "lexpr: " .. format:format(...))
end

---Makes an `assert` for the results of `expr` calls, which shows the place in the source.
---@param source expr.cli.Source
---@param status? integer `EXPRESSION` by default.
---@param origins? table<expr.Node, expr.cli.Source> The nodes that came from another source.
---@return expr.cli.Check
function fault.checker(source, status, origins)
  return function(value, message, details)
    if not message then
      return value
    end
    local reports = {}
    for index, detail in ipairs(details[1] and details or { details }) do
      local origin = origins and origins[detail.node] or source
      reports[index] = require("expr.render").error(detail, origin.text, { name = origin.name })
    end
    error({ status = status or fault.EXPRESSION, reports = reports })
  end
end

---Calls `action` and reports the fault that it raises. Any other error is a bug or a lack of
---memory: it is shown with its traceback, and still does not cost the REPL its session.
---@param action fun(...): integer?
---@param ... any
---@return integer status
function fault.catch(action, ...)
  local succeeded, result = xpcall(action, debug.traceback, ...)
  if succeeded then
    return result or 0
  elseif type(result) == "table" then
    console.report(result.reports)
    return result.status
  elseif tostring(result):find "^[^\n]*interrupted!\n" then -- how the interpreter passes on Ctrl-C
    return fault.INTERRUPTED
  end
  console.report { "lexpr: " .. tostring(result) }
  return fault.INTERNAL
end

return fault
