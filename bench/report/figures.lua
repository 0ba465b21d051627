-- Measurements as text, to three significant digits.

local figures = {}

---@param value number
---@return string
local function digits(value)
  local decimals = value >= 99.95 and 0 or value >= 9.995 and 1 or 2
  return ("%." .. decimals .. "f"):format(value)
end

---@param value number
---@param step number
---@param units string[] each `step` times the one before
---@return string
local function in_units(value, step, units)
  local unit = 1
  while value >= step and unit < #units do
    value, unit = value / step, unit + 1
  end
  return digits(value) .. " " .. units[unit]
end

---@param seconds number
---@return string
function figures.time(seconds)
  return in_units(seconds * 1e9, 1000, { "ns", "µs", "ms", "s" })
end

---@param bytes number
---@return string
function figures.bytes(bytes)
  return bytes == 0 and "0 B" or in_units(bytes, 1024, { "B", "KiB", "MiB" })
end

---@param ratio number
---@return string
function figures.ratio(ratio)
  return digits(ratio) .. "x"
end

---@param count integer
---@return string # with commas between the thousands
function figures.count(count)
  return (tostring(count):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

return figures
