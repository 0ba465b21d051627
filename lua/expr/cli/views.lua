-- The views: ways to look at an expression other than by its value.

local console = require "expr.cli.console"
local expr = require "expr"

local views = {}

---@class expr.cli.Job
---@field text string
---@field variables? table<string, any> Absent where the user gave none.
---@field options expr.Options
---@field check expr.cli.Check
---@field complete? fun(tree: expr.Node): expr.Node Adds the REPL's bindings that the tree uses.

---@param job expr.cli.Job
---@return expr.Node
local function tree_of(job)
  local options = { syntax = job.options.syntax, limits = job.options.limits, positions = true }
  return job.check(expr.parse(job.text, options))
end

---The tree for a view that looks up names.
---@param job expr.cli.Job
---@return expr.Node
local function program_of(job)
  return job.complete and job.complete(tree_of(job)) or tree_of(job)
end

---@param renderer "dump"|"draw"|"dot"
---@return fun(job: expr.cli.Job): string
local function rendered_by(renderer)
  return function(job)
    return job.check(require("expr.render")[renderer](tree_of(job), job.options))
  end
end

---@param job expr.cli.Job
---@return expr.Token[]
local function tokens_of(job)
  local options = { syntax = job.options.syntax, limits = job.options.limits, comments = true }
  return job.check(expr.lex(job.text, options))
end

---@type table<string, fun(job: expr.cli.Job): string>
local VIEWS = { ast = rendered_by "dump", tree = rendered_by "draw", dot = rendered_by "dot" }

function VIEWS.tokens(job)
  local lines = {}
  for index, token in ipairs(tokens_of(job)) do
    local text = require("expr.render.terminal").printable(token.text)
    lines[index] = ("%-7s %-13s "):format(token.line .. ":" .. token.column, token.kind) .. text
  end
  return table.concat(lines, "\n")
end

function VIEWS.fmt(job)
  return require "expr.cli.format"(tree_of(job), tokens_of(job), job)
end

function VIEWS.code(job)
  return job.check(expr.disassemble(program_of(job), job.options))
end

function VIEWS.check(job)
  local schema = job.variables and require("expr.cli.schema").of(job.variables)
  local result = job.check(require("expr.types").check(program_of(job), schema, job.options))
  return type(result) == "string" and result or job.check(expr.inspect(result, job.options))
end

function VIEWS.explain(job)
  local _, text, detail = require "expr.explain"(program_of(job), job.variables, job.options)
  if detail and detail.report then
    console.print(detail.report) -- as far as the evaluation got
  end
  return job.check(text, detail and text, detail)
end

---Prints a view.
---@param name string One of `arguments.VIEWS`.
---@param job expr.cli.Job
function views.show(name, job)
  console.print(VIEWS[name](job))
end

return views
