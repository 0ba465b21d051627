-- The `lexpr` command. Whatever plain evaluation does not need is required where it is used,
-- because loading a module takes longer than evaluating a formula.

local arguments = require "expr.cli.arguments"
local console = require "expr.cli.console"
local expr = require "expr"
local fault = require "expr.cli.fault"

local cli = {}

---The source that the request names, or else standard input.
---@param request expr.cli.Request
---@return expr.cli.Source
local function source_of(request)
  if request.text then
    return { text = request.text }
  end
  local source = require("expr.cli.input").source(request.file or "-", request.options)
  local assignment = request.assignments[1]
  if assignment and not request.file and not source.text:find "%S" then
    fault.usage("%s sets a variable, and there is no expression; to compare, write ==", assignment)
  end
  return source
end

---@param request expr.cli.Request
local function answer(request)
  local source = source_of(request)
  local variables, options = nil, request.options
  if request.documents[1] or request.assignments[1] then
    variables, options = require("expr.cli.variables").load(request, console.note)
  end
  local check = fault.checker(source)
  if request.view then
    local views = require "expr.cli.views"
    local job = { text = source.text, variables = variables, options = options, check = check }
    views.show(request.view, job)
  else
    console.print(check(expr.inspect(check(expr.eval(source.text, variables, options)), options)))
  end
end

---@param argv string[]
---@return integer? status
local function run(argv)
  local request = arguments.parse(argv)
  if request.help then
    return console.print(require("expr.cli.help").usage())
  elseif request.version then
    return console.print("lexpr " .. expr._VERSION)
  end

  for index, path in ipairs(request.env_files) do
    request.documents[index] = require("expr.cli.input").document(path)
  end
  if request.text or request.file or not console.is_terminal(0) then
    return answer(request)
  elseif request.view then
    fault.usage(
      "%s needs an expression or -f FILE; for a variable of that name, write lexpr -- %s",
      request.view,
      request.view
    )
  end
  return require("expr.cli.repl.supervisor").run(request, argv)
end

---Runs the command.
---@param argv string[] The interpreter's `arg`.
---@return integer status 0, or one of the statuses in `expr.cli.fault`.
function cli.main(argv)
  return fault.catch(run, argv)
end

return cli
