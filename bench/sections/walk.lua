-- `expr.tree.walk`, which checks its tree and never recurses, against the walk one would write.

local shapes = require "bench.workloads.shapes"
local timing = require "bench.timing"

---@param node expr.Node
---@param visit fun(node: expr.Node)
local function walk_by_hand(node, visit)
  visit(node)
  local kind = node.kind
  if kind == "binary" then
    walk_by_hand(node.left, visit)
    walk_by_hand(node.right, visit)
  elseif kind == "neg" then
    walk_by_hand(node.operand, visit)
  end
end

---@param tree expr.Node
---@return integer
local function count_names_by_hand(tree)
  local names = 0
  walk_by_hand(tree, function(node)
    if node.kind == "name" then
      names = names + 1
    end
  end)
  return names
end

---@param walk function
---@param tree expr.Node
---@return integer
local function count_names(walk, tree)
  local names = 0
  for node in walk(tree) do
    if node.kind == "name" then
      names = names + 1
    end
  end
  return names
end

---@param shape "flat"|"bushy"
---@param nodes integer
---@return bench.Row
local function make_row(shape, nodes)
  return {
    name = shape .. "_" .. nodes,
    work = "`walk`, for each node",
    rival = "a recursive walk",
    must = 1 / 3,
    large = nodes > 20,
    cases = function()
      local tree = shapes.tree(shape, nodes)
      local ours = timing.calls(count_names, require("expr.tree").walk, tree)
      return { { units = nodes, ours = ours, rival = timing.calls(count_names_by_hand, tree) } }
    end,
  }
end

---@type bench.Section
return {
  name = "walk",
  title = "Walking a tree",
  rows = {
    make_row("flat", 20),
    make_row("flat", 180000),
    make_row("bushy", 20),
    make_row("bushy", 180000),
  },
}
