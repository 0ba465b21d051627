-- The targets as an SVG bar chart. The scale is logarithmic, so that half and twice look alike.

local figures = require "bench.report.figures"

local WIDTH, LEFT, RIGHT, TOP, ROW = 860, 370, 790, 76, 26
local INK, FAINT, GRID = "#1f2328", "#59636e", "#d8dee4"
local FASTER, SLOWER = "#4a90d9", "#e8984a"

---@param x number
---@param y number
---@param anchor "start"|"middle"|"end"
---@param colour string
---@param words string
---@return string
local function text(x, y, anchor, colour, words)
  local escaped = words:gsub("[`&<]", { ["`"] = "", ["&"] = "&amp;", ["<"] = "&lt;" })
  local element = '<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>'
  return element:format(x, y + 4.5, anchor, colour, escaped)
end

---@param x number
---@param y number
---@param width number
---@param height number
---@param colour string
---@return string
local function box(x, y, width, height, colour)
  local element = '<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>'
  return element:format(x, y, width, height, colour)
end

---@type fun(x: number, y: number): string
local function must_mark(x, y)
  return box(x - 1, y - 10, 2, 20, INK)
end

---@type fun(x: number, y: number): string
local function goal_mark(x, y)
  return ('<circle cx="%.1f" cy="%.1f" r="4" fill="white" stroke="%s"/>'):format(x, y, INK)
end

---@param lines bench.Line[]
---@return integer lowest the powers of two between which every ratio and target lies
---@return integer highest
local function find_range(lines)
  local low, high = 0.5, 2
  for _, line in ipairs(lines) do
    low = math.min(low, line.ratio or 1, line.row.must or 1)
    high = math.max(high, line.ratio or 1, line.row.goal or 1)
  end
  return math.floor(math.log(low, 2)), math.ceil(math.log(high, 2))
end

---@param line bench.Line
---@param y number
---@param place fun(ratio: number): number
---@return string
local function draw_row(line, y, place)
  local row, ratio = assert(line.row), line.ratio or 1
  local from, to = place(math.min(ratio, 1)), place(math.max(ratio, 1))
  return table.concat({
    text(12, y, "start", INK, row.work),
    text(LEFT - 14, y, "end", FAINT, row.rival),
    box(from, y - 7, to - from, 14, ratio >= 1 and FASTER or SLOWER),
    row.must and must_mark(place(row.must), y) or "",
    row.goal and goal_mark(place(row.goal), y) or "",
    text(WIDTH - 12, y, "end", INK, line.ratio and figures.ratio(ratio) or "skipped"),
  })
end

---@param lines bench.Line[]
---@return string
return function(lines)
  local lowest, highest = find_range(lines)
  local function place(ratio)
    return LEFT + (RIGHT - LEFT) * (math.log(ratio, 2) - lowest) / (highest - lowest)
  end
  local height = TOP + ROW * #lines
  local parts = {
    ('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"'):format(WIDTH, height),
    '  font-family="Helvetica, Arial, sans-serif" font-size="13">',
    box(0, 0, WIDTH, height, "white"),
    text(12, 20, "start", INK, "How many times faster expr is than each rival"),
    must_mark(RIGHT - 120, 20) .. text(RIGHT - 112, 20, "start", FAINT, "Must"),
    goal_mark(RIGHT - 44, 20) .. text(RIGHT - 34, 20, "start", FAINT, "Goal"),
    text(12, TOP - 26, "start", FAINT, "Work") .. text(LEFT - 14, TOP - 26, "end", FAINT, "Rival"),
  }
  for power = lowest, highest do
    local x = place(2 ^ power)
    parts[#parts + 1] = box(x - 0.5, TOP - 14, 1, ROW * #lines, power == 0 and FAINT or GRID)
      .. text(
        x,
        TOP - 26,
        power == lowest and "start" or "middle",
        FAINT,
        ("%gx"):format(2 ^ power)
      )
  end
  for i, line in ipairs(lines) do
    parts[#parts + 1] = draw_row(line, TOP + ROW * (i - 1), place)
  end
  return table.concat(parts, "\n") .. "\n</svg>\n"
end
