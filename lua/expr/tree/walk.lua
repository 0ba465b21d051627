-- The iterator over a tree's nodes. It is built for speed: it allocates nothing for a node, and
-- checks only what it follows (kinds, children and their count), as it meets them.
local guard = require "expr.tree.guard"
local shape = require "expr.tree.shape"

local type = type

---The first child field of each kind; false for a leaf.
---@type table<string|false, expr.ChildField|false>
local FIRST_FIELD = {}
for kind, fields in pairs(shape.child_fields) do
  FIRST_FIELD[kind] = fields[1] or false
end

-- The walk starts at a made-up parent, whose only child is the root.
local ROOT = { name = "root", many = false }

---Raises the fault that the walk has run into, in the words of the full check.
---@param start { root: expr.Node, options?: expr.Options }
local function refuse(start)
  local _, message, detail = guard.check(start.root, start.options)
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
  local start = { root = tree, options = options }
  local room = guard.limit("nodes", options)
  -- The cursor: the next node is in `field` of `parent`, after `index` others if that is a list.
  local parent, field, index = start, ROOT, 0 ---@type table, expr.ChildField?, integer
  -- The cursors to come back to, four values each. It starts with space for a small tree.
  local stack, top = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }, 0 ---@type any[], integer

  return function()
    while true do
      local holder, from = parent, field
      if from then
        local name = from.name
        local node = holder[name]
        local present = node ~= nil or not from.optional
        if not from.many then
          field = from.next
        elseif index == 0 and (type(node) ~= "table" or node.kind) then
          refuse(start)
        elseif index < #node then
          index = index + 1
          node = node[index]
        else
          present, field, index = false, from.next, 0
        end

        if present then
          local first = FIRST_FIELD[type(node) == "table" and node.kind]
          room = room - 1
          if first == nil or room < 0 then
            refuse(start)
          end
          if first then
            if field or post then
              local base = top
              stack[base + 1], stack[base + 2] = holder, field
              stack[base + 3], stack[base + 4] = index, name
              top = base + 4
            end
            parent, field, index = node, first, 0
          end
          if not (first and post) then
            if holder == start then
              return node
            end
            return node, holder, name
          end
        end
      elseif top > 0 then -- `holder` has no more children
        local base = top - 4
        parent, field, index, top = stack[base + 1], stack[base + 2], stack[base + 3], base
        if post then
          if parent == start then
            return holder
          end
          return holder, parent, stack[base + 4]
        end
      else
        return nil
      end
    end
  end
end

return walk
