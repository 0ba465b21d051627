-- `algebra.derive`: the traversal, and what it knows of names. The rules are in slopes.lua.
local Trail = require "expr.analysis.trail"
local build = require "expr.algebra.arithmetic"
local callees = require "expr.analysis.callees"
local expr = require "expr"
local form = require "expr.analysis.form"
local guard = require "expr.tree.guard"
local recursive = require "expr.analysis.recursive"
local simplify = require "expr.algebra.simplify"
local slopes = require "expr.algebra.slopes"
local walk = require "expr.tree.walk"

---@class expr.BoundSlope
---@field slope expr.Slope what stands for the derivative of the name
---@field statement? expr.Node the `let` that computes it
---@field is_needed? boolean

---@class expr.Deriver
---@field variable string
---@field bound table<string, expr.BoundSlope>
---@field taken table<string, true> every name in the tree, and each that was made for a slope
---@field slope_names table<string, string>
---@field trail expr.Trail
---@field resolve fun(name: string): string?, expr.BuiltinDescription?
---@field reads integer how often something that changes with the variable has been read
---@field returns integer how many `return`s from the current function have been met
---@field stray_return? expr.Node|false an operand that holds one of them
---@field in_condition? boolean
---@field depth integer
local Deriver = {}
Deriver.__index = Deriver

local MAY_BE_NUMBER = { number = true, index = true, call = true }

---Whatever does not read the variable is constant, be it `floor(y)` or `user.rate`.
---@type fun(self: expr.Deriver, node: expr.Node): expr.Slope
Deriver.slope = recursive(function(self, node)
  local reads, returns = self.reads, self.returns
  local slope = (slopes[form(node)] or slopes.other)(self, node)
  local is_constant = self.reads == reads and self.returns == returns
  local is_no_formula = self.depth == 1
    and slope.kind == "obstacle"
    and not MAY_BE_NUMBER[node.kind]
  return is_constant and not is_no_formula and build.number(0) or slope
end)

---The slope of a node whose value is used. A `return` in it has no place in the derivative.
---@param node expr.Node
---@return expr.Slope
function Deriver:operand(node)
  local returns = self.returns
  local slope = self:slope(node)
  self.stray_return = self.stray_return or self.returns > returns and node
  return slope
end

---Looks through a condition, which goes into the derivative as it is.
---@param node expr.Node
function Deriver:condition(node)
  local mark = self.trail:mark()
  self.trail:set(self, "in_condition", true)
  self:operand(node)
  self.trail:undo(mark)
end

---@param name string
---@return expr.Slope
function Deriver:read(name)
  local bound = self.bound[name] or { slope = build.number(name == self.variable and 1 or 0) }
  bound.is_needed = bound.is_needed or not self.in_condition
  self.reads = self.reads + (build.equals(bound.slope, 0) and 0 or 1)
  return bound.slope
end

---The name under which the derivative of `name` is kept: `dy` for `y`, if that is free.
---@param name string
---@return string
function Deriver:slope_name(name)
  if not self.slope_names[name] then
    local fresh = "d" .. name
    while self.taken[fresh] or expr.builtins[fresh] do
      fresh = fresh .. "_"
    end
    self.slope_names[name], self.taken[fresh] = fresh, true
  end
  return self.slope_names[name]
end

---@param name string
---@param slope expr.Slope of its value
---@return expr.BoundSlope
function Deriver:bind(name, slope)
  local bound = { slope = slope }
  if slope.kind ~= "number" and slope.kind ~= "obstacle" then
    bound.statement = { kind = "let", name = self:slope_name(name), value = slope }
    bound.slope = { kind = "name", name = self:slope_name(name) }
  end
  self.trail:set(self.bound, name, bound)
  return bound
end

---The built-in that a call of `name` reaches here, if it reaches one.
---@param name string
---@return expr.BuiltinDescription?
function Deriver:builtin(name)
  return not self.bound[name] and select(2, self.resolve(name)) or nil
end

---The simplified derivative of `tree` by the variable `name`.
---@param tree expr.Node
---@param name string
---@param options? expr.Options
---@return expr.Node? derivative, string? message, expr.Detail? detail
local function derive(tree, name, options)
  guard.argument(name, "string", "the variable's name")
  local ok, message, detail = guard.check(tree, options)
  if not ok then
    return nil, message, detail
  end
  local self = setmetatable({
    variable = name,
    bound = {},
    taken = { [name] = true },
    slope_names = {},
    trail = Trail.new(),
    resolve = callees(options and options.functions),
    reads = 0,
    returns = 0,
    depth = 0,
  }, Deriver)
  for node in walk(tree, "pre", options) do
    if node.kind == "name" or node.kind == "let" then
      self.taken[node.name] = true
    end
  end
  local slope = self:slope(tree)
  if self.stray_return then
    local reason = "cannot differentiate a 'return' inside an operand or a condition"
    return guard.fault("domain", reason, self.stray_return --[[@as expr.Node]], options)
  elseif slope.kind == "obstacle" then
    return guard.fault("domain", slope.reason, slope.at, options)
  end
  return simplify(slope, nil, options) -- which also refuses a derivative that is over the limits
end

return derive
