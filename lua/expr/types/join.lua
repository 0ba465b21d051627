-- The union of two types: what a conditional gives, or what a list of both holds.
local model = require "expr.types.model"

-- Larger lists and records are not merged, so that each node of a tree costs a bounded time.
local LARGEST_MERGED = 300

local join

---A field that only one of two records has may be missing, which an optional path reads as null.
---@param a expr.RecordType
---@param b expr.RecordType
---@return expr.RecordType joined `a` itself where `b` adds nothing
local function join_records(a, b)
  local rest = a.rest and b.rest and join(a.rest, b.rest) or a.rest or b.rest
  local fields, grew = {}, rest ~= a.rest
  for _, side in ipairs { a, b } do
    for key in pairs(side.fields) do
      if not fields[key] then
        local left = a.fields[key] or join(a.rest or model.NEVER, model.NULL)
        fields[key] = join(left, b.fields[key] or join(b.rest or model.NEVER, model.NULL))
        grew = grew or fields[key] ~= a.fields[key]
      end
    end
  end
  return grew and { fields = fields, rest = rest } or a
end

---@param a expr.Type
---@param b expr.Type
---@return expr.Type
local function join_members(a, b)
  local joined = {}
  for _, kind in ipairs(model.KINDS) do
    joined[kind] = a[kind] or b[kind]
  end
  if a.list and b.list then
    joined.list = join(a.list, b.list)
  end
  if a.record and b.record and a.record ~= b.record then
    joined.record = join_records(a.record, b.record)
  end
  if joined.record and model.is_empty(joined) then -- as in `settings ?? {}`
    joined.list, joined.record = nil, join_records(joined.record, { fields = {} })
  end
  if a["function"] and b["function"] and a["function"] ~= b["function"] then
    joined["function"] = true
  end
  return joined
end

---@param a expr.Type
---@param b expr.Type
---@return expr.Type joined `a` itself where `b` adds nothing
function join(a, b)
  if a == b or a.trusted or model.is_never(b) then
    return a
  elseif b.trusted or model.is_never(a) then
    return b
  end
  local merges = (a.list or a.record)
    and (b.list or b.record)
    and (a.list ~= b.list or a.record ~= b.record)
  local size = (a.size or 0) + (b.size or 0)
  if a == model.UNKNOWN or b == model.UNKNOWN or merges and size > LARGEST_MERGED then
    return model.UNKNOWN
  end
  local joined = join_members(a, b)
  for _, kind in ipairs(model.KINDS) do
    if joined[kind] ~= a[kind] then
      joined.size = merges and model.size(joined) or math.max(a.size or 0, b.size or 0)
      return joined
    end
  end
  return a
end

return join
