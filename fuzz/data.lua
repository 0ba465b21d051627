-- The host's variables: rows of values of many sorts, chosen by `math.random`.
local expr = require "expr"

local data = {}

local random = math.random

local ROWS = 10

---@generic T
---@param list T[]
---@return T
local function pick(list)
  return list[random(#list)]
end

-- The kernels hold integers as floats, and trust them up to 2^44 and 2^53. The others are square
-- roots of those, and the end of the integers.
local EDGE_BITS = { 22, 26, 27, 31, 32, 43, 44, 52, 53, 62, 63 }
local EDGE_FLOATS = { 0.0, 0.5, 1.0, 2.0, 0.1, 5e-324, 1e-200, 1e154, 1.7e308, 1 / 0, 0 / 0 }
local STRINGS = { "", "a", "abc", "a,b", " 12 ", "1e3", "É*ß?", "\0", "\xff", ("long"):rep(20) }

local function sign()
  return random(0, 1) * 2 - 1
end

local function small_integer()
  return random(4) == 1 and 0 or random(-3, 4)
end

local function small_float()
  return sign() * (random(0, 12) / pick { 1, 2, 10 })
end

local function edge_integer()
  return sign() * ((1 << pick(EDGE_BITS)) + random(-2, 2))
end

local function edge_float()
  return random(3) == 1 and edge_integer() + 0.0 or sign() * pick(EDGE_FLOATS)
end

---@param ... fun(): any
---@return fun(): any
local function mixture(...)
  local sorts = { ... }
  return function()
    return pick(sorts)()
  end
end

---@param ... any
---@return fun(): any
local function one_of(...)
  local values = table.pack(...)
  return function()
    return values[random(values.n)]
  end
end

local small_number = mixture(small_integer, small_float)
local number = mixture(small_integer, small_float, edge_integer, edge_float)
local boolean = one_of(true, false)
local text = one_of(table.unpack(STRINGS))
local oddity = one_of(nil, expr.null, print, io.stdout, expr.column { 1.5, -0.0, 3 })
local anything ---@type fun(): any

local function list()
  local items, item = {}, pick { small_integer, number, text, anything }
  for i = 1, random(0, 3) do
    items[i] = item()
  end
  return items
end

local function record()
  local fields = { x = number(), s = text(), a = anything() }
  fields.r = random(4) == 1 and fields or nil
  return fields
end

local function proxy()
  local behind = random(2) == 1 and list() or record()
  return setmetatable({}, {
    __index = random(8) == 1 and error or behind,
    __len = behind[1] and one_of(random(8) == 1 and -1 or #behind) or nil,
    __pairs = function()
      return next, behind
    end,
  })
end

anything = mixture(number, number, boolean, text, oddity, list, record, proxy)

-- A record with all that program.lua reads, which is also its own first row.
local function document()
  local numbers = { small_number(), small_number(), small_number() }
  local fields = { x = small_number(), text = text(), list = numbers }
  fields.inner = { x = small_number(), list = { small_number(), small_number() } }
  fields.rows = { fields, setmetatable({}, { __index = fields }) }
  return fields
end

-- These names have a sort of their own, so that an expression can count on it.
local SORT_BY_NAME =
  { p = boolean, q = boolean, s = text, l = list, r = record, o = proxy, d = document }

-- Each input takes the sorts of its other variables from one of these.
local CLIMATES = {
  { small_float },
  { small_integer },
  { small_integer, small_float, small_number },
  { small_number, mixture(small_integer, edge_integer), mixture(small_float, edge_float) },
  { number },
  { number, mixture(number, number, number, anything) },
  { anything, list, text, record, small_integer },
}

---Rows of variables. A constant's name is in all of the rows or in none, since a gap in a column
---and a `nil` argument mean a missing name, where a gap in an env means the constant.
---@param free_names string[]
---@return table[] rows, string[] names those that the rows define
function data.rows(free_names)
  local rows, names, climate = {}, {}, pick(CLIMATES)
  for i = 1, ROWS do
    rows[i] = {}
  end
  for _, name in ipairs(free_names) do
    local sort = expr.constants[name] and number or SORT_BY_NAME[name] or pick(climate)
    if not expr.constants[name] or random(4) == 1 then
      names[#names + 1] = name
      sort = random(6) == 1 and one_of((sort())) or sort
      for _, row in ipairs(rows) do
        row[name] = sort()
      end
    end
  end
  return rows, names
end

return data
