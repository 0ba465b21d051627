-- Every way of evaluating a case. All must give the same value or the same error.
--
-- A way has a `name`, and `run(case)`, which gives what `eval` gives. Where `locates` is true, its
-- errors point into the case's source.
local expr = require "expr"
local identical = require "spec.support.identical"
local render = require "expr.render"
local with = require "spec.support.with"

-- Reads the case's source with `first`, and hands the result to `second` unless it failed.
local function through(first, second, changes)
  return function(case)
    local made, message, detail = first(case[1], with(case.options, changes or {}))
    if made == nil then
      return nil, message, detail
    end
    return second(made, case)
  end
end

local function eval(input, case)
  return expr.eval(input, case.env, case.options)
end

local function call(compiled, case)
  return compiled(case.env)
end

local function eval_traced(tree, case)
  local function trace(node)
    assert(expr.nodes[node.kind], "trace was given something other than a node")
  end
  return expr.eval(tree, case.env, with(case.options, { trace = trace }))
end

local function eval_rendered(tree, case)
  return expr.eval(assert(render.source(tree)), case.env, with(case.options, { syntax = "infix" }))
end

local function has_plain_env(case)
  return type(case.env) == "table" and not getmetatable(case.env)
end

-- The case's variables, and every other name in its source but the constants. A name that the
-- case does not define is passed as nil, which makes it a missing name. One that is meant as a typo
-- is left out, since a parameter's name gets no suggestion.
local function names_of(case)
  local found, names = with(case.env, {}), {}
  local has_typo = case.error == "unknown_name" and case.says
  for _, token in ipairs(not has_typo and expr.lex(case[1], case.options) or {}) do
    if token.kind == "name" and not expr.constants[token.value] then
      found[token.value] = true
    end
  end
  for name in pairs(found) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

local function call_with_params(case)
  if case.env and not has_plain_env(case) then
    return eval(case[1], case)
  end
  local names, arguments = names_of(case), {}
  for index, name in ipairs(names) do
    arguments[index] = (case.env or {})[name]
  end
  return through(expr.compile, function(compiled)
    return compiled(table.unpack(arguments, 1, #names))
  end, { params = names })(case)
end

-- Runs two equal rows, and gives the value of one as `eval` would.
local function batch(case, columns, shared)
  columns["(row)"] = { 1, 2 }
  local rows, message, detail = expr.batch(case[1], columns, with(case.options, { env = shared }))
  if not rows then
    return nil, message, detail
  end
  assert(#rows == 2 and identical(rows[1], rows[2]), "equal rows gave different values")
  if rows[1] ~= expr.null then
    return rows[1]
  end
end

local function batch_with_env(case)
  return batch(case, {}, case.env)
end

local function batch_with_columns(case)
  if not has_plain_env(case) then
    return batch_with_env(case)
  end
  local columns = {}
  for name, value in pairs(case.env) do
    columns[name] = { value, value }
  end
  return batch(case, columns)
end

return {
  {
    name = "text",
    locates = true,
    run = function(case)
      return eval(case[1], case)
    end,
  },
  { name = "tokens", locates = true, run = through(expr.lex, eval) },
  { name = "tree", run = through(expr.parse, eval) },
  { name = "traced", locates = true, run = through(expr.parse, eval_traced, { positions = true }) },
  { name = "rendered", run = through(expr.parse, eval_rendered) },
  { name = "compiled", locates = true, run = through(expr.compile, call) },
  { name = "params", locates = true, run = call_with_params },
  { name = "batch with env", locates = true, run = batch_with_env },
  { name = "batch with columns", locates = true, run = batch_with_columns },
}
