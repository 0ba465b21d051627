-- Short texts for a part of a rule and for a value. Each takes a bounded time, whatever the size.
local expr = require "expr"
local infix = require "expr.render.infix"
local shape = require "expr.tree.shape"
local terminal = require "expr.render.terminal"

local labels = {}

local PART_NODES, PART_WIDTH, VALUE_WIDTH = 48, 120, 60
local GAP = { kind = "name", name = "…" }
local INSPECTION = { limits = { steps = 5000, memory = 5000, depth = 20 } }

---`node` with no more than `room` nodes, and a gap for what is left out.
---@param node expr.ExplainedNode
---@param room integer
---@return expr.Node
local function abridge(node, room)
  if node.size <= room then
    return node
  end
  local children = shape.children(node) --[[@as expr.ExplainedNode[] ]]
  if room <= #children or node.kind == "block" then
    return GAP
  end
  local share, parts = (room - 1) // #children, {}
  for i, child in ipairs(children) do
    parts[i] = abridge(child, share)
  end
  return shape.with_children(node, parts)
end

---@param node expr.ExplainedNode
---@return string
function labels.part(node)
  local source = infix(abridge(node, PART_NODES)) or "…"
  return terminal.clip(terminal.printable((source:gsub("`…`", "…"))), PART_WIDTH)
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
