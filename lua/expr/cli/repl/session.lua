-- What the REPL remembers. Each input runs as the end of one program that starts with every
-- earlier `let`, so shadowing and closures are the language's own.
--
-- Data is computed once: a host function keeps it, and another gives it back. A function cannot
-- leave an evaluation, so a `let` whose value holds one is run again each time.

local expr = require "expr"
local fault = require "expr.cli.fault"
local trees = require "expr.tree"

-- Host functions, under names that nobody types or is offered for a typing mistake.
local KEEP, RECALL = "(the REPL keeps a value)", "(the REPL recalls a value)"

---@class expr.cli.Binding
---@field statement expr.Node The `let` as it was typed.
---@field value? any With `expr.null` for null; absent where it holds a function.

---@class expr.cli.Session
---@field variables table<string, any>
---@field options expr.Options
---@field bindings expr.cli.Binding[] Oldest first.
---@field origins table<expr.Node, expr.cli.Source> The input that each kept node came from.
local Session = {}
Session.__index = Session

---@param variables table<string, any>
---@param options expr.Options
---@return expr.cli.Session
function Session.new(variables, options)
  return setmetatable(
    { variables = variables, options = options, bindings = {}, origins = {} },
    Session
  )
end

---@param name string
---@param index integer
---@param argument? expr.Node
---@return expr.Node
local function host_call(name, index, argument)
  local args = { { kind = "number", value = index }, argument }
  return { kind = "call", callee = { kind = "name", name = name }, args = args }
end

---@param tree expr.Node
---@return expr.Node[]
local function statements_of(tree)
  return tree.kind == "block" and tree.statements or { tree }
end

---The program for an input: the earlier bindings, then the input with a `KEEP` after each `let`.
---@param statements expr.Node[]
---@return expr.Node program
---@return table<expr.Node, boolean> keepers The calls that hand over a value.
function Session:program(statements)
  local program, keepers = {}, {}
  for index, binding in ipairs(self.bindings) do
    program[index] = binding.value == nil and binding.statement
      or { kind = "let", name = binding.statement.name, value = host_call(RECALL, index) }
  end
  for index, statement in ipairs(statements) do
    table.insert(program, statement)
    if statement.kind == "let" then
      local is_function = statement.value.kind == "function"
      local variable = not is_function and { kind = "name", name = statement.name } or nil
      table.insert(program, host_call(KEEP, index, variable))
      keepers[program[#program]] = not is_function
    end
  end
  return { kind = "block", statements = program }, keepers
end

---@param statements expr.Node[]
---@param check expr.cli.Check
---@return any value
---@return expr.cli.Binding[] bindings Those that the input made.
function Session:run(statements, check)
  local made = {}
  local functions = {
    [RECALL] = function(index)
      return self.bindings[index].value
    end,
    [KEEP] = function(index, ...)
      local value = ...
      if value == nil and select("#", ...) > 0 then
        value = expr.null
      end
      table.insert(made, { statement = statements[index], value = value })
    end,
  }
  local options = { functions = functions }
  for name, setting in pairs(self.options) do
    options[name] = setting
  end

  local program, keepers = self:program(statements)
  while true do
    local value, message, detail = expr.eval(program, self.variables, options)
    if not (detail and keepers[detail.node]) then
      return check(value, message, detail), made
    end
    -- That value cannot be handed over, so run again and keep only its statement.
    keepers[detail.node], detail.node.args[2], made = false, nil, {}
  end
end

---@param source expr.cli.Source
---@return expr.cli.Check
function Session:checker(source)
  return fault.checker(source, fault.EXPRESSION, self.origins)
end

---Evaluates an input and keeps its bindings. An input that fails keeps none.
---@param source expr.cli.Source
---@return string? shown The value, unless the input only defines.
---@return boolean defined
function Session:evaluate(source)
  local check = self:checker(source)
  local options = { syntax = self.options.syntax, limits = self.options.limits, positions = true }
  local tree = check(expr.parse(source.text, options))
  local named_function = tree.kind == "name" and select(2, self:names())[tree.name]
  if named_function then
    return self:describe(named_function), false
  end

  local statements = statements_of(tree)
  local value, made = self:run(statements, check)
  local only_defines = made[1] and made[#made].statement == statements[#statements]
  local shown = not only_defines and check(expr.inspect(value, self.options)) or nil
  for _, binding in ipairs(made) do
    table.insert(self.bindings, binding)
    for node in trees.walk(binding.statement) do
      self.origins[node] = source
    end
  end
  return shown, made[1] ~= nil
end

---What each name means now.
---@return table<string, any> values
---@return table<string, expr.cli.Binding> functions The bindings that hold functions.
function Session:names()
  local values, functions = {}, {}
  for name, value in pairs(self.variables) do
    values[name] = value
  end
  for _, binding in ipairs(self.bindings) do
    values[binding.statement.name] = binding.value
    functions[binding.statement.name] = binding.value == nil and binding or nil
  end
  return values, functions
end

---The text that defined a binding that holds a function.
---@param binding expr.cli.Binding
---@return string
function Session:describe(binding)
  return assert(
    require("expr.render").source(binding.statement.value, { limits = self.options.limits })
  )
end

---A tree that stands alone: the given one, after the `let` statements that it depends on.
---@param tree expr.Node
---@return expr.Node
function Session:complete(tree)
  local statements, needed = { table.unpack(statements_of(tree)) }, {}
  local function need(node)
    for _, names in ipairs { trees.variables(node), trees.functions(node) } do
      for _, name in ipairs(names) do
        needed[name] = true
      end
    end
  end

  need(tree)
  local own = #statements
  for index = #self.bindings, 1, -1 do
    local statement = self.bindings[index].statement
    if needed[statement.name] then
      needed[statement.name] = nil
      table.insert(statements, 1, statement)
      need { kind = "block", statements = { statement } }
    end
  end
  return #statements > own and { kind = "block", statements = statements } or tree
end

return Session
