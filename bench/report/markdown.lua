-- A Markdown table, padded so that it also reads well in a terminal.

local markdown = {}

---@class bench.Column
---@field index integer
---@field width integer
---@field numeric boolean

---@param text string
---@return integer
local function width_of(text)
  return utf8.len(text) or #text
end

---The columns that hold anything.
---@param headings string[]
---@param rows string[][]
---@return bench.Column[]
local function measure_columns(headings, rows)
  local columns = {}
  for index, heading in ipairs(headings) do
    local width, numeric = 0, true
    for _, row in ipairs(rows) do
      local cell = row[index] or ""
      width = math.max(width, width_of(cell))
      numeric = numeric and (cell == "" or cell:find("^[%d.]+ ?%S*$") ~= nil)
    end
    if width > 0 then
      width = math.max(width, width_of(heading))
      columns[#columns + 1] = { index = index, width = width, numeric = numeric }
    end
  end
  return columns
end

---@param columns bench.Column[]
---@param row string[]
---@return string
local function format_row(columns, row)
  local cells = {}
  for i, column in ipairs(columns) do
    local cell = row[column.index] or ""
    local padding = (" "):rep(column.width - width_of(cell))
    cells[i] = column.numeric and padding .. cell or cell .. padding
  end
  return "| " .. table.concat(cells, " | ") .. " |"
end

---@param headings string[]
---@param rows string[][]
---@return string
function markdown.table(headings, rows)
  local columns, rule = measure_columns(headings, rows), {}
  for _, column in ipairs(columns) do
    rule[column.index] = ("-"):rep(column.width - 1) .. (column.numeric and ":" or "-")
  end
  local lines = { format_row(columns, headings), format_row(columns, rule) }
  for _, row in ipairs(rows) do
    lines[#lines + 1] = format_row(columns, row)
  end
  return table.concat(lines, "\n")
end

return markdown
