-- The iterator over a tree's nodes. It is built for speed: it allocates nothing for a node, and
-- checks only what it follows (kinds, children and their count), as it meets them.
local guard = require "expr.tree.guard"
local shape = require "expr.tree.shape"

local type = type

---A place among the children of a node. Those of a kind's fields are made once, here.
---@class expr.ChildPlace
---@field name? string the field
---@field holds "one"|"optional"|"list"|"item"|"root"
---@field next expr.ChildPlace|false
---@field at? integer for an "item": the index of the last one taken
---@field after? expr.ChildPlace|false for an "item": what follows its list

---The first place in each kind of node; false for a leaf.
---@type table<string|false, expr.ChildPlace|false>
local FIRST_PLACE = {}
for kind, fields in pairs(shape.child_fields) do
  FIRST_PLACE[kind] = false
  for i = #fields, 1, -1 do
    local holds = fields[i].many and "list" or fields[i].optional and "optional" or "one"
    FIRST_PLACE[kind] = { name = fields[i].name, holds = holds, next = FIRST_PLACE[kind] }
  end
end

local ROOT = { holds = "root", next = false }
local NO_NODE = {} -- an absent `else`, or the end of a list; nil would be a malformed tree

---The child at a place that may have none or several, and the place to go on from.
---@param parent table
---@param place expr.ChildPlace
---@return any child, expr.ChildPlace place
local function child_at(parent, place)
  local held = parent[place.name]
  if place.holds == "optional" then
    return held == nil and NO_NODE or held, place
  elseif place.holds == "list" then
    if type(held) ~= "table" or held.kind then
      return nil, place
    end
    place = { name = place.name, holds = "item", next = false, at = 0, after = place.next }
  end
  local at, count = place.at + 1, #held
  place.at, place.next = at, at < count and place or place.after or false
  return at > count and NO_NODE or held[at], place
end

---Raises the fault that the walk has run into, in the words of the full check.
---@param tree expr.Node
---@param options? expr.Options
local function refuse(tree, options)
  local _, message, detail = guard.check(tree, options)
  error(detail and detail.code .. ": " .. message or "invalid_tree: it changed during the walk", 3)
end

---Iterates over every node, with its parent and the name of the parent's field that holds it.
---A malformed or cyclic tree raises an error that starts with `invalid_tree:` or `limit:`.
---@param tree expr.Node
---@param order? "pre"|"post" parents before their children (the default), or after them
---@param options? expr.Options
---@return fun(): expr.Node?, expr.Node?, string?
local function walk(tree, order, options)
  local post = order == "post"
  if order and not post and order ~= "pre" then
    error(('the order must be "pre" or "post", not %s'):format(order), 2)
  end
  local room = guard.limit("nodes", options)
  local next_parent, next_place = nil, ROOT ---@type any, expr.ChildPlace|false
  -- The parent and place of each node to come back to; twelve fit before it must grow.
  ---@type any[], integer
  local stack, top = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, 0

  return function()
    local parent, place = next_parent, next_place
    while true do
      if place then
        local name = place.name
        local node
        if place.holds == "one" then
          node = parent[name]
        elseif place == ROOT then
          node = tree
        else
          node, place = child_at(parent, place)
        end

        local inside = FIRST_PLACE[type(node) == "table" and node.kind]
        local room_left = room - 1
        if inside == false and room_left >= 0 then -- a leaf
          next_parent, next_place, room = parent, place.next, room_left
          return node, parent, name
        elseif inside and room_left >= 0 then
          if post or place.next then -- else there is nothing to come back for
            local at = top + 2
            stack[at - 1] = parent
            stack[at] = place
            top = at
          end
          room = room_left
          if not post then
            next_parent, next_place = node, inside
            return node, parent, name
          end
          parent, place = node, inside
        elseif node == NO_NODE then
          place = place.next
        else
          refuse(tree, options)
        end
      else -- `parent` has no more children
        local node, at = parent, top
        if at == 0 then
          next_place = false
          return nil
        end
        parent, place, top = stack[at - 1], stack[at], at - 2
        if post then
          next_parent, next_place = parent, place.next
          return node, parent, place.name
        end
        place = place.next
      end
    end
  end
end

return walk
