-- The names in scope while a tree is simplified, and the reach of a node: the outermost scope that
-- it depends on. Scopes are numbered from 1, the program's, inwards.
local Trail = require "expr.analysis.trail"
local expr = require "expr"

---What a name refers to.
---@class expr.Meaning
---@field reach number
---@field value? any where the reach is CONSTANT; null is `expr.null`
---@field uses integer how many nodes of the result name it
---@field is_known? boolean a known variable, as opposed to a `let` or a parameter

---@class expr.Scopes
---@field env table<string, any> the values of the constants in scope
---@field locals table<string, expr.Meaning>
---@field knowns table<string, expr.Meaning> the known variables met so far
---@field innermost integer
---@field of_function integer the scope that a `return` leaves
---@field private known table<string, any>
---@field private trail expr.Trail
local Scopes = {
  HOST = 0, -- the reach of a node that needs the host's variables or functions
  CONSTANT = math.huge, -- and of one that needs nothing
}
Scopes.__index = Scopes

---@param known table<string, any>
---@return expr.Scopes
function Scopes.new(known)
  local scopes = { known = known, trail = Trail.new(), innermost = 1, of_function = 1 }
  scopes.env, scopes.locals, scopes.knowns = {}, {}, {}
  return setmetatable(scopes, Scopes)
end

---Opens a scope.
---@param is_function? boolean
---@return integer mark for `close`
function Scopes:open(is_function)
  local mark = self.trail:mark()
  self.trail:set(self, "innermost", self.innermost + 1)
  if is_function then
    self.trail:set(self, "of_function", self.innermost)
  end
  return mark
end

---Closes the innermost scope. What reached no further than it is constant from outside.
---@param mark integer
---@param reach number of its contents
---@return number reach of the whole
function Scopes:close(mark, reach)
  self.trail:undo(mark)
  return reach > self.innermost and Scopes.CONSTANT or reach
end

---Binds a name whose value is not settled.
---@param name string
---@return expr.Meaning
function Scopes:bind(name)
  self.trail:set(self.locals, name, { reach = self.innermost, uses = 0 })
  return self.locals[name]
end

---@param name string
---@param value any
---@return expr.Meaning
function Scopes:bind_constant(name, value)
  local meaning = self:bind(name)
  meaning.reach, meaning.value = Scopes.CONSTANT, value == nil and expr.null or value
  self.trail:set(self.env, name, meaning.value)
  return meaning
end

---Reads a variable as `eval` does. One whose `__index` fails is left for the evaluation to report.
---@param known table<string, any>
---@param name string
---@return any
local function read_known(known, name)
  local ok, value = pcall(function()
    if name:find "^__" then
      return rawget(known, name)
    end
    return known[name]
  end)
  if ok then
    return value
  end
end

---The meaning of a value name, or nil for a variable that is not known.
---@param name string
---@return expr.Meaning?
function Scopes:find(name)
  if not (self.locals[name] or self.knowns[name]) then
    local value = read_known(self.known, name)
    if value ~= nil then
      self.env[name] = value
      self.knowns[name] = { reach = Scopes.CONSTANT, value = value, uses = 0, is_known = true }
    end
  end
  return self.locals[name] or self.knowns[name]
end

return Scopes
