-- Finds the fixed paths that a tree reads from the host's data.
local scope = require "expr.tree.scope"
local spelling = require "expr.render.spelling"

---The text of the step that an `index` node takes, where its key is a literal.
---@param key expr.Node
---@return string?
local function fixed_step(key)
  if key.kind == "string" then
    local field = spelling.field(key.value)
    return field and "." .. field or "[" .. spelling.literal(key.value) .. "]"
  elseif key.kind == "number" then
    return "[" .. spelling.literal(key.value) .. "]"
  elseif key.kind == "neg" and key.operand.kind == "number" then
    return "[-" .. spelling.literal(key.operand.value) .. "]"
  end
end

---A path starts at a free variable and takes every step that has a literal key.
---@param tree expr.Node a tree that has passed `guard.check`
---@return string[] paths as source text, one for each use
local function paths(tree)
  local all_steps = {}
  -- A node's result is the list of steps that leads to it, or nil where it is no fixed path.
  scope.fold(tree, function(node, results, field, visible)
    if node.kind == "name" and field ~= "callee" and not visible[node.name] then
      table.insert(all_steps, { spelling.name(node.name) })
      return all_steps[#all_steps]
    end
    local steps = node.kind == "index" and results[1]
    local step = steps and fixed_step(node.key)
    if steps and step then
      table.insert(steps, step)
      return steps
    end
  end)

  local texts = {}
  for i, steps in ipairs(all_steps) do
    texts[i] = table.concat(steps)
  end
  return texts
end

return paths
