-- Turns the schemas that hosts write into types, and types back into schemas.
local expr = require "expr"
local model = require "expr.types.model"

local schema = {}

---@alias expr.Schema string|table

local NAMED = {
  number = model.NUMBER,
  string = model.STRING,
  boolean = model.BOOLEAN,
  null = model.NULL,
  any = model.ANY,
  list = model.list(model.ANY),
  record = model.record({}, model.ANY),
}

---@param path string
---@param problem string
local function refuse(path, problem)
  error(("bad schema%s: %s"):format(path ~= "" and " for " .. path or "", problem), 0)
end

---@param word string such as "number" or "string?"
---@param path string
---@return expr.Type
local function read_word(word, path)
  local name, mark = word:match "^(.-)(%??)$"
  local type = NAMED[name]
  if not type then
    refuse(path, ("%q is not number, string, boolean, null, list, record or any"):format(word))
  end
  if mark == "" or type.null then
    return type
  end
  return { [name] = type[name], size = type.size, null = { name = path } }
end

---@param source any
---@param path string where `source` stands, as in "user.tags[]"
---@param seen table<table, expr.Type> so that a schema may share parts, or contain itself
---@return expr.Type
local function read(source, path, seen)
  if type(source) == "string" then
    return read_word(source, path)
  elseif type(source) ~= "table" then
    refuse(path, ("a type's name or a table was expected, not a %s"):format(type(source)))
  elseif seen[source] then
    return seen[source]
  end
  local result = { size = math.huge, null = source["?"] and { name = path } or nil }
  seen[source] = result
  local fields, rest = {}, nil
  for key, part in pairs(source) do
    if key == 1 then
      result.list = read(part, path .. "[]", seen)
    elseif key ~= "?" and (type(key) ~= "string" or source[1] ~= nil) then
      refuse(path, "a list has one type for its elements, and a record has only named fields")
    elseif key == "*" then
      rest = read(part, path .. "[]", seen)
    elseif key ~= "?" then
      fields[key] = read(part, path == "" and key or path .. "." .. key, seen)
    end
  end
  result.record = not result.list and { fields = fields, rest = rest } or nil
  result.size = model.size(result)
  return result
end

---The host's variables, as a record. A malformed schema is the host's bug, and raises.
---@param source? table
---@return expr.RecordType
function schema.read(source)
  if source == nil then
    return model.ANY.record
  end
  if type(source) ~= "table" or source[1] ~= nil then
    refuse("", "a table of the variables' types, by name, was expected")
  end
  return read(source, "", {}).record
end

---@param type expr.Type
---@param depth integer
---@param seen table<expr.Type, expr.Schema>
---@return expr.Schema
local function write(type, depth, seen)
  local kinds = model.kinds(model.without(type, "null"))
  local fields = type.record and type.record.fields or {}
  if #kinds == 0 and type.null then
    return "null"
  elseif #kinds ~= 1 or type["function"] or depth > expr.limits.depth then
    return "any"
  elseif not (type.list or type.record) or fields["*"] or fields["?"] then
    return kinds[1] .. (type.null and "?" or "")
  elseif not seen[type] then
    local written = {}
    seen[type] = written
    written["?"] = type.null and true
    written[1] = type.list and write(type.list, depth + 1, seen)
    written["*"] = type.record and type.record.rest and write(type.record.rest, depth + 1, seen)
    for key, field in pairs(fields) do
      written[key] = write(field, depth + 1, seen)
    end
  end
  return seen[type]
end

---The schema of a type. A union other than with null has no schema but "any".
---@param type expr.Type
---@return expr.Schema
function schema.write(type)
  return write(type, 1, {})
end

return schema
