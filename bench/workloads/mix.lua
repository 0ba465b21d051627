-- The formulas that a row runs: the seeded mix, or those of the user's file.

local Random = require "bench.workloads.random"
local dialects = require "bench.workloads.dialects"
local expr = require "expr"
local generator = require "bench.workloads.generator"
local inputs = require "bench.workloads.inputs"

local mix = {}

---@class bench.Formula
---@field part string
---@field tree expr.Node
---@field text string
---@field variables string[] in order of appearance
---@field usable? table<bench.InputKind, boolean> whether it has values on those inputs, once known

---@type table<string, { grow: function, fewest: integer, most: integer }>
mix.PARTS = {
  short = { grow = generator.arithmetic, fewest = 1, most = 5 },
  long = { grow = generator.arithmetic, fewest = 8, most = 30 },
  functions = { grow = generator.functions, fewest = 6, most = 24 },
  conditionals = { grow = generator.conditional, fewest = 2, most = 14 },
}

mix.ALL = { "short", "long", "functions" }
mix.ARITHMETIC = { "short", "long" }

---@param tree expr.Node
---@return string[]
function mix.variables(tree)
  local names, seen = {}, {}
  dialects.visit(tree, function(node)
    if node.name and not seen[node.name] then
      names[#names + 1], seen[node.name] = node.name, true
    end
  end)
  return names
end

---Sizes are spread evenly over the part's range, so that seeds differ in shape and not in size.
---@param seed integer
---@param name string of the part
---@param count integer
---@return bench.Formula[]
function mix.generate(seed, name, count)
  local part, random, formulas = mix.PARTS[name], Random.new(seed, name), {}
  for i = 1, count do
    local operators = part.fewest + (2 * i - 1) * (part.most - part.fewest + 1) // (2 * count)
    local tree = part.grow(random, operators)
    local text = dialects.spell(tree, dialects.expr)
    formulas[i] = { part = name, tree = tree, text = text, variables = mix.variables(tree) }
  end
  return formulas
end

---@param seed integer
---@param nodes integer called names included
---@param count integer
---@return string[] # formulas of exactly that size, with and without functions
function mix.of_nodes(seed, nodes, count)
  local random, texts = Random.new(seed, "nodes"), {}
  while #texts < count do
    local grow = #texts % 2 == 0 and generator.arithmetic or generator.functions
    local tree, size = grow(random, random:integer(nodes // 2 - 1, nodes // 2)), 0
    dialects.visit(tree, function(node)
      size = size + (node.callee and 2 or 1)
    end)
    texts[#texts + 1] = size == nodes and dialects.spell(tree, dialects.expr) or nil
  end
  return texts
end

---@param formula bench.Formula
---@param kind bench.InputKind
---@return boolean
local function has_values(formula, kind)
  formula.usable = formula.usable or {}
  if formula.usable[kind] ~= nil then
    return formula.usable[kind]
  end
  local columns = inputs.shared(function(position)
    return inputs.list(kind, position, inputs.ROWS)
  end)
  local values, message = expr.batch(formula.text, (columns(formula.variables)))
  if not values then
    io.stderr:write(("left out on %s inputs: %s: %s\n"):format(kind, formula.text, message))
  end
  formula.usable[kind] = values ~= nil
  return values ~= nil
end

---@param settings bench.Settings
---@param parts string[]
---@param kind bench.InputKind the inputs on which the formulas must have values
---@param count? integer of each part, where the usual number would take too long
---@return bench.Formula[]
function mix.formulas(settings, parts, kind, count)
  local chosen = {}
  for _, part in ipairs(parts) do
    local own = settings.formulas
    for _, formula in
      ipairs(own or mix.generate(settings.seed, part, count or settings.effort.formulas))
    do
      if not own or formula.part == part and has_values(formula, kind) then
        chosen[#chosen + 1] = formula
      end
    end
  end
  return chosen
end

return mix
