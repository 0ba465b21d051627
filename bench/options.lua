-- The command line.

local options = {}

-- The published figures use this seed, so tune with any other.
local REPORTING_SEED = 7919

---@class bench.Effort
---@field sample number seconds that one timed sample should last
---@field repeats integer samples of each side, of which the best counts
---@field least_repeats integer the samples taken even where a row is over its budget
---@field budget number seconds for one row
---@field formulas integer formulas in each part of the mix
---@field operators integer operators in one sample of fresh texts

---@type table<string, bench.Effort>
local EFFORTS = {
  full = {
    sample = 0.0015,
    repeats = 7,
    least_repeats = 2,
    budget = 2,
    formulas = 20,
    operators = 12000,
  },
  quick = {
    sample = 0.0005,
    repeats = 3,
    least_repeats = 1,
    budget = 0.3,
    formulas = 5,
    operators = 1500,
  },
}

---@class bench.Settings
---@field seed integer
---@field effort bench.Effort
---@field only string[] patterns
---@field command string the command line, to be shown beside the figures
---@field quick? boolean
---@field detail? boolean
---@field write? boolean
---@field help? boolean
---@field file? string
---@field formulas? bench.Formula[] the file's

local USAGE = [[
Usage: lua5.4 bench/run.lua [OPTIONS] [FILE]

  FILE            formulas, one a line, in place of the generated ones
  --only PATTERN  the rows whose SECTION/ROW matches a Lua pattern; commas part several
  --seed N        the generator's seed (default %d, which is for reports: tune with another)
  --quick         fewer formulas and repeats; the largest rows run only where --only names them
  --detail        the parts of each row apart, such as short, long and functions
  --write         put the figures into docs/performance.md and docs/performance.svg

Sections:
]]

local FLAGS = { quick = true, detail = true, write = true, help = true }

---@param sections bench.Section[]
---@return string
function options.usage(sections)
  local lines = { USAGE:format(REPORTING_SEED) }
  for _, section in ipairs(sections) do
    lines[#lines + 1] = ("  %-14s  %s\n"):format(section.name, section.title)
  end
  return table.concat(lines)
end

---@param arguments string[]
---@return bench.Settings?
---@return string? problem
function options.parse(arguments)
  local command = table.concat({ "lua5.4 bench/run.lua", table.unpack(arguments) }, " ")
  local settings = { seed = REPORTING_SEED, only = {}, command = command }
  local queue = { table.unpack(arguments) }
  while #queue > 0 do
    local argument = table.remove(queue, 1)
    if argument == "--seed" then
      local seed = math.tointeger(tonumber(table.remove(queue, 1) or "") or 0.5)
      if not seed then
        return nil, "--seed needs a whole number"
      end
      settings.seed = seed
    elseif argument == "--only" then
      if #queue == 0 then
        return nil, "--only needs a pattern"
      end
      for pattern in table.remove(queue, 1):gmatch("[^,]+") do
        if not pcall(string.find, pattern, pattern) then
          return nil, pattern .. " is no Lua pattern"
        end
        settings.only[#settings.only + 1] = pattern
      end
    elseif FLAGS[argument:match("^%-%-(.*)")] then
      settings[argument:sub(3)] = true
    elseif argument:find("^%-") then
      return nil, ("unknown option %s; --help lists the options"):format(argument)
    elseif settings.file then
      return nil, ("one file of formulas is read, so %s is one too many"):format(argument)
    else
      settings.file = argument
    end
  end
  if settings.write and (settings.quick or settings.file or #settings.only > 0) then
    return nil, "--write needs the whole run: leave out --quick, --only and the file"
  end
  settings.effort = settings.quick and EFFORTS.quick or EFFORTS.full
  return settings
end

---Without `--only`, a file of formulas chooses the first section, which is made of formulas.
---@param settings bench.Settings
---@param section bench.Section
---@param row bench.Row
---@return boolean
function options.selects(settings, section, row)
  for _, pattern in ipairs(settings.only) do
    if (section.name .. "/" .. row.name):find(pattern) then
      return true
    end
  end
  if #settings.only > 0 or (settings.quick and row.large) then
    return false
  end
  return not settings.file or section.name == "targets"
end

return options
