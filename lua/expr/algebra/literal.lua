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

---@class expr.LiteralWriter
---@field weight number of all that has been looked at, which bounds the time taken
---@field room number
local Writer = {}
Writer.__index = Writer

---@param weight number
---@return boolean fits
function Writer:add(weight)
  self.weight = self.weight + weight
  return self.weight <= self.room
end

---The keys of a plain table, in order. A table with gaps or with mixed keys has no literal.
---@param value table
---@param is_list boolean
---@return any[]?
function Writer:keys(value, is_list)
  local keys = {}
  for key in pairs(value) do
    local position = #keys + 1
    local is_sound = is_list and value[position] ~= nil
      or not is_list and type(key) == "string" and utf8.len(key)
    if not (self:add(1) and is_sound) then
      return nil
    end
    keys[position] = is_list and position or key
  end
  if not is_list then
    table.sort(keys)
  end
  return keys
end

---@param value any whose own node has already been counted
---@param depth integer
---@return expr.Node?
function Writer:write(value, depth)
  local extra = type(value) == "string" and #value // BYTES_PER_NODE or 0
  if not self:add(depth > expr.limits.depth and math.huge or extra) then
    return nil
  elseif type(value) ~= "table" or getmetatable(value) ~= nil then
    return literal.scalar(value) -- which a host object is not
  end
  local is_list = value[1] ~= nil or next(value) == nil
  local keys, children = self:keys(value, is_list), {}
  for i, key in ipairs(keys or {}) do
    children[i] = self:write(value[key], depth + 1)
    if not children[i] then
      return nil
    end
  end
  local node = is_list and { kind = "list", items = children }
    or { kind = "record", keys = keys, values = children }
  return keys and node
end

---The literal of any value, if there is one that weighs no more than `room`.
---@param value any
---@param room number
---@return expr.Node? node
---@return number weight above `room` where that is why there is no node; infinite if it is too deep
function literal.write(value, room)
  local writer = setmetatable({ weight = 1, room = room }, Writer)
  local node = writer:write(value, 1)
  return node, writer.weight
end

return literal
