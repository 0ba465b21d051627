-- Short texts for a part of a rule and for a value. Each takes a bounded time, whatever the size.
local expr = require "expr"
local infix = require "expr.render.infix"
local shape = require "expr.tree.shape"
local spelling = require "expr.render.spelling"
local terminal = require "expr.render.terminal"

local labels = {}

local PART_NODES, PART_WIDTH, VALUE_WIDTH = 64, 120, 60
local GAP = { kind = "name", name = "…" }
local INSPECTION = { limits = { steps = 5000, memory = 5000, depth = 20 } }

---`node`, with a gap for each child that would make it too large for one line.
---@param node expr.ExplainedNode
---@return expr.Node
local function abridge(node)
  local room, parts = PART_NODES, shape.children(node)
  if #parts > room then
    return GAP
  end
  for i, part in ipairs(parts) do
    ---@cast part expr.ExplainedNode
    if part.size <= room then
      room = room - part.size
    else
      parts[i] = GAP
    end
  end
  return shape.with_children(node, parts)
end

---Makes the function that gives the text of a part. It remembers what it has written, so a part
---is quickest after its own parts.
---@return fun(node: expr.ExplainedNode): string
function labels.of_parts()
  local written, names = { [GAP] = "…" }, {}
  return function(node)
    local source
    if node.kind == "name" then
      source = names[node.name] or spelling.name(node.name)
      names[node.name], written[node] = source, source
    elseif node.size <= PART_NODES then
      source = infix(node, nil, written)
      written[node] = source
    else
      source = infix(abridge(node), nil, written)
    end
    return terminal.clip(terminal.printable(source or "…"), PART_WIDTH)
  end
end

---@param value any
---@return string
function labels.value(value)
  local text = expr.inspect(value, INSPECTION)
  if text then
    return terminal.clip(terminal.printable(text), VALUE_WIDTH)
  elseif type(value) == "string" then
    return ("a string of %d bytes"):format(#value)
  end
  local kind = expr.eval("type(value)", { value = value }, INSPECTION)
  if kind == "list" then
    return ("a list of length %s"):format(expr.eval("len(value)", { value = value }) or "unknown")
  end
  return "a " .. (kind or "value")
end

return labels
