-- Evaluates a rule once, and reports the value that each of its parts took.
local expr = require "expr"
local guard = require "expr.tree.guard"
local report = require "expr.explain.report"
local shape = require "expr.tree.shape"
local traverse = require "expr.tree.traverse"

-- A part inside a function may take many values. These first ones are kept, and the last.
local FIRST_VALUES = 4

---A copy of a node, with what is learned about it.
---@class expr.ExplainedNode: expr.Node
---@field original expr.Node
---@field size integer in nodes, its own included
---@field count integer how often it gave a value
---@field last_value any
---@field first_values? { n: integer } those before it, as far as they are kept
---@field was_reached? boolean it, or a part of it, was evaluated
---@field is_literal? boolean
---@field failure? string the reason, if the evaluation failed here

---A tree may hold one node in several places. In the copy, each place has values of its own.
---@param tree expr.Node
---@return expr.ExplainedNode
local function copy_of(tree)
  return traverse(tree, function(node, children)
    local copy = shape.with_children(node, children) --[[@as expr.ExplainedNode]]
    ---@cast children expr.ExplainedNode[]
    local size = 1
    for i = 1, #children do
      size = size + children[i].size
    end
    copy.original, copy.size, copy.count = node, size, 0
    return copy
  end)
end

---@param node expr.ExplainedNode|any
---@param value any
local function record(node, value)
  local count = node.count
  if count > 0 and count <= FIRST_VALUES then
    local first_values = node.first_values or {}
    first_values[count], first_values.n = node.last_value, count
    node.first_values = first_values
  end
  node.count, node.last_value = count + 1, value
end

---`options`, with a trace that records values before it calls the host's own.
---@param options expr.Options
---@return expr.Options
local function recording(options)
  local traced = {}
  for name, value in pairs(options) do
    traced[name] = value
  end
  function traced.trace(node, value)
    record(node, value)
    if options.trace then
      options.trace(node.original, value)
    end
  end
  return traced
end

---Gives the value and the report. Null is `nil`, so only a third result tells a failure, and then
---`detail.report` shows how far the evaluation came.
---@param tree expr.Node
---@param env? table|userdata
---@param options? expr.Options
---@return any value, string report_or_message, expr.Detail? detail
local function explain(tree, env, options)
  local ok, refusal, why = guard.check(tree, options)
  if not ok then
    return nil, assert(refusal), why
  end
  local root = copy_of(tree)
  local value, message, detail = expr.eval(root, env, recording(options or {}))
  if not detail and root.count == 0 then -- a `return` gave the value
    record(root, value)
  end
  local failed = detail and detail.node --[[@as expr.ExplainedNode?]]
  if detail and failed then
    failed.failure, detail.node = detail.reason, failed.original
  end
  local text = report(root)
  if detail then
    detail.report = text
    return nil, assert(message), detail
  elseif #text > guard.limit("memory", options) then
    return guard.over_limit("memory", "the report", options)
  end
  return value, text
end

return explain
