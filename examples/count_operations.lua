-- Counts the operations in an expression: a traversal that cares about a few kinds of node.
local expr = require "expr"
local tree = require "expr.tree"

---How often each operator is used, by its name in `expr.operators`, and the total.
---@param root expr.Node
---@return table<string, integer> counts, integer total
local function count_operations(root)
  local counts, total = {}, 0
  local function count(op)
    counts[op], total = (counts[op] or 0) + 1, total + 1
  end

  for node in tree.walk(root) do
    if node.kind == "binary" then
      count(node.op)
    elseif node.kind == "neg" or node.kind == "not" then
      count(node.kind)
    elseif node.kind == "chain" then -- 0 <= x < 10
      for _, op in ipairs(node.ops) do
        count(op)
      end
    end
  end
  return counts, total
end

if not ... then -- run as a script
  local counts, total = count_operations(assert(expr.parse "-b + sqrt(b * b - 4 * a * c)"))
  print(total .. " operations: " .. expr.inspect(counts))
end

return count_operations
