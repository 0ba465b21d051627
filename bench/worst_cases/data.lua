-- The host's side of the worst cases: variables, each built only for an input that names it.
local expr = require "expr"
local list_of = require "bench.workloads.list_of"

local SMALL, LARGE = 1000, 1000000

-- In no order of memory, so that each element misses the cache.
local function shuffled(elements)
  for position = #elements, 2, -1 do
    local other = math.random(position)
    elements[position], elements[other] = elements[other], elements[position]
  end
  return elements
end

local function record(size, key)
  local result = {}
  for number = 1, size do
    result[key(number)] = number
  end
  return result
end

-- Lua keeps the room of keys that are removed, and `next` walks through it. One in 16 stays.
local function emptied(size, key)
  local result = record(size, key)
  for number = 1, size do
    result[key(number)] = number % 16 == 0 and number or nil
  end
  return result
end

local function proxy(metatable)
  return setmetatable({}, metatable)
end

local function constant(value)
  return function()
    return value
  end
end

local function word(number)
  return "w" .. number
end

local function random_integer()
  return math.random(1 << 62)
end

-- stylua: ignore
local MAKERS = {
  ticks = function() return list_of(10000, math.abs) end,
  integers = function() return list_of(SMALL, random_integer) end,
  floats = function() return list_of(SMALL, function() return math.random() end) end,
  tiny_floats = function() return list_of(SMALL, function(n) return n * 1.2345e-311 end) end,
  close_floats = function() return list_of(SMALL, function(n) return 1 + n * 2 ^ -52 end) end,
  mixed = function() return list_of(SMALL, function(n) return n % 2 == 0 and 7 or 7.0 end) end,
  words = function() return shuffled(list_of(SMALL, word)) end,
  flags = function() return list_of(SMALL, constant(true)) end,
  empties = function() return list_of(SMALL, constant {}) end,
  pairs_of = function() return list_of(SMALL, function(n) return { n, { a = n } } end) end,
  objects = function() return list_of(SMALL, function() return proxy { __eq = rawequal } end) end,
  fields = function() return record(SMALL, word) end,
  long_keys = function() return record(20, function(n) return ("k"):rep(SMALL) .. n end) end,
  column = function() return expr.column(SMALL) end,
  proxy_list = function() return proxy { __len = constant(SMALL), __index = constant(1) } end,
  proxy_record = function()
    local fields = record(SMALL, word)
    return proxy { __index = fields, __pairs = function() return next, fields end }
  end,

  letters = function() return ("a"):rep(10 * SMALL) end,
  coin_tosses = function()
    return table.concat(list_of(100 * SMALL, function() return math.random(0, 1) end))
  end,
  scripts = function()
    local samples = { "a", "é", "Σ", "ΐ", "語", "𐐀", " ", "\1" }
    return table.concat(list_of(30 * SMALL, function() return samples[math.random(#samples)] end))
  end,
  sigmas = function() return ("Σ"):rep(SMALL) end,
  spaces = function() return ("\u{3000}"):rep(SMALL) .. "1" end,
  stray_bytes = function() return ("\x80"):rep(10 * SMALL) end,
  long_numeral = function() return "2." .. ("4703282292"):rep(77) .. "e-308" end,
  misspelt = function()
    return ("let aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa = 1;"):rep(100) .. ("a"):rep(30) .. "b"
  end,
  nesting = function() return "attempt(nesting) and [" .. ("[],"):rep(190000) .. "]" end,
  similar = function() return record(SMALL, function(n) return ("é"):rep(35) .. n end) end,

  many_integers = function() return list_of(LARGE, random_integer) end,
  many_floats = function() return list_of(LARGE, function() return math.random() end) end,
  many_words = function() return shuffled(list_of(LARGE, word)) end,
  many_records = function() return shuffled(list_of(LARGE, function(n) return { a = n } end)) end,
  many_lists = function() return shuffled(list_of(LARGE, function(n) return { n } end)) end,
  many_fields = function() return record(LARGE, word) end,
  maze = function()
    local order, next_of = shuffled(list_of(8 * LARGE, math.abs)), list_of(8 * LARGE, math.abs)
    for position, room in ipairs(order) do
      next_of[room] = order[position % #order + 1]
    end
    return next_of
  end,
  linked = function()
    local links = shuffled(list_of(LARGE, function() return { a = false } end))
    for position, link in ipairs(links) do
      link.a = links[position % LARGE + 1]
    end
    return links[1]
  end,
  long_text = function() return ("a"):rep(16 * LARGE) end,
  cycle = function()
    local cycle = {}
    cycle[1], cycle[2] = cycle, cycle
    return cycle
  end,
  endless_list = function()
    return proxy { __len = constant(math.maxinteger), __index = constant(1) }
  end,
  long_proxy = function() return proxy { __len = constant(4 * LARGE), __index = constant(1) } end,
  endless_record = function()
    return proxy { __pairs = constant(function(_, key) return (key or 1) + 1, 0 end) }
  end,
  inherited = function() return proxy { __index = proxy { __index = { a = 1 } } } end,
  far_border = function() return record(62, function(n) return 1 << (n - 1) end) end,
  emptied_record = function() return emptied(LARGE // 10, word) end,
  emptied_list = function() return emptied(LARGE, math.abs) end,
  colliding = function() return record(32, function(n) return 1 + n * 2 ^ -52 end) end,
}

local data = {}

---@param source string
---@return table env the variables that the source names, the same in every run
function data.env_for(source)
  local env = {}
  for name in source:gmatch("[%a_]+") do
    if MAKERS[name] and not env[name] then
      math.randomseed(1)
      env[name] = MAKERS[name]()
    end
  end
  return env
end

---@param limits expr.Limits
---@param env table for the evaluations that the host's functions start
---@return expr.Options
function data.options(limits, env)
  local functions = { host = constant(1), nested = expr.eval }
  local options = { limits = limits, functions = functions }
  function functions.same(value)
    return value
  end
  function functions.attempt(source)
    return expr.eval(source, env, options) ~= nil
  end
  return options
end

return data
