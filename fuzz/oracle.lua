-- Raises unless every way of evaluating an input agrees.
--
-- The standard is a traced tree, which runs as the machine's plainest code. The other ways take the
-- scalar kernel, a formula or the block kernel wherever the expression and the row suit one.
local check_batches = require "fuzz.batches"
local data = require "fuzz.data"
local expr = require "expr"
local outcome = require "fuzz.outcome"
local render = require "expr.render"
local tree_tools = require "expr.tree"
local with = require "spec.support.with"

local oracle = {}

local SOON_PAST_A_CYCLE = { limits = { nodes = 2000 } }

local REENTERS = {
  __gc = function()
    expr.eval("[s .. 'b'].map(t => t.upper())", { s = "a" })
  end,
}

---@alias fuzz.Way fun(row: table): any, string?, expr.Detail?

---@param input any
---@param options expr.Options
---@return fuzz.Way
local function evaluated(input, options)
  return function(row)
    return expr.eval(input, row, options)
  end
end

---One function serves all rows, so what a row or a fault leaves behind shows in the next.
---@param input any
---@param options expr.Options
---@return fuzz.Way
local function compiled(input, options)
  local run, message, detail = expr.compile(input, options)
  local params = options.params
  return function(row)
    if not run then
      return nil, message, detail
    elseif not params then
      return run(row)
    end
    local arguments = {}
    for i, name in ipairs(params) do
      arguments[i] = row[name]
    end
    return run(table.unpack(arguments, 1, #params))
  end
end

---With `raise`, an error is raised with the message that is otherwise returned.
---@param input any
---@param options expr.Options
---@return fuzz.Way
local function raising(input, options)
  return function(row)
    local _, message, detail = expr.eval(input, row, options)
    local returned, result = pcall(expr.eval, input, row, with(options, { raise = true }))
    assert(returned or result == message, "raise gave another message")
    if returned then
      return result
    end
    return nil, message, detail
  end
end

---Garbage whose finaliser calls `expr` is left before each run, for the collector to meet in it.
---@param way fuzz.Way
---@return fuzz.Way
local function among_finalisers(way)
  return function(row)
    setmetatable({}, REENTERS)
    return way(row)
  end
end

---Infinities and NaN are printed as divisions, which read back only with `ieee`.
---@param tree expr.Node
---@return boolean
local function has_only_finite_numbers(tree)
  for node in tree_tools.walk(tree) do
    if node.kind == "number" and node.value - node.value ~= 0 then
      return false
    end
  end
  return true
end

---@param tree expr.Node
---@param options expr.Options
---@param add fun(name: string, way: fuzz.Way)
local function add_printed_ways(tree, options, add)
  local parens = math.random(4) == 1 and "full" or nil
  for _, syntax in ipairs { "infix", "prefix" } do
    local source = render.source(tree, { syntax = syntax, parens = parens })
    if source and (options.ieee or has_only_finite_numbers(tree)) then
      add("printed as " .. source, compiled(source, with(options, { syntax = syntax })))
    end
  end
end

---@param forms any[] the same expression as text, tokens or a tree; the tree is last
---@param options expr.Options
---@param names string[]
---@param is_sound boolean whether the tree is well formed and within the limits
---@return { name: string, run: fuzz.Way }[]
local function all_ways(forms, options, names, is_sound)
  local ways, tree = {}, forms[#forms]
  local function add(name, run)
    ways[#ways + 1] = { name = name, run = run }
  end
  for i, form in ipairs(forms) do
    add("eval of form " .. i, evaluated(form, options))
  end
  if not table.concat(names):find "__" then -- a proxy hides a name that starts so
    add("eval with a proxy for its env", function(row)
      return expr.eval(tree, setmetatable({}, { __index = row }), options)
    end)
  end
  add("compile", among_finalisers(compiled(forms[math.random(#forms)], options)))
  if math.random(4) == 1 then
    add("raise", raising(tree, options))
  end
  add("params", compiled(forms[math.random(#forms)], with(options, { params = names })))
  if is_sound then
    add_printed_ways(tree, options, add)
  end
  return ways
end

---@param forms any[] the same expression as text, tokens or a tree; the tree is last
---@param options expr.Options
function oracle.check_forms(forms, options)
  local tree = forms[#forms]
  local free_names = tree_tools.variables(tree, SOON_PAST_A_CYCLE)
  local rows, names = data.rows(free_names or {})
  local ways = all_ways(forms, options, names, free_names ~= nil)
  expr.disassemble(tree, options)
  collectgarbage() -- of all that a compiled function does not hold on to

  local trials, traced = {}, evaluated(tree, with(options, { trace = type }))
  for i, row in ipairs(rows) do
    local wanted = outcome.of(traced(row))
    trials[i] = { row = row, wanted = wanted }
    for _, way in ipairs(ways) do
      outcome.check(way.name, outcome.of(way.run(row)), wanted, row)
    end
    if wanted.code == "limit" or #names == 0 and i == 2 then
      break -- more rows would only take time
    end
  end
  check_batches(forms[math.random(#forms)], options, names, trials)
end

---Reads text or tokens in every way, and evaluates what is a program.
---@param forms any[] text, its tokens, or both
---@param options expr.Options
---@return expr.Node? tree
function oracle.check_reading(forms, options)
  local parsed = outcome.of(expr.parse(forms[1], options))
  for _, form in ipairs(forms) do
    outcome.check("parse", outcome.of(expr.parse(form, options)), parsed)
    outcome.of(expr.parse(form, with(options, { positions = true })))
    outcome.of(expr.read(form, options))
    outcome.of(expr.read_at(form, math.random(#form + 1), options))
    outcome.of(expr.literal(form, options))
    if parsed.code then
      outcome.check("eval", outcome.of(expr.eval(form, nil, options)), parsed)
      outcome.check("compile", outcome.of(expr.compile(form, options)), parsed)
      outcome.check("batch", outcome.of(expr.batch(form, {}, options)), parsed)
    end
  end
  if parsed.value then
    forms[#forms + 1] = parsed.value
    oracle.check_forms(forms, options)
  end
  return parsed.value
end

---@param source string
---@param options expr.Options
function oracle.check_text(source, options)
  local tokens = expr.lex(source, with(options, { comments = math.random(2) == 1 }))
  local tree = oracle.check_reading({ source, tokens }, options)
  if tree then
    local printed = assert(render.source(tree))
    outcome.check("reading " .. printed, outcome.of(expr.parse(printed)), { value = tree })
  end
end

return oracle
