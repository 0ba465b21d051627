-- The state of one check: the faults so far, the bindings in scope and what is known of them.
local Trail = require "expr.analysis.trail"
local callees = require "expr.analysis.callees"
local form = require "expr.analysis.form"
local guard = require "expr.tree.guard"
local join = require "expr.types.join"
local match = require "expr.types.match"
local model = require "expr.types.model"
local recursive = require "expr.analysis.recursive"
local signature = require "expr.types.signature"

---A copy of a node, with its names resolved.
---@class expr.ResolvedNode: expr.Node
---@field original expr.Node
---@field binding? expr.Binding that a name refers to, or that a `let` makes
---@field bindings? expr.Binding[] of a function's parameters

---The names in scope, nearest first, for suggestions.
---@alias expr.BoundName { name: string, before?: expr.BoundName }

---@class expr.Closure
---@field node expr.ResolvedNode
---@field frame table<expr.Binding, expr.Slot> the bindings around it
---@field bound? expr.BoundName

---Gives the type of a resolved node. An `optional` one may be missing, as on the left of `??`.
---@alias expr.TypeRule
---| fun(checker: expr.Checker, node: any, optional?: boolean): expr.Type, expr.Clue?

---@class expr.Checker
---@field rules table<string, expr.TypeRule>
---@field options expr.Options
---@field variables expr.RecordType
---@field host expr.Slot whose fields are the host's variables
---@field resolve fun(name: string): string?, expr.BuiltinDescription?
---@field host_functions table<string, function> stand-ins, whose names may be suggested
---@field frame table<expr.Binding, expr.Slot>
---@field bound? expr.BoundName
---@field returned expr.Type of the `return`s from the current function
---@field trail expr.Trail
---@field closures expr.Closure[] all that were made
---@field bodies table<expr.Node, "entered"|"checked"> by function
---@field visits_left integer before functions are no longer checked again at each call
---@field faults expr.Detail[]
---@field is_unsure? boolean some operation may or may not fail
---@field private faulty table<expr.Node, true>
---@field private signatures table<string, expr.Form[]> by their text
---@field depth integer
local Checker = {}
Checker.__index = Checker

---@param rules table<string, expr.TypeRule>
---@param variables expr.RecordType
---@param size integer the number of nodes in the tree
---@param options expr.Options
---@return expr.Checker
function Checker.new(rules, variables, size, options)
  local host_functions = {}
  for _, names in pairs { options.functions, options.signatures } do
    for name in pairs(names) do
      host_functions[name] = error
    end
  end
  return setmetatable({
    rules = rules,
    options = options,
    variables = variables,
    host = {},
    resolve = callees(host_functions),
    host_functions = host_functions,
    frame = {},
    returned = model.NEVER,
    trail = Trail.new(),
    closures = {},
    bodies = {},
    visits_left = 10000 + 3 * size,
    faults = {},
    faulty = {},
    signatures = {},
    depth = 0,
  }, Checker)
end

---The type of a node.
---@type expr.TypeRule
Checker.infer = recursive(function(self, node, optional)
  self.visits_left = self.visits_left - 1
  return self.rules[form(node)](self, node, optional)
end)

---@param binding expr.Binding
---@param type expr.Type
function Checker:bind(binding, type)
  self.frame[binding] = { type = type }
  self.trail:set(self, "bound", { name = binding.name, before = self.bound })
end

---Takes `facts` to hold until the trail is undone.
---@param facts expr.Facts
function Checker:assume(facts)
  for _, fact in ipairs(facts) do
    self.trail:set(fact.slot, "narrowed", fact.type)
  end
end

---Records a fault, once for each node however often its function is called.
---@param code expr.Code
---@param reason string
---@param node expr.ResolvedNode|any
---@param name? string
---@return expr.Type any so that one mistake does not raise a second alarm
function Checker:fault(code, reason, node, name)
  if not self.faulty[node] then
    self.faulty[node] = true
    local _, _, detail = guard.fault(code, reason, node.original)
    detail.name = name
    self.faults[#self.faults + 1] = detail
  end
  return model.ANY
end

---Holds `args` against a signature.
---@param text string
---@param args expr.Type[]
---@param node expr.Node
---@param any? expr.Type what a result of "any" stands for
---@return expr.Match? best nil where no form takes that many arguments
function Checker:match(text, args, node, any)
  self.signatures[text] = self.signatures[text] or signature(text)
  return match.best(self, self.signatures[text], args, node, any)
end

---The result of a match, after reporting it if it is a poor one.
---@param best expr.Match|any
---@param node expr.Node
---@param complaint fun(): string the reason, where nothing fits
---@return expr.Type
function Checker:judge(best, node, complaint)
  if best.fit == match.NEVER then
    return self:fault("type", complaint(), node)
  elseif best.fit == match.UNLESS_NULL then
    local name = best.optional.name
    local advice = node.kind == "index" or node.method and best.misfit.position == 1
    local reason = ("%s may be null here; %s, or test it with != null first"):format(
      name,
      advice and "write ?. after it" or "give it a default with ??"
    )
    return self:fault("type", reason, node, name)
  end
  self.is_unsure = self.is_unsure or best.fit == match.SOMETIMES
  return best.result
end

---Gives up on a value.
---@return expr.Type
function Checker:unknown()
  self.is_unsure = true
  return model.UNKNOWN
end

---Checks the body of a function on the arguments of one call, and gives the type of its result.
---@param type expr.Type of the function
---@param args expr.Type[]
---@param call expr.Node
---@return expr.Type
function Checker:apply(type, args, call)
  local closure = type["function"]
  if type.trusted then
    return model.ANY
  elseif closure == true or closure == nil then
    return self:unknown()
  end
  self.is_unsure = self.is_unsure or #model.kinds(type) > 1
  local node, state = closure.node, self.bodies[closure.node]
  if #args ~= #node.params then
    local reason = "the function has %d parameter%s, and is given %d"
    return self:fault(
      "arity",
      reason:format(#node.params, #node.params == 1 and "" or "s", #args),
      call
    )
  elseif state == "entered" or state == "checked" and self.visits_left < 0 then
    return self:unknown() -- recursion, or calls that multiply
  end
  local mark = self.trail:mark()
  self.trail:set(self, "frame", setmetatable({}, { __index = closure.frame }))
  self.trail:set(self, "bound", closure.bound)
  self.trail:set(self, "returned", model.NEVER)
  for i, binding in ipairs(node.bindings) do
    self:bind(binding, args[i])
  end
  self.bodies[node] = "entered"
  local result = self:infer(node.body)
  result = join(result, self.returned)
  self.bodies[node] = "checked"
  self.trail:undo(mark)
  return result
end

return Checker
