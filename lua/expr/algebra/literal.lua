-- Writes a value as the tree of its literal.
local expr = require "expr"

local literal = {}

local BYTES_PER_NODE = 32

---What one node adds to the size of a tree. A long string counts as several nodes.
---@param node expr.Node
---@return integer
function literal.weight(node)
  return node.kind == "string" and 1 + #node.value // BYTES_PER_NODE or 1
end

---The literal of a number, a boolean, null or valid text.
---@param value any
---@return expr.Node?
function literal.scalar(value)
  local kind = type(value)
  if value == nil or rawequal(value, expr.null) then
    return { kind = "null" }
  elseif kind == "number" or kind == "boolean" or kind == "string" and utf8.len(value) then
    return { kind = kind, value = value }
  end
  return nil
end

---The literal of a value that is no heavier than a name, and so is always worth writing.
---@param value any
---@return expr.Node?
function literal.short(value)
  local is_long = type(value) == "string" and #value >= BYTES_PER_NODE
  return not is_long and literal.scalar(value) or nil
end

---The empty literal for a plain table, and the table's keys in order. There is none for a table
---with gaps or with mixed keys, or for a host object.
---@param value any
---@return expr.Node? node, any[]? keys
local function container(value)
  if type(value) ~= "table" or getmetatable(value) ~= nil then
    return nil
  end
  local keys, is_list = {}, value[1] ~= nil or next(value) == nil
  for key in pairs(value) do
    local position = #keys + 1
    if is_list and value[position] ~= nil then
      keys[position] = position
    elseif not is_list and type(key) == "string" and utf8.len(key) then
      keys[position] = key
    else
      return nil
    end
  end
  if is_list then
    return { kind = "list", items = {} }, keys
  end
  table.sort(keys)
  return { kind = "record", keys = keys, values = {} }, keys
end

---The literal of any value, if there is one that weighs no more than `room`.
---@param value any
---@param room number
---@return expr.Node? node
---@return number weight of what was looked at; above `room` where that is why there is no node
function literal.write(value, room)
  local weight = 0

  local function write(part, depth)
    local node, keys = literal.scalar(part), nil
    if not node then
      node, keys = container(part)
    end
    weight = depth > expr.limits.depth and math.huge or weight + literal.weight(node or {})
    if not node or weight > room then
      return nil
    end
    local children = node.items or node.values or {}
    for i, key in ipairs(keys or {}) do
      children[i] = write(part[key], depth + 1)
      if not children[i] then
        return nil
      end
    end
    return node
  end

  local node = write(value, 1)
  return node, weight
end

return literal
