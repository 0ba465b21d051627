-- A small spreadsheet. `tree.variables` says which cells a formula reads, and each cell is
-- computed once those are known. Cells that never get their turn are waiting on a cycle.
local expr = require "expr"
local tree = require "expr.tree"

---@class Cell
---@field name string
---@field formula expr.Node
---@field inputs Cell[] the cells that it reads
---@field readers Cell[] the cells that read it
---@field waiting integer how many of its inputs are not yet computed

---@param sources table<string, string>
---@return Cell[]? cells by name, so that errors come in a fixed order
---@return string? message
local function read_cells(sources)
  local cells, by_name = {}, {}
  for name in pairs(sources) do
    by_name[name] = { name = name, inputs = {}, readers = {}, waiting = 0 }
    table.insert(cells, by_name[name])
  end
  table.sort(cells, function(a, b)
    return a.name < b.name
  end)
  for _, cell in ipairs(cells) do
    local formula, message = expr.parse(sources[cell.name], { name = cell.name, positions = true })
    if not formula then
      return nil, message
    end
    cell.formula = formula
    for _, name in ipairs(assert(tree.variables(formula))) do
      if by_name[name] then -- any other name is a constant, or a typo for `eval` to report
        table.insert(cell.inputs, by_name[name])
        table.insert(by_name[name].readers, cell)
        cell.waiting = cell.waiting + 1
      end
    end
  end
  return cells
end

---@param cells Cell[]
---@return Cell?
local function first_waiting(cells)
  for _, cell in ipairs(cells) do
    if cell.waiting > 0 then
      return cell
    end
  end
end

---Every waiting cell has a waiting input, so following those must come round in a circle.
---@param cell Cell
---@return string
local function describe_cycle(cell)
  local trail, place = {}, {}
  while not place[cell] do
    table.insert(trail, cell.name)
    place[cell] = #trail
    cell = assert(first_waiting(cell.inputs))
  end
  return "circular reference: " .. table.concat(trail, " -> ", place[cell]) .. " -> " .. cell.name
end

---@param sources table<string, string> each cell's formula
---@return table<string, any>? values, string? message
local function calculate(sources)
  local cells, message = read_cells(sources)
  if not cells then
    return nil, message
  end
  local ready, values = {}, {}
  for _, cell in ipairs(cells) do
    ready[#ready + 1] = cell.waiting == 0 and cell or nil
  end
  for _, cell in ipairs(ready) do -- the list grows as we go
    local value, failure = expr.eval(cell.formula, values, { name = cell.name })
    if failure then
      return nil, failure
    end
    values[cell.name] = value == nil and expr.null or value
    for _, reader in ipairs(cell.readers) do
      reader.waiting = reader.waiting - 1
      ready[#ready + 1] = reader.waiting == 0 and reader or nil
    end
  end
  local stuck = first_waiting(cells)
  if stuck then
    return nil, describe_cycle(stuck)
  end
  return values
end

if not ... then -- run as a script
  print(expr.inspect(assert(calculate { A1 = "B1 + B2", B1 = "40", B2 = "B1 * 0.25" })))
  print(select(2, calculate { A1 = "B1 + 1", B1 = "C1 * 2", C1 = "B1 - 1" }))
end

return calculate
