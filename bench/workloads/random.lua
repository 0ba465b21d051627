-- SplitMix64. `math.random` differs between versions of Lua, and has only one stream.

---@class bench.Random
---@field state integer
local Random = {}
Random.__index = Random

---Streams of one seed are independent, so a row gets the same input whichever others run.
---@param seed integer
---@param stream string
---@return bench.Random
function Random.new(seed, stream)
  local state = seed
  for i = 1, #stream do
    state = state * 1000003 + stream:byte(i)
  end
  return setmetatable({ state = state }, Random)
end

---@return number # at least 0 and under 1
function Random:float()
  local bits = self.state + 0x9E3779B97F4A7C15
  self.state = bits
  bits = (bits ~ bits >> 30) * 0xBF58476D1CE4E5B9
  bits = (bits ~ bits >> 27) * 0x94D049BB133111EB
  return ((bits ~ bits >> 31) >> 11) * 2.0 ^ -53
end

---@param low integer
---@param high integer included
---@return integer
function Random:integer(low, high)
  return low + math.floor(self:float() * (high - low + 1))
end

---@generic T
---@param list T[]
---@return T
function Random:pick(list)
  return list[self:integer(1, #list)]
end

return Random
