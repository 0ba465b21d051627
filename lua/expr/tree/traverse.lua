-- The depth-first traversal under fold, transform and the scope rules. It keeps a stack of its
-- own, because `1 + 1 + ...` makes a tree deeper than Lua's call stack.
local shape = require "expr.tree.shape"

local child_fields = shape.child_fields

---Calls `enter` before each node's children and `leave` after them, with what it gave for them.
---@generic R
---@param tree expr.Node a tree that has passed `guard.check`
---@param leave fun(node: expr.Node, results: R[], parent?: expr.Node, field?: string): R
---@param enter? fun(node: expr.Node, parent?: expr.Node, field?: string)
---@return R result what `leave` gave for the root
local function traverse(tree, leave, enter)
  -- The node in progress, and which of its children is next. At first there is only the root.
  local node, children, fields, results, at = nil, { tree }, {}, {}, 1
  local suspended = nil -- the same for its parent, and so on up
  while true do
    local child = children[at]
    if child then
      if enter then
        enter(child, node, fields[at])
      end
      if child_fields[child.kind][1] then
        suspended = { node, children, fields, results, at, suspended }
        children, fields = shape.children(child)
        node, results, at = child, { nil, nil }, 1 -- room for two results, the usual number
      else -- a leaf
        results[at] = leave(child, {}, node, fields[at])
        at = at + 1
      end
    elseif suspended then
      local finished, its_results = assert(node), results
      node, children, fields, results, at, suspended = table.unpack(suspended, 1, 6)
      results[at] = leave(finished, its_results, node, fields[at])
      at = at + 1
    else
      return results[1]
    end
  end
end

return traverse
