-- What the checker knows of a value. A type is the set of kinds that the value may have, so a union
-- has several members, and the type of what never gives a value, such as a `return`, has none.

---@class expr.Type
---@field number? true
---@field string? true
---@field boolean? true
---@field null? true|expr.Optional
---@field list? expr.Type of the elements
---@field record? expr.RecordType
---@field function? true|expr.Closure
---@field trusted? true the schema says "any" or nothing, so every use is taken to be right
---@field size? number of a list or record type, counting all that it holds

---@class expr.RecordType
---@field fields table<string, expr.Type>
---@field rest? expr.Type of any other key
---@field values? expr.Type of all its values, once that has been asked for

---The null of one `?` in the schema. Using it as a value is a fault, unless the rule tests it.
---@class expr.Optional
---@field name string of the variable or field
---@field is_tested? boolean

local model = {}

model.KINDS = { "number", "string", "boolean", "list", "record", "function", "null" }

model.NEVER = {}
model.NUMBER = { number = true }
model.STRING = { string = true }
model.BOOLEAN = { boolean = true }
model.NULL = { null = true }

---@param trusted? true
---@return expr.Type
local function every_kind(trusted)
  local type = { number = true, string = true, boolean = true, null = true, ["function"] = true }
  type.list, type.record, type.trusted = type, { fields = {}, rest = type }, trusted
  return type
end

model.ANY = every_kind(true)

---Where the checker has lost track. Unlike ANY, using it makes the result "any".
model.UNKNOWN = every_kind()

---Works out the `size` of a type from those of its parts.
---@param type expr.Type
---@return number
function model.size(type)
  local size = 1.0 + (type.list and type.list.size or 0)
  if type.record then
    size = size + (type.record.rest and type.record.rest.size or 0)
    for _, field in pairs(type.record.fields) do
      size = size + (field.size or 1)
    end
  end
  return size
end

---@param element expr.Type
---@return expr.Type
function model.list(element)
  return { list = element, size = model.size { list = element } }
end

---@param fields table<string, expr.Type>
---@param rest? expr.Type
---@return expr.Type
function model.record(fields, rest)
  local record = { fields = fields, rest = rest }
  return { record = record, size = model.size { record = record } }
end

---`[]` and `{}`, which serve as a list and as a record.
model.EMPTY = model.list(model.NEVER)

---@param type expr.Type
---@return string[]
function model.kinds(type)
  local kinds = {}
  for _, kind in ipairs(model.KINDS) do
    kinds[#kinds + 1] = type[kind] and kind or nil
  end
  return kinds
end

---@param type expr.Type
---@return boolean
function model.is_never(type)
  return not (type.number or type.string or type.boolean or type.null)
    and not (type.list or type.record or type["function"])
end

---@param type expr.Type
---@return boolean
function model.is_empty(type)
  return type.list ~= nil and model.is_never(type.list)
end

---The part of `type` that is of one kind.
---@param type expr.Type
---@param kind string
---@return expr.Type
function model.only(type, kind)
  return { [kind] = type[kind], size = type.size }
end

---`type` without one kind.
---@param type expr.Type
---@param unwanted string
---@return expr.Type
function model.without(type, unwanted)
  if type.trusted or not type[unwanted] then
    return type
  end
  local rest = { size = type.size }
  for _, kind in ipairs(model.KINDS) do
    rest[kind] = kind ~= unwanted and type[kind] or nil
  end
  return rest
end

---The optional field whose null `type` may be, if the rule has not yet tested it.
---@param type expr.Type
---@return expr.Optional?
function model.untested(type)
  local null = type.null
  if not null or null == true or null.is_tested then
    return nil
  end
  return null --[[@as expr.Optional]]
end

---Notes that the rule allows for `type` being null. The checker cannot follow every test, as in
---`l.filter(x => x != null).sum()`, so from here on that null is no reason for an alarm.
---@param type expr.Type
function model.note_tested(type)
  local optional = model.untested(type)
  if optional then
    optional.is_tested = true
  end
end

---`type` in words, for messages: "a number or null", "a list of strings".
---@param type expr.Type
---@return string
function model.describe(type)
  if type.trusted or type == model.UNKNOWN or model.is_never(type) then
    return "a value"
  end
  local words = {}
  for i, kind in ipairs(model.kinds(type)) do
    local elements = kind == "list" and model.kinds(model.without(type.list, "null")) or {}
    local contents = #elements == 1 and (" of %ss"):format(elements[1]) or ""
    words[i] = kind == "null" and kind or "a " .. kind .. contents
  end
  return table.concat(words, " or ")
end

return model
