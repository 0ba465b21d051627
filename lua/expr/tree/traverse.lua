-- The depth-first traversal under fold, transform and the scope rules. It keeps a stack of its
-- own, because `1 + 1 + ...` makes a tree deeper than Lua's call stack.
local shape = require "expr.tree.shape"

---Calls `enter` before each node's children and `leave` after them, with what it gave for them.
---@generic R
---@param tree expr.Node a tree that has passed `guard.check`
---@param leave fun(node: expr.Node, results: R[], parent?: expr.Node, field?: string): R
---@param enter? fun(node: expr.Node, parent?: expr.Node, field?: string)
---@return R result what `leave` gave for the root
local function traverse(tree, leave, enter)
  -- A frame is a node in progress. The bottom frame has no node, only the root as its child.
  local frame = { children = { tree }, fields = {}, results = {}, at = 1 }
  while true do
    local child, field = frame.children[frame.at], frame.fields[frame.at]
    if child then
      if enter then
        enter(child, frame.node, field)
      end
      local children, fields = shape.children(child)
      frame =
        { node = child, children = children, fields = fields, results = {}, at = 1, below = frame }
    elseif frame.below then
      local done = frame
      frame = done.below
      frame.results[frame.at] = leave(done.node, done.results, frame.node, frame.fields[frame.at])
      frame.at = frame.at + 1
    else
      return frame.results[1]
    end
  end
end

return traverse
