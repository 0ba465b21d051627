-- Texts that never repeat, for the rows that time reading: neither a cache nor the processor's
-- branch predictor may have seen one before.

local Random = require "bench.workloads.random"
local dialects = require "bench.workloads.dialects"
local generator = require "bench.workloads.generator"
local inputs = require "bench.workloads.inputs"
local mix = require "bench.workloads.mix"

local fresh_texts = {}

---@class bench.TextStream
---@field part string
---@field env table<string, number>
---@field count integer the texts in one sample
---@field next fun(): string, string gives a new text for expr, and the same as a chunk of Lua

---One text is read too quickly to time, so each part is timed in bands of formulas of like size.
local BANDS = 3

---@param settings bench.Settings
---@param name string of the part
---@param band integer
---@param seen table<string, boolean>
---@return bench.TextStream
local function generated(settings, name, band, seen)
  local part, random = mix.PARTS[name], Random.new(settings.seed, name .. band)
  local width = (part.most - part.fewest) / BANDS
  local fewest = math.floor(part.fewest + (band - 1) * width + 0.5)
  local most = math.floor(part.fewest + band * width + 0.5)
  return {
    part = name,
    env = inputs.first_row("float", generator.VARIABLES),
    count = settings.effort.operators // (most + 2),
    next = function()
      local text
      repeat
        text = dialects.spell(part.grow(random, random:integer(fewest, most)), dialects.expr)
      until not seen[text]
      seen[text] = true
      return text, "return " .. text
    end,
  }
end

---The user's formula is made new each time by a numbered comment.
---@param formula bench.Formula
---@param count integer
---@return bench.TextStream
local function numbered(formula, count)
  local serial = 0
  return {
    part = formula.part,
    env = inputs.first_row("float", formula.variables),
    count = count,
    next = function()
      serial = serial + 1
      return formula.text .. " # " .. serial, "return " .. formula.text .. " --" .. serial
    end,
  }
end

---@param settings bench.Settings
---@return bench.TextStream[]
function fresh_texts.streams(settings)
  local streams, seen = {}, {}
  if settings.formulas then
    for i, formula in ipairs(mix.formulas(settings, mix.ALL, "float")) do
      streams[i] = numbered(formula, settings.effort.operators // 10)
    end
    return streams
  end
  for _, name in ipairs(mix.ALL) do
    for band = 1, BANDS do
      streams[#streams + 1] = generated(settings, name, band, seen)
    end
  end
  return streams
end

return fresh_texts
