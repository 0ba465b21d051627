-- What a condition tells about the names and paths that it tests, so that `nick` is a string on
-- the right of `nick != null and len(nick) > 0`.
local join = require "expr.types.join"
local model = require "expr.types.model"

local guards = {}

---A variable, a binding or a fixed field of one. It has the same value wherever it is read.
---@class expr.Slot
---@field type? expr.Type of a binding
---@field narrowed? expr.Type while a test of it holds
---@field fields? table<any, expr.Slot>

---@alias expr.Facts { slot: expr.Slot, type: expr.Type }[]

---What a node offers to a condition around it, besides its type.
---@class expr.Clue
---@field slot? expr.Slot the node reads this
---@field type? expr.Type and found this in it
---@field earlier? expr.Clue for the path before its last step
---@field type_of? expr.Clue the node is `type()` of such a node
---@field if_true? expr.Facts
---@field if_false? expr.Facts
---@field afterwards? expr.Facts for an `if` whose other branch returns

---The slot of one field of `slot`.
---@param slot expr.Slot
---@param key any
---@return expr.Slot
function guards.field(slot, key)
  slot.fields = slot.fields or {}
  slot.fields[key] = slot.fields[key] or {}
  return slot.fields[key]
end

---@param slot expr.Slot
---@param declared expr.Type
---@param earlier? expr.Clue
---@return expr.Type, expr.Clue
function guards.read(slot, declared, earlier)
  local type = slot.narrowed or declared
  return type, { slot = slot, type = type, earlier = earlier }
end

---Where a path is not null, no part of it is.
---@param clue? expr.Clue
---@return expr.Facts
function guards.not_null(clue)
  local facts = {}
  while clue and clue.slot do
    facts[#facts + 1] = { slot = clue.slot, type = model.without(clue.type, "null") }
    clue = clue.earlier
  end
  return facts
end

---`type()` calls an empty record a list.
---@param type expr.Type
---@return expr.Type part EMPTY, or NEVER where no record of that type is empty
local function empty_record(type)
  for _, field in pairs(type.record and type.record.fields or {}) do
    if not field.null then
      return model.NEVER
    end
  end
  return type.record and model.EMPTY or model.NEVER
end

---The test that a slot holds a value of one kind.
---@param clue expr.Clue
---@param kind string
---@return expr.Clue
local function is_kind(clue, kind)
  local type = clue.type --[[@as expr.Type]]
  local yes, no = model.only(type, kind), model.without(type, kind)
  if kind == "list" then
    yes = join(yes, empty_record(type))
  elseif kind == "record" then
    no = join(no, empty_record(type))
  end
  return {
    if_true = { { slot = clue.slot, type = yes } },
    if_false = kind == "null" and guards.not_null(clue) or { { slot = clue.slot, type = no } },
  }
end

local IS_KIND = {}
for _, kind in ipairs(model.KINDS) do
  IS_KIND[kind] = true
end

---What `a == other` tells about `a`.
---@param clue? expr.Clue of `a`
---@param other expr.Node
---@param other_type expr.Type
---@return expr.Clue?
function guards.equality(clue, other, other_type)
  if clue and clue.type_of and other.kind == "string" and IS_KIND[other.value] then
    return is_kind(clue.type_of, other.value)
  elseif clue and clue.slot and other.kind == "null" then
    return is_kind(clue, "null")
  end
  return clue and clue.slot and not other_type.null and { if_true = guards.not_null(clue) } or nil
end

---What holds where a node, used as a condition, is true or is false.
---@param clue? expr.Clue
---@param truth boolean
---@return expr.Facts
function guards.facts(clue, truth)
  if truth then
    return clue and clue.if_true or guards.not_null(clue)
  end
  return clue and clue.if_false or {}
end

---@param clue? expr.Clue
---@return expr.Clue
function guards.negate(clue)
  return { if_true = guards.facts(clue, false), if_false = guards.facts(clue, true) }
end

return guards
