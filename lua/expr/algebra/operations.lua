-- Simplifies the nodes that bind no names: operators, conditionals, paths, calls and literals.
local Scopes = require "expr.algebra.scopes"
local form = require "expr.analysis.form"
local identity = require "expr.algebra.identities"
local literal = require "expr.algebra.literal"
local places = require "expr.algebra.places"
local shape = require "expr.tree.shape"

local BRANCHING = { ["if"] = true, ["and"] = true, ["or"] = true, coalesce = true }

---The node that gives the value of a branching `node` whose first child is `value`.
---There is none for `true and x`, since x has yet to be made a boolean.
---@param node expr.Node
---@param value any
---@param options expr.Options
---@return expr.Node?
local function branch_taken(node, value, options)
  local operator = form(node)
  if operator == "if" then
    return value and node.consequent or node.alternative or { kind = "null" }
  elseif operator == "coalesce" then
    return value == nil and node.right or node.left
  end
  local stops = (operator == "or") == not not value
  if options.truthy then
    return stops and node.left or node.right
  end
  return stops and literal.scalar(operator == "or") or nil
end

---Simplifies the first child of `node`. Where that settles which branch is taken, the others are
---never looked at, and the third result says that the first two are those of `node` itself.
---@param simplifier expr.Simplifier
---@param node expr.Node
---@param children expr.Node[]
---@param child_places expr.Place[]
---@return expr.Node new, number reach, boolean? is_settled
local function settle(simplifier, node, children, child_places)
  local first, reach = simplifier:visit(children[1], child_places[1])
  if reach ~= Scopes.CONSTANT or not BRANCHING[form(node)] then
    return first, reach
  end
  local has_value, value = simplifier.folder:evaluate(first, child_places[1])
  local takes_anything = simplifier.options.truthy or form(node) == "coalesce"
  if not (has_value and (takes_anything or value == true or not value)) then
    return simplifier.folder:fold(first, child_places[1]), Scopes.HOST -- not worth evaluating again
  end
  local taken = branch_taken(node, value, simplifier.options)
  if not taken then
    return simplifier.folder:fold(first, child_places[1]), reach
  elseif node.kind == "binary" and taken == node.left then
    return first, reach, true
  end
  simplifier.folder:discard(first)
  local new, new_reach = simplifier:visit(taken, child_places[2])
  return new, new_reach, true
end

---@type expr.SimplifyRule
local function operation(simplifier, node, place)
  local children, child_places = places.children(node, place)
  if #children == 0 then
    return shape.with_children(node, children), Scopes.CONSTANT
  end
  local first, reach, is_settled = settle(simplifier, node, children, child_places)
  if is_settled then
    return first, reach
  end
  local reaches = { reach }
  children[1] = first
  for i = 2, #children do
    children[i], reaches[i] = simplifier:visit(children[i], child_places[i])
    reach = math.min(reach, reaches[i])
  end
  if reach == Scopes.CONSTANT then
    return shape.with_children(node, children), reach
  end
  for i, child in ipairs(children) do
    if reaches[i] == Scopes.CONSTANT then
      children[i] = simplifier.folder:fold(child, child_places[i])
    end
  end
  local new = shape.with_children(node, children)
  return identity(new, place, simplifier.options) or new, reach
end

return operation
