-- The depth-first traversal under fold, transform and the scope rules. It keeps a stack of its
-- own, because `1 + 1 + ...` makes a tree deeper than Lua's call stack.
local shape = require "expr.tree.shape"

---A node in progress: `at` is the child whose turn it is, and `below` the frame of its parent.
---@param node? expr.Node
---@param below? table
---@param children expr.Node[]
---@param fields string[]
---@return table
local function new_frame(node, below, children, fields)
  return { node = node, below = below, children = children, fields = fields, results = {}, at = 1 }
end

---Calls `enter` before each node's children and `leave` after them, with what it gave for them.
---@generic R
---@param tree expr.Node a tree that has passed `guard.check`
---@param leave fun(node: expr.Node, results: R[], parent?: expr.Node, field?: string): R
---@param enter? fun(node: expr.Node, parent?: expr.Node, field?: string)
---@return R result what `leave` gave for the root
local function traverse(tree, leave, enter)
  -- The bottom frame has no node, only the root as its child.
  local frame = new_frame(nil, nil, { tree }, {})

  local function finish(child, results)
    frame.results[frame.at] = leave(child, results, frame.node, frame.fields[frame.at])
    frame.at = frame.at + 1
  end

  while true do
    local child, field = frame.children[frame.at], frame.fields[frame.at]
    if child then
      if enter then
        enter(child, frame.node, field)
      end
      if #shape.child_fields[child.kind] == 0 then -- a leaf needs no frame
        finish(child, {})
      else
        frame = new_frame(child, frame, shape.children(child))
      end
    elseif frame.below then
      local done = frame
      frame = done.below
      finish(done.node, done.results)
    else
      return frame.results[1]
    end
  end
end

return traverse
