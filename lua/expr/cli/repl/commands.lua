-- The REPL's commands, each typed as `:name argument`.

local arguments = require "expr.cli.arguments"
local console = require "expr.cli.console"
local expr = require "expr"
local fault = require "expr.cli.fault"
local help = require "expr.cli.help"
local terminal = require "expr.render.terminal"

local commands = {}

---@class expr.cli.Command
---@field run fun(repl: expr.cli.Repl, argument: string)
---@field takes_expression? boolean Its argument may go on over several lines.

local LONGEST_VALUE = 60 -- code points of each value that `:vars` shows

---@param repl expr.cli.Repl
local function list_variables(repl)
  local session, lines = repl:session(), {}
  local values, functions = session:names()
  local function add(name, text)
    lines[#lines + 1] = terminal.printable(name .. " = " .. terminal.clip(text, LONGEST_VALUE))
  end
  for name, value in pairs(values) do
    add(name, expr.inspect(value, session.options) or "(too large to show)")
  end
  for name, binding in pairs(functions) do
    add(name, session:describe(binding))
  end
  table.sort(lines)
  console.print(lines[1] and table.concat(lines, "\n") or "There are none yet. Try let x = 3")
end

---@param repl expr.cli.Repl
---@param path string
local function load_file(repl, path)
  if path == "" or path == "-" then
    fault.usage ":load needs the name of a file"
  end
  repl:evaluate(require("expr.cli.input").source(path, repl:session().options))
end

---@param _ expr.cli.Repl
---@param topic string
local function show_help(_, topic)
  local text = help.about(topic)
  if not text then
    fault.usage("there is no help on %s; see :help and :help functions", topic)
  end
  console.print(text --[[@as string]])
end

---@param repl expr.cli.Repl
local function quit(repl)
  repl.finished = true
end

---@type table<string, expr.cli.Command>
commands.BY_NAME = {
  help = { run = show_help },
  vars = { run = list_variables },
  load = { run = load_file },
  quit = { run = quit },
}

for _, view in ipairs(arguments.VIEWS) do
  commands.BY_NAME[view] = {
    takes_expression = true,
    run = function(repl, text)
      if text == "" then
        fault.usage(":%s needs an expression after it", view)
      end
      local session = repl:session()
      require("expr.cli.views").show(view, {
        text = text,
        variables = session.variables,
        options = session.options,
        check = session:checker { text = text },
        complete = function(tree)
          return session:complete(tree)
        end,
      })
    end,
  }
end

local SHORT = { h = "help", ["?"] = "help", q = "quit", exit = "quit" }

---The words that work without their colon, unless they name a variable.
commands.BARE = { help = true, quit = true, exit = true }

---@param line string
---@return expr.cli.Command? command Absent where the line is an expression.
---@return string argument
function commands.parse(line)
  local name, argument = line:match "^%s*:(%S*)%s*(.-)%s*$"
  if not name then
    return nil, line
  end
  local command = commands.BY_NAME[SHORT[name:lower()] or name:lower()]
  return command or fault.usage(":%s is not a command; :help lists them", name), argument
end

return commands
