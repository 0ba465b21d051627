-- Reads the user's formulas, one a line, and rewrites each in the part of the language that every
-- rival has. Any other line is left out, with the reason.

local dialects = require "bench.workloads.dialects"
local expr = require "expr"
local mix = require "bench.workloads.mix"
local system = require "bench.system"

local formula_file = {}

local CONDITIONS =
  { ["if"] = true, ["and"] = true, ["or"] = true, less = true, greater_equal = true }

---@param tree expr.Node
---@return string? part of the mix that the formula resembles
---@return string? problem
local function classify(tree)
  local operators, calls, problem = 0, false, nil
  dialects.visit(tree, function(node, form)
    if node.kind == "call" and node.callee.name then
      node.callee.name = node.callee.name:lower()
      form, calls = node.callee.name .. #node.args, true
    end
    if form and (not dialects.expr[form] or CONDITIONS[form]) then
      local what = node.callee and node.callee.name and "this call of " .. node.callee.name
      problem = problem
        or ("%s is not among the arithmetic that is compared"):format(what or ("`" .. form .. "`"))
    end
    operators = operators + (form and 1 or 0)
  end)
  if problem then
    return nil, problem
  end
  return calls and "functions" or operators <= mix.PARTS.short.most and "short" or "long"
end

---Constants become numbers, and a name that Lua cannot take as a variable gets another.
---@param tree expr.Node
---@return string
local function respell(tree)
  local names = {}
  for position, name in ipairs(mix.variables(tree)) do
    local plain = name:find("^%a[%w_]*$") and load("local " .. name) and not math[name]
    local unquoted = plain and (expr.parse(name) or {}).name == name
    names[name] = unquoted and name or "_" .. position
  end
  return dialects.spell(tree, dialects.expr, function(leaf)
    local value = leaf.value or expr.constants[leaf.name]
    return value and expr.inspect(value) or names[leaf.name]
  end)
end

---@param line string
---@return bench.Formula?
---@return string? problem
local function read_formula(line)
  local written, message = expr.parse(line)
  if not written then
    return nil, message
  end
  local part, problem = classify(written)
  if not part then
    return nil, problem
  end
  local text = respell(written)
  local tree = assert(expr.parse(text))
  local variables = mix.variables(tree)
  if #variables == 0 then
    return nil, "it has no variable, so a compiler leaves nothing to time"
  end
  return { part = part, tree = tree, text = text, variables = variables }
end

---@param path string
---@return bench.Formula[]?
---@return string? problem
function formula_file.read(path)
  local text, failure = system.read(path)
  if not text then
    return nil, failure
  end
  local formulas, number = {}, 0
  for line in (text:gsub("\r\n?", "\n") .. "\n"):gmatch("(.-)\n") do
    number = number + 1
    local tokens = expr.lex(line)
    if not tokens or #tokens > 0 then
      local formula, problem = read_formula(line)
      formulas[#formulas + 1] = formula
      if problem then
        io.stderr:write(("%s:%d: left out: %s\n"):format(path, number, problem))
      end
    end
  end
  if #formulas == 0 then
    return nil, path .. " has no formula of arithmetic and math functions"
  end
  return formulas
end

return formula_file
