-- Each function of the Lua modules on a small and a huge tree. The time for a node should hold.

local figures = require "bench.report.figures"
local shapes = require "bench.workloads.shapes"
local timing = require "bench.timing"

local SCHEMA = { x = "number", y = "number" }
local REPLACEMENTS = { x = { kind = "name", name = "z" } }

---@param _ expr.Node
---@param counts integer[]
---@return integer
local function count_nodes(_, counts)
  return 1 + (counts[1] or 0) + (counts[2] or 0)
end

---@param name string such as "tree.fold", or "explain"
---@return function
local function find_function(name)
  local module, field = name:match("^(%a+)%.?(%a*)$")
  local loaded = require("expr." .. module)
  return field == "" and loaded or loaded[field]
end

---@param row { name: string, argument: any, against_itself: boolean? }
---@param shape "flat"|"bushy"
---@param nodes integer
---@param effort bench.Effort
---@return string
local function time_for_a_node(row, shape, nodes, effort)
  local tree = shapes.tree(shape, nodes)
  local argument = row.against_itself and shapes.tree(shape, nodes) or row.argument
  local f, refused = find_function(row.name), false
  local work = timing.calls(function()
    local value, message, detail = f(tree, argument)
    -- A drawing of a deep tree grows with the square of its depth, and is refused.
    refused = detail ~= nil and detail.code == "limit"
    return refused or value, message
  end)
  local seconds = timing.best({ { ours = work, units = nodes } }, effort)[1].ours
  return refused and "limit" or figures.time(seconds)
end

---@type bench.Section
return {
  name = "modules",
  title = "The Lua modules: time for each node",
  headings = { "Flat, 20", "Flat, 180,000", "Bushy, 20", "Bushy, 180,000" },
  measure = function(row, settings)
    local cells, effort = {}, timing.brief(settings.effort)
    for _, shape in ipairs { "flat", "bushy" } do
      cells[#cells + 1] = time_for_a_node(row, shape, 20, effort)
      cells[#cells + 1] = settings.quick and "" or time_for_a_node(row, shape, 180000, effort)
    end
    return { cells = cells }
  end,
  rows = {
    { name = "tree.fold", argument = count_nodes },
    { name = "tree.transform", argument = function() end },
    { name = "tree.equal", against_itself = true },
    { name = "tree.variables" },
    { name = "tree.functions" },
    { name = "tree.paths" },
    { name = "tree.substitute", argument = REPLACEMENTS },
    { name = "render.source" },
    { name = "render.dump" },
    { name = "render.draw" },
    { name = "render.dot" },
    { name = "algebra.simplify" },
    { name = "algebra.derive", argument = "x" },
    { name = "types.check", argument = SCHEMA },
    { name = "explain", argument = shapes.ENV },
  },
}
