-- Keeps the REPL alive through Ctrl-C.
--
-- Lua cannot handle signals: its interpreter catches one SIGINT, only between instructions, and
-- dies of the second. So the REPL runs in a worker process that Ctrl-C simply ends, at once and
-- whatever it is doing, and a new worker takes over from the journal. This process waits in
-- `os.execute`, which ignores SIGINT.

local console = require "expr.cli.console"
local expr = require "expr"
local fault = require "expr.cli.fault"
local journal = require "expr.cli.repl.journal"
local variables = require "expr.cli.variables"

local supervisor = {}

-- The worker first spends the interpreter's one catch, so that every real Ctrl-C ends it.
local WORKER = [[
pcall(function() io.popen("kill -INT $PPID"):close() end)
package.path, package.cpath = %q, %q
os.exit(require("expr.cli.repl").run(%q))]]

-- The shell outlives any signal that ends the worker, to remove the journal. The umask keeps the
-- history private.
local SHELL_LOOP = [[
trap : INT HUP QUIT TERM
umask 077
while %s -e %s; status=$?; [ $status = %d ]; do echo; done
trap '' INT HUP QUIT TERM
rm -f %s
exit $status]]

---@param word string
---@return string
local function shell_quoted(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param argv string[] The interpreter's `arg`, whose lowest index holds the interpreter's name.
---@return string
local function interpreter_of(argv)
  local index = 0
  while argv[index - 1] do
    index = index - 1
  end
  return argv[index]
end

---Runs the REPL until the user leaves.
---@param request expr.cli.Request
---@param argv string[]
---@return integer status
function supervisor.run(request, argv)
  variables.load(request, console.note) -- a fault in them is reported now, and once
  console.print(("lexpr %s. Type :help for help, or Ctrl-D to leave."):format(expr._VERSION))
  local path = journal.create(request)
  local _, how, status = os.execute(
    SHELL_LOOP:format(
      shell_quoted(interpreter_of(argv)),
      shell_quoted(WORKER:format(package.path, package.cpath, path)),
      fault.INTERRUPTED,
      shell_quoted(path)
    )
  )
  return how == "exit" and status or fault.INTERRUPTED
end

return supervisor
