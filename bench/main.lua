-- Runs the chosen rows of each section, and prints a table for each.

local comparison = require "bench.comparison"
local formula_file = require "bench.workloads.formula_file"
local markdown = require "bench.report.markdown"
local options = require "bench.options"
local page = require "bench.report.page"
local sections = require "bench.sections"

---@class bench.Row
---@field name string
---@field work? string what expr does
---@field rival? string what it is measured against
---@field must? number the lowest acceptable ratio
---@field goal? number
---@field large? boolean too slow for `--quick`
---@field external? boolean needs a compiler or another process
---@field missing? fun(): string? why the rival cannot run on this machine
---@field cases? fun(settings: bench.Settings): bench.Case[]

---@class bench.Line
---@field cells string[] one for each heading
---@field ratio? number the rival's time divided by ours
---@field parts? bench.Line[] the lines that `--detail` adds
---@field row? bench.Row
---@field failed? boolean

---@class bench.Section
---@field name string
---@field title string
---@field rows bench.Row[]
---@field worst_first? boolean
---@field headings? string[] with `measure`, for a section that is no comparison with a rival
---@field measure? fun(row: any, settings: bench.Settings): bench.Line

---@param section bench.Section
---@param row bench.Row
---@param settings bench.Settings
---@return bench.Line
local function run_row(section, row, settings)
  local id = section.name .. "/" .. row.name
  local ok, line = pcall(section.measure or comparison.measure, row, settings)
  if not ok then
    io.stderr:write(id, " failed: ", tostring(line), "\n")
    line = { cells = { "FAILED" }, failed = true }
  end
  line.row = row
  return line
end

---@param section bench.Section
---@param settings bench.Settings
---@return bench.Line[]
local function run_section(section, settings)
  local lines = {}
  for _, row in ipairs(section.rows) do
    if options.selects(settings, section, row) then
      lines[#lines + 1] = run_row(section, row, settings)
    end
  end
  if section.worst_first then
    table.sort(lines, function(a, b)
      return (a.ratio or 0) < (b.ratio or 0)
    end)
  end
  return lines
end

---@param section bench.Section
---@param lines bench.Line[]
---@param detail boolean
---@return string
local function tabulate(section, lines, detail)
  local rows = {}
  for _, line in ipairs(lines) do
    rows[#rows + 1] = { line.row.name, table.unpack(line.cells) }
    for _, part in ipairs(detail and line.parts or {}) do
      rows[#rows + 1] = { "", table.unpack(part.cells) }
    end
  end
  return markdown.table({ "Row", table.unpack(section.headings or comparison.headings) }, rows)
end

---@param message string?
---@return integer status
local function refuse(message)
  io.stderr:write("bench: ", message, "\n")
  return 2
end

---@param arguments string[]
---@return integer status 1 where a row failed, 2 for wrong usage; a slow row is no failure
return function(arguments)
  local settings, problem = options.parse(arguments)
  if not settings then
    return refuse(problem)
  elseif settings.help then
    io.write(options.usage(sections))
    return 0
  elseif settings.file then
    settings.formulas, problem = formula_file.read(settings.file)
    if not settings.formulas then
      return refuse(problem)
    end
  end

  local tables, results, failed = {}, {}, false
  for _, section in ipairs(sections) do
    local lines = run_section(section, settings)
    if #lines > 0 then
      tables[section.name], results[section.name] = tabulate(section, lines, settings.detail), lines
      io.write(("%s: %s\n\n%s\n\n"):format(section.name, section.title, tables[section.name]))
      io.flush()
    end
    for _, line in ipairs(lines) do
      failed = failed or line.failed == true
    end
  end

  if not next(results) then
    return refuse("no row matches; --help lists the sections")
  elseif settings.write and failed then
    io.stderr:write("bench: a row failed, so nothing was written\n")
  elseif settings.write then
    page.write(tables, results, settings)
  end
  return failed and 1 or 0
end
