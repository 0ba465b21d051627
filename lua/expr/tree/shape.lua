-- Takes one node apart or copies it, by its description in `expr.nodes`.
local expr = require "expr"

local shape = {}

---A field that holds a child, or with `many` a list of children.
---@class expr.ChildField
---@field name string
---@field many boolean
---@field optional? boolean

---The child fields of each kind, in evaluation order.
---@type table<string, expr.ChildField[]>
shape.child_fields = {}
for kind, description in pairs(expr.nodes) do
  local by_name, in_order = {}, {}
  for _, field in ipairs(description.fields) do
    by_name[field.name] = field
  end
  for i, name in ipairs(description.children) do
    local field = by_name[name]
    in_order[i] = { name = name, many = field.holds == "nodes", optional = field.optional }
  end
  shape.child_fields[kind] = in_order
end

---@param value any
---@return boolean
local function is_node(value)
  return type(value) == "table" and shape.child_fields[value.kind] ~= nil
end

---As `eval` sees it: a list has a first item or is empty, whatever other keys it has.
---@param value any
---@return boolean
function shape.is_list(value)
  return type(value) == "table" and (value[1] ~= nil or next(value) == nil)
end

---Whether `value` is a node with a node in every place where its kind has a child.
---@param value any
---@return boolean
function shape.has_its_children(value)
  if not is_node(value) then
    return false
  end
  for _, field in ipairs(shape.child_fields[value.kind]) do
    local held = value[field.name]
    if field.many and shape.is_list(held) then
      for i = 1, #held do
        if not is_node(held[i]) then
          return false
        end
      end
    elseif field.many or not (is_node(held) or held == nil and field.optional) then
      return false
    end
  end
  return true
end

-- Half of a large tree is `binary` nodes, and most of the rest is names and numbers. They have
-- short cuts below, because a table that is made whole costs a third of one that grows.
local BINARY_FIELDS = expr.nodes.binary.children

---The children of `node` in evaluation order, and the name of the field that holds each.
---@param node expr.Node
---@return expr.Node[] children, string[] fields which are not to be changed
function shape.children(node)
  if node.kind == "binary" then
    return { node.left, node.right }, BINARY_FIELDS
  end
  local children, fields, count = {}, {}, 0
  for _, field in ipairs(shape.child_fields[node.kind]) do
    local held = node[field.name]
    if field.many then
      for i = 1, #held do
        children[count + i], fields[count + i] = held[i], field.name
      end
      count = count + #held
    elseif held then
      count = count + 1
      children[count], fields[count] = held, field.name
    end
  end
  return children, fields
end

---@param node expr.Node
---@param children expr.Node[]
---@return expr.Node
local function copy_by_description(node, children)
  local copy = { kind = node.kind } ---@type table<string, any>
  for _, field in ipairs(expr.nodes[node.kind].fields) do
    local held = node[field.name]
    local is_list = field.holds ~= "node" and type(held) == "table"
    copy[field.name] = is_list and table.move(held, 1, #held, 1, {}) or held
  end
  local used = 0
  for _, field in ipairs(shape.child_fields[node.kind]) do
    local held = copy[field.name]
    if field.many then
      table.move(children, used + 1, used + #held, 1, held)
      used = used + #held
    elseif held then
      used = used + 1
      copy[field.name] = children[used]
    end
  end
  return copy
end

---A fresh node like `node`, positions included, that has `children` in place of its own.
---@param node expr.Node
---@param children expr.Node[]
---@return expr.Node
function shape.with_children(node, children)
  local kind = node.kind
  local copy = kind == "binary"
      and { kind = kind, op = node.op, left = children[1], right = children[2] }
    or kind == "name" and { kind = kind, name = node.name }
    or kind == "number" and { kind = kind, value = node.value }
    or copy_by_description(node, children)
  copy.pos, copy.last, copy.line, copy.column = node.pos, node.last, node.line, node.column
  return copy
end

return shape
