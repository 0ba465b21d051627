-- The same node can mean different things in different places. `(true ? x : 0) ?? 1` fails where
-- x is missing, and `x ?? 1` does not; `(true ? f : g)(1)` reads a variable, and `f(1)` does not.
-- This file names those places, and keeps a replacement from taking on a meaning by standing there.
local form = require "expr.analysis.form"
local paths = require "expr.analysis.paths"
local shape = require "expr.tree.shape"

local places = {}

---@alias expr.Place
---| "operand" # nothing special
---| "body" # the program, a function's body or a branch: the places where a block can stand
---| "condition" # null counts as false
---| "callee"
---| "bound" # the value of a `let`
---| "path" # what comes before a step
---| "optional path" # the same, where a later `?.` or the path's own place makes it optional
---| "fallible" # any operand of `??` but the last
---| "null test" # compared with the literal null
---| "compared" # compared with anything else

-- stylua: ignore
local BY_FIELD = {
  callee = "callee", condition = "condition", consequent = "body", alternative = "body",
}
local LOGIC = { ["and"] = true, ["or"] = true, ["not"] = true }
local OPTIONAL = { ["optional path"] = true, fallible = true, ["null test"] = true }

---@param parent expr.Node
---@param parent_place expr.Place
---@param field string the field that holds the child
---@param is_first boolean whether the child is the first in that field
---@return expr.Place
local function place_of_child(parent, parent_place, field, is_first)
  local operator = form(parent)
  if field == "object" or field == "args" and is_first and parent.method then
    return (parent.optional or OPTIONAL[parent_place]) and "optional path" or "path"
  elseif operator == "coalesce" and (field == "left" or parent_place == "fallible") then
    return "fallible"
  elseif operator == "equal" or operator == "not_equal" then
    local other = field == "left" and parent.right or parent.left --[[@as expr.Node]]
    return other.kind == "null" and "null test" or "compared"
  end
  return LOGIC[operator] and "condition" or BY_FIELD[field] or "operand"
end

---The children of `node`, which stands in `place`, and the place of each.
---@param node expr.Node
---@param place expr.Place
---@return expr.Node[] children, expr.Place[] places
function places.children(node, place)
  local children, fields = shape.children(node)
  local found = {}
  for i, field in ipairs(fields) do
    found[i] = place_of_child(node, place, field, field ~= fields[i - 1])
  end
  return children, found
end

---@param node expr.Node
---@return boolean
local function is_lookup(node)
  return node.kind == "name" or paths.earlier(node) ~= nil
end

---Whether `new` would mean more in `place` than it did as a part of `old`.
---@param new expr.Node
---@param old expr.Node
---@param place expr.Place
---@param options expr.Options
---@return boolean
local function changes_meaning(new, old, place, options)
  if new.kind == "block" then
    return place ~= "body" and old.kind ~= "block"
  elseif place == "callee" then -- a name would be a function's name, and `2(3)` cannot be written
    return new.kind ~= old.kind and new.kind ~= "function" and not paths.earlier(new)
  elseif place == "bound" then -- a function literal would see its own name
    return new.kind == "function" and old.kind ~= "function"
  elseif place == "compared" then -- the literal null would make the other side optional
    return new.kind == "null" and old.kind ~= "null"
  elseif is_lookup(old) or place == "fallible" and form(old) == "coalesce" then
    return false
  elseif place == "fallible" or place == "null test" then -- it would be allowed to be missing
    return is_lookup(new) or place == "fallible" and form(new) == "coalesce"
  elseif place == "path" or place == "optional path" then -- two paths would become one
    return options.missing == "null" and is_lookup(new)
      or place == "optional path" and paths.earlier(new) ~= nil
      or paths.has_optional_step(new)
  end
  return false
end

---`if (true) { node }`, which has the node's value and lets no place reach it.
---@param node expr.Node
---@return expr.Node
function places.isolate(node)
  return { kind = "if", condition = { kind = "boolean", value = true }, consequent = node }
end

---`new`, in a form that can stand for `old` in `place`.
---@param new expr.Node
---@param old expr.Node
---@param place expr.Place
---@param options expr.Options
---@return expr.Node
function places.fit(new, old, place, options)
  return changes_meaning(new, old, place, options) and places.isolate(new) or new
end

return places
