-- Writes a tree as a Graphviz graph.
local guard = require "expr.tree.guard"
local label = require "expr.render.label"
local terminal = require "expr.render.terminal"
local traverse = require "expr.tree.traverse"

-- Graphviz refuses a very long string, and cannot lay out a very wide node.
local LONGEST_LABEL = 200

-- In a label, Graphviz gives a meaning to `\N` and its kin, and to entities such as `&lt;`.
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["&"] = "&amp;" }

---@param tree expr.Node a tree that has passed `guard.check`
---@param options? expr.Options
---@return string? text, string? message, expr.Detail? detail
local function dot(tree, options)
  local lines = { "digraph tree {", "  ordering=out;", "  node [shape=box, style=rounded];" }
  local count = 0
  traverse(tree, function(node, child_ids)
    count = count + 1
    local text = terminal.clip(label(node), LONGEST_LABEL):gsub('["\\&]', ESCAPES)
    lines[#lines + 1] = ('  n%d [label="%s"];'):format(count, text)
    for _, child_id in ipairs(child_ids) do
      lines[#lines + 1] = ("  n%d -> n%d;"):format(count, child_id)
    end
    return count
  end)
  lines[#lines + 1] = "}"

  local graph = table.concat(lines, "\n")
  if #graph > guard.limit("memory", options) then
    return guard.over_limit("memory", "the graph", options)
  end
  return graph
end

return dot
