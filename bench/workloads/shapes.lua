-- Sources of a chosen number of nodes, in the two extreme shapes of a tree.

local expr = require "expr"

local shapes = {}

shapes.ENV = { x = 1.5, y = 0.25 }

local LEAVES = { "x", "2", "y" }

---A sum, whose tree is as deep as it is long.
---@param nodes integer an even number includes one negation
---@return string
function shapes.flat(nodes)
  local terms = {}
  for i = 1, (nodes + 1) // 2 do
    terms[i] = LEAVES[i % 3 + 1]
  end
  return (nodes % 2 == 0 and "-" or "") .. table.concat(terms, " + ")
end

---@param leaves integer
---@param first integer the index of the first of them
---@return string
local function balanced(leaves, first)
  if leaves == 1 then
    return LEAVES[first % 3 + 1]
  end
  local half = leaves // 2
  local op = leaves == 2 and "*" or leaves % 2 == 0 and "+" or "-"
  return ("(%s %s %s)"):format(balanced(half, first), op, balanced(leaves - half, first + half))
end

---A balanced tree of sums, differences and products.
---@param nodes integer an even number includes one negation
---@return string
function shapes.bushy(nodes)
  return (nodes % 2 == 0 and "-" or "") .. balanced((nodes + 1) // 2, 0)
end

---@param shape "flat"|"bushy"
---@param nodes integer
---@return expr.Node
function shapes.tree(shape, nodes)
  return (assert(expr.parse(shapes[shape](nodes))))
end

return shapes
