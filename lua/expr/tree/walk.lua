-- The iterator over a tree's nodes. It is built for speed: it allocates nothing for a node, and
-- checks only what it follows (kinds, children and their count), as it meets them.
local expr = require "expr"
local guard = require "expr.tree.guard"
local shape = require "expr.tree.shape"

local type = type

---A place among the children of a node. Those of a kind's fields are made once, here.
---@class expr.ChildPlace
---@field name? string the field
---@field single? string|false the same, where the field always holds exactly one child
---@field many? boolean the field holds a list
---@field next expr.ChildPlace|false
---@field at? integer inside a list: the index of the last item taken
---@field after? expr.ChildPlace|false inside a list: what follows the list

---The first place in each kind of node; false for a leaf.
---@type table<string|false, expr.ChildPlace|false>
local FIRST_PLACE = {}
for kind, fields in pairs(shape.child_fields) do
  FIRST_PLACE[kind] = false
  for i = #fields, 1, -1 do
    local name, many = fields[i].name, fields[i].many
    local single = not (many or fields[i].optional) and name
    FIRST_PLACE[kind] = { name = name, single = single, many = many, next = FIRST_PLACE[kind] }
  end
end

local ROOT = { next = false }
local NO_NODE = {} -- an absent `else`, or an empty list; nil would be a malformed tree

---The state of a walk, in one list because each allocation shows in the time for a small tree:
---the tree, the options, and then a parent and a place in it for each level that is under way.
---@alias expr.WalkStack any[]

---@alias expr.Walker fun(): expr.Node?, expr.Node?, string?

---The child at a place that is not `single`, its field, and the place to go on from.
---@param stack expr.WalkStack
---@param parent table
---@param place expr.ChildPlace
---@return any child, string? field, expr.ChildPlace place
local function child_at(stack, parent, place)
  if place == ROOT then
    return stack[1], nil, place
  end
  local name = place.name
  local held = parent[name]
  if place.many then
    if not shape.is_list(held) then
      return nil, name, place
    end
    place = { name = name, next = false, at = 0, after = place.next }
  elseif not place.at then
    return held == nil and NO_NODE or held, name, place
  end
  local at, count = place.at + 1, #held
  place.at, place.next = at, at < count and place or place.after or false
  return at > count and NO_NODE or held[at], name, place
end

---Raises the fault that the walk has run into, in the words of the full check.
---@param stack expr.WalkStack
local function refuse(stack)
  local _, message, detail = guard.check(stack[1], stack[2])
  error(detail and detail.code .. ": " .. message or "invalid_tree: it changed during the walk", 3)
end

---@param shared expr.WalkStack
---@param top integer the index of its last place
---@param room integer how many more nodes there may be
---@return expr.Walker
local function parents_first(shared, top, room)
  return function()
    local stack, at = shared, top -- locals are quicker than upvalues
    while at > 2 do
      local parent, place = stack[at - 1], stack[at]
      local field = place.single
      local node
      if field then
        node = parent[field]
      else
        node, field, place = child_at(stack, parent, place)
      end
      local following = place.next
      if following then
        stack[at] = following
      else
        at = at - 2
      end

      local inside, room_left = FIRST_PLACE[type(node) == "table" and node.kind], room - 1
      if inside ~= nil and room_left >= 0 then
        if inside then
          at = at + 2
          stack[at - 1] = node
          stack[at] = inside
        end
        top, room = at, room_left
        return node, parent, field
      elseif node ~= NO_NODE then
        refuse(stack)
      end
    end
    return nil
  end
end

---@param shared expr.WalkStack
---@param top integer
---@param room integer
---@return expr.Walker
local function children_first(shared, top, room)
  return function()
    local stack, at = shared, top
    local parent, place = stack[at - 1], stack[at]
    while place do -- down to the next leaf
      local field = place.single
      local node
      if field then
        node = parent[field]
      else
        node, field, place = child_at(stack, parent, place)
      end

      local inside, room_left = FIRST_PLACE[type(node) == "table" and node.kind], room - 1
      if inside == false and room_left >= 0 then
        stack[at] = place.next
        top, room = at, room_left
        return node, parent, field
      elseif inside and room_left >= 0 then
        stack[at] = place
        at = at + 2
        stack[at - 1] = node
        parent, place, room = node, inside, room_left
      elseif node == NO_NODE then
        place = place.next
      else
        refuse(stack)
      end
    end
    if not parent then
      return nil
    end
    at = at - 2 -- `parent` has no more children, so it is its turn
    place = stack[at]
    stack[at], top = place.next, at
    return parent, stack[at - 1], place.name
  end
end

---Iterates over every node, with its parent and the name of the parent's field that holds it.
---A malformed or cyclic tree raises an error that starts with `invalid_tree:` or `limit:`.
---@param tree expr.Node
---@param order? "pre"|"post" parents before their children (the default), or after them
---@param options? expr.Options
---@return expr.Walker
local function walk(tree, order, options)
  if order and order ~= "pre" and order ~= "post" then
    error(('the order must be "pre" or "post", not %s'):format(order), 2)
  end
  -- The root has no parent. The other nils make room for ten levels before the list must grow.
  -- stylua: ignore
  local stack = {
    tree, options, nil, ROOT,
    nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
    nil, nil, nil, nil, nil, nil, nil, nil, nil, nil,
  }
  local room = options and guard.limit("nodes", options) or expr.limits.nodes
  return (order == "post" and children_first or parents_first)(stack, 4, room)
end

return walk
