-- The REPL's loop: read an input, evaluate it, print the result. It runs in the worker process
-- that `supervisor` starts.

local Session = require "expr.cli.repl.session"
local commands = require "expr.cli.repl.commands"
local completion = require "expr.cli.repl.completion"
local console = require "expr.cli.console"
local editor = require "expr.cli.repl.editor"
local expr = require "expr"
local fault = require "expr.cli.fault"
local journal = require "expr.cli.repl.journal"
local variables = require "expr.cli.variables"

local PROMPT, CONTINUATION = ">> ", ".. "

---@class expr.cli.Repl
---@field journal_path string
---@field read_line expr.cli.ReadLine
---@field restored? expr.cli.Session
---@field finished? boolean
local Repl = {}
Repl.__index = Repl

---The session, rebuilt from the journal at its first use so that Ctrl-C gives a prompt at once.
---@return expr.cli.Session
function Repl:session()
  if not self.restored then
    local request, inputs = journal.read(self.journal_path)
    local session = Session.new(variables.load(request, function() end))
    for _, source in ipairs(inputs) do
      session:evaluate(source)
    end
    self.restored = session
  end
  return self.restored
end

---@param source expr.cli.Source
function Repl:evaluate(source)
  local session = self:session()
  local tokens = expr.lex(source.text, session.options)
  if tokens and not tokens[1] then -- only spaces and comments
    return
  end
  local shown, defined = session:evaluate(source)
  if defined then
    journal.append(self.journal_path, "input", source)
  end
  if shown then
    console.print(shown)
  end
end

---@param text string
---@return boolean
function Repl:is_unfinished(text)
  local options = self:session().options
  local tokens = expr.lex(text, options)
  local _, _, detail = expr.parse(text, options)
  return detail ~= nil and detail.code == "unexpected_end" and not (tokens and not tokens[1])
end

---Adds lines to the text until it is whole, or wrong, or the user types Ctrl-D.
---@param text string
---@return string
function Repl:read_rest(text)
  while self:is_unfinished(text) do
    local line = self.read_line(CONTINUATION)
    if not line then
      console.print ""
      break
    end
    text = text .. "\n" .. line
  end
  return text
end

---@param line string
function Repl:respond(line)
  local word = line:match "^%s*(%a+)%s*$"
  local lacks_colon = commands.BARE[word] and self:session():names()[word] == nil
  local command, text = commands.parse(lacks_colon and ":" .. word or line)
  if command then
    command.run(self, command.takes_expression and self:read_rest(text) or text)
  elseif text:find "^%s*[%a_][%w_]*%s*=[^=>]" then
    fault.usage("to keep a value, write let %s; to compare, write ==", text:match "^%s*(.*)")
  else
    self:evaluate { text = self:read_rest(text) }
  end
end

---@param journal_path string
---@return integer status
function Repl.run(journal_path)
  local self = setmetatable({ journal_path = journal_path }, Repl)
  self.read_line = editor.open(function(before, word)
    return completion.candidates(before, word, self:session())
  end)
  repeat
    local line = self.read_line(PROMPT)
    if not line then
      io.stdout:write "\n"
      break
    end
    fault.catch(self.respond, self, line)
  until self.finished
  return 0
end

return Repl
