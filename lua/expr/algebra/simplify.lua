-- `algebra.simplify`. Each rule gives a new node and its reach (see scopes.lua). A constant node is
-- folded by the first ancestor that is not constant, so it is evaluated once and as a whole.
local Folder = require "expr.algebra.folder"
local Scopes = require "expr.algebra.scopes"
local bindings = require "expr.algebra.bindings"
local callees = require "expr.analysis.callees"
local guard = require "expr.tree.guard"
local operation = require "expr.algebra.operations"
local places = require "expr.algebra.places"
local recursive = require "expr.analysis.recursive"
local substitute = require "expr.tree.substitute"

---@alias expr.SimplifyRule
---| fun(simplifier: expr.Simplifier, node: expr.Node, place: expr.Place): expr.Node, number

---@class expr.Simplifier
---@field options expr.Options
---@field scopes expr.Scopes
---@field folder expr.Folder
---@field resolve fun(name: string): string?, expr.BuiltinDescription?
---@field removable table<expr.Node, expr.Meaning> each `let` that can go if nothing names it
---@field depth integer
local Simplifier = {}
Simplifier.__index = Simplifier

---Simplifies `node`, but leaves it unfolded if it is constant.
---@type expr.SimplifyRule
Simplifier.visit = recursive(function(self, node, place)
  local new, reach = (bindings[node.kind] or operation)(self, node, place)
  return places.fit(new, node, place, self.options), reach
end)

---Simplifies `node`, and folds it if it is constant.
---@param node expr.Node
---@param place expr.Place
---@return expr.Node new, number reach
function Simplifier:finish(node, place)
  local new, reach = self:visit(node, place)
  local folds = reach == Scopes.CONSTANT and new.kind ~= "let"
  return folds and self.folder:fold(new, place) or new, reach
end

---Writes out the known variables that no fold has used up. One that has no literal stays a name.
---@param tree expr.Node
---@return expr.Node? tree, string? message, expr.Detail? detail
function Simplifier:fill_in(tree)
  local literals = {}
  for name, meaning in pairs(self.scopes.knowns) do
    if meaning.uses > 0 then
      local written, weight = self.folder:write_known(meaning)
      if weight > guard.limit("nodes", self.options) then
        local limit = weight == math.huge and "depth" or "nodes"
        return guard.over_limit(limit, ("the value of '%s'"):format(name), self.options)
      end
      literals[name] = written
    end
  end
  if next(literals) then
    return substitute(tree, literals, self.options)
  end
  return guard.check(tree, self.options)
end

---A smaller tree that has the value of `tree` wherever that has one, under the same options.
---@param tree expr.Node
---@param known? table<string, any> the variables whose values are already known
---@param options? expr.Options
---@return expr.Node? simplified, string? message, expr.Detail? detail
local function simplify(tree, known, options)
  if known ~= nil and type(known) ~= "userdata" then
    guard.argument(known, "table", "the known variables")
  end
  local ok, message, detail = guard.check(tree, options)
  if not ok then
    return nil, message, detail
  end
  options = options or {}
  local scopes = Scopes.new(known or {})
  local self = setmetatable({
    options = options,
    scopes = scopes,
    folder = Folder.new(scopes.env, options),
    resolve = callees(options.functions),
    removable = {},
    depth = 0,
  }, Simplifier)
  self.folder:with_one_budget(function()
    local new, reach = self:finish(tree, "body")
    -- All that a reach of 1 means is a `return` from the program, so the whole can be folded.
    tree = reach == 1 and self.folder:fold(new, "body", 0) or new
  end)
  return self:fill_in(tree)
end

return simplify
