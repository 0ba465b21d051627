-- Lists, strings and records of any size, for the built-ins.

local Random = require "bench.workloads.random"
local list_of = require "bench.workloads.list_of"

local WORDS = { "alpha", "Beta", "gamma", "delta", "Epsilon", "zeta", "eta", "theta" }
local ACCENTED = { "café", "naïve", "Größe", "данные", "東京", "plain" }

---@param random bench.Random
---@param size integer characters
---@param words string[]
---@return string # words and spaces, ending in "needle"
local function prose(random, size, words)
  local text = table.concat(
    list_of(size // 3, function()
      return random:pick(words)
    end),
    " "
  )
  return text:sub(1, utf8.offset(text, size - 5) - 1) .. "needle"
end

---@type table<string, fun(random: bench.Random, size: integer): any>
local MAKERS = {
  size = function(_, size)
    return size
  end,
  numbers = function(random, size)
    return list_of(size, function(i)
      return i < size and random:integer(1, size) or 0 -- searches for 0 go to the end
    end)
  end,
  nested = function(random, size)
    return list_of(size // 10, function()
      return list_of(10, function()
        return random:integer(1, size)
      end)
    end)
  end,
  words = function(random, size)
    return list_of(size, function()
      return random:pick(WORDS) .. random:integer(1, size)
    end)
  end,
  record = function(_, size)
    local record = {}
    for i = 1, size do
      record["key" .. i] = i
    end
    return record
  end,
  ascii = function(random, size)
    return prose(random, size, WORDS)
  end,
  accented = function(random, size)
    return prose(random, size, ACCENTED)
  end,
  padded = function(random, size)
    return "  " .. prose(random, size - 4, WORDS) .. "  "
  end,
}

-- Only the latest kind is kept, so that the large ones do not pile up.
local latest = {}

---@param kind string
---@param size integer elements, or characters
---@return any
return function(kind, size)
  if latest.kind ~= kind then
    latest = { kind = kind }
  end
  latest[size] = latest[size] or MAKERS[kind](Random.new(0, kind), size)
  return latest[size]
end
