-- Draws a tree in box-drawing characters, one node to a line.
local guard = require "expr.tree.guard"
local label = require "expr.render.label"
local shape = require "expr.tree.shape"

-- What stands before a child, and before everything below that child.
local MIDDLE_CHILD = { branch = "├── ", below = "│   " }
local LAST_CHILD = { branch = "└── ", below = "    " }
local ROOT = { branch = "", below = "" }

---The lines from the top down, each as its node's `label`, `depth` and `style`.
---@param tree expr.Node
---@param room number bytes
---@return { label: string, depth: integer, style: table }[]? rows nil where they do not fit
local function plan(tree, room)
  local rows, bytes = {}, -1 -- the last line has no line break
  local pending = { { node = tree, depth = 1, style = ROOT, margin = 0 } }
  while #pending > 0 do
    local row = table.remove(pending)
    row.label = label(row.node)
    rows[#rows + 1] = row
    bytes = bytes + row.margin + #row.style.branch + #row.label + 1
    if bytes > room then
      return nil
    end
    local children = shape.children(row.node)
    for i = #children, 1, -1 do
      pending[#pending + 1] = {
        node = children[i],
        depth = row.depth + 1,
        style = i == #children and LAST_CHILD or MIDDLE_CHILD,
        margin = row.margin + #row.style.below,
      }
    end
  end
  return rows
end

---@param tree expr.Node a tree that has passed `guard.check`
---@param options? expr.Options
---@return string? text, string? message, expr.Detail? detail
local function draw(tree, options)
  -- Margins grow with the square of the depth, so the drawing is measured before it is made.
  local rows = plan(tree, guard.limit("memory", options))
  if not rows then
    return guard.over_limit("memory", "the drawing", options)
  end
  local parts, margins = {}, { "" } -- the margin at each depth
  for i, row in ipairs(rows) do
    local margin = margins[row.depth]
    margins[row.depth + 1] = margin .. row.style.below
    parts[#parts + 1] = margin
    parts[#parts + 1] = row.style.branch .. row.label .. (i < #rows and "\n" or "")
  end
  return table.concat(parts)
end

return draw
