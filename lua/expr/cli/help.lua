-- The text of `--help`, and of the REPL's `:help`.

local arguments = require "expr.cli.arguments"
local expr = require "expr"

local help = {}

local WIDTH = 80

local VIEW_SUMMARIES = {
  tokens = "the tokens, with their lines and columns",
  ast = "the tree on one line",
  tree = "the tree as a drawing",
  dot = "the tree for Graphviz",
  code = "the machine's instructions",
  fmt = "the expression, tidied",
  check = "the type of the result, or every fault; nothing is run",
  explain = "the value that each part takes",
}

local USAGE = [[
Usage: lexpr [VIEW] [OPTION]... [EXPRESSION] [NAME=VALUE]...

Prints the value of an expression:  lexpr '1 + 2 * x' x=3
With no expression, it starts a REPL at a terminal and otherwise reads standard
input. A VALUE is an expression, or else text; '"42"' is always text.

Views, which print something other than the value:
%s

Options:
  -f, --file FILE     read the expression from a file; - is standard input
  --env FILE          take variables from a JSON object; may be repeated
  --prefix            read prefix syntax: (+ 40 2)
  --ieee              give infinities and NaN instead of errors
  --truthy            let any value be a condition, as in Lua
  --limit NAME=SIZE   change source, nodes, depth, calls, steps or memory
  --                  end the options; what follows is no view either
  -h, --help          print this help
  --version           print the version

The exit status is 0, 1 for a fault in the expression, or 2 for wrong usage.]]

local COMMANDS = [[
Type an expression to see its value. `let name = value` keeps it for later.
Ctrl-C drops what is being typed or evaluated, and Ctrl-D leaves.

  :help NAME          what a function does, such as :help round
  :help functions     the names of all the functions
  :vars               the variables, and what let has kept
  :load FILE          run a file, and keep what it defines
  :quit               leave

These take an expression, as in :tree 1 + 2 * 3
%s]]

---@param marker string What stands before a view's name.
---@return string
local function view_list(marker)
  local lines = {}
  for index, view in ipairs(arguments.VIEWS) do
    lines[index] = ("  %-19s %s"):format(marker .. view, VIEW_SUMMARIES[view])
  end
  return table.concat(lines, "\n")
end

---@return string
local function function_list()
  local builtins = {}
  for _, builtin in pairs(expr.builtins) do
    builtins[#builtins + 1] = builtin
  end
  table.sort(builtins, function(a, b)
    return a.group .. " " .. a.name < b.group .. " " .. b.name
  end)

  local lines, group = {}, nil
  for _, builtin in ipairs(builtins) do
    if builtin.group ~= group or #lines[#lines] + #builtin.name >= WIDTH then
      lines[#lines + 1] = ("%-9s"):format(builtin.group ~= group and builtin.group or "")
      group = builtin.group
    end
    lines[#lines] = lines[#lines] .. " " .. builtin.name
  end
  return table.concat(lines, "\n")
end

---@return string
function help.usage()
  return USAGE:format(view_list "")
end

---@param topic string A function, a constant, a view, "functions", or "" for the commands.
---@return string? text Absent where there is no such topic.
function help.about(topic)
  local name = topic:lower():gsub("^:", ""):gsub("%(%)$", "")
  local builtin = expr.builtins[name]
  if name == "" then
    return COMMANDS:format(view_list ":")
  elseif name == "functions" then
    return function_list()
  elseif builtin then
    return builtin.signature:gsub("; ", "\n") .. "\n  " .. builtin.help
  elseif expr.constants[name] then
    return ("%s = %s"):format(name, expr.inspect(expr.constants[name]))
  end
  return VIEW_SUMMARIES[name]
    and (":%s EXPRESSION\n  Prints %s."):format(name, VIEW_SUMMARIES[name])
end

return help
