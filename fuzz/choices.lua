-- Bytes, read as choices. After the last byte every choice is the first, so a builder lists first
-- the one that ends its work.

---@class fuzz.Choices
---@field bytes string
---@field used integer
local Choices = {}
Choices.__index = Choices

local NUMBERS = { 1, 0, 2, 3, -1, 10, 0.0, -0.0, 0.5, 1.0, 2.0, -2.5, 0.1, 1e-200, 1e308, 1 / 0 }
local EDGE_BITS = { 22, 27, 32, 43, 44, 52, 53, 62, 63 }

---@param bytes string
---@return fuzz.Choices
function Choices.new(bytes)
  return setmetatable({ bytes = bytes, used = 0 }, Choices)
end

---@param count integer
---@return integer choice from 0 to `count - 1`
function Choices:below(count)
  self.used = self.used + 1
  return (self.bytes:byte(self.used) or 0) % count
end

---@generic T
---@param list T[]
---@return T
function Choices:pick(list)
  return list[self:below(#list) + 1]
end

---@return number
function Choices:number()
  if self:below(6) < 5 then
    return self:pick(NUMBERS)
  end
  return ((1 << self:pick(EDGE_BITS)) + self:below(3) - 1) * self:pick { 1, -1, 1.0 }
end

---The keys of a table in order, since `pairs` may give another order in another state.
---@param set table<string, any>
---@return string[]
function Choices.among(set)
  local keys = {}
  for key in pairs(set) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

return Choices
