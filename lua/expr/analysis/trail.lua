-- Assignments that can be taken back, for what holds only inside one scope or one branch.

---@class expr.Trail
---@field private changes { owner: table, key: any, before: any }[]
local Trail = {}
Trail.__index = Trail

---@return expr.Trail
function Trail.new()
  return setmetatable({ changes = {} }, Trail)
end

---Does `owner[key] = value`.
---@param owner table
---@param key any
---@param value any
function Trail:set(owner, key, value)
  self.changes[#self.changes + 1] = { owner = owner, key = key, before = owner[key] }
  owner[key] = value
end

---@return integer mark for `undo`
function Trail:mark()
  return #self.changes
end

---Takes back every assignment made since `mark`.
---@param mark integer
function Trail:undo(mark)
  for _ = #self.changes, mark + 1, -1 do
    local change = table.remove(self.changes)
    change.owner[change.key] = change.before
  end
end

return Trail
