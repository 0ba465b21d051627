-- Lays out the report: a line for each part, with the parts that it is made of indented below it.
local expr = require "expr"
local form = require "expr.analysis.form"
local labels = require "expr.explain.labels"
local recursive = require "expr.analysis.recursive"
local shape = require "expr.tree.shape"
local terminal = require "expr.render.terminal"
local traverse = require "expr.tree.traverse"

local DEEPEST_INDENT = 30 -- so that the report grows no faster than the tree
local MAY_SKIP = { ["and"] = true, ["or"] = true, coalesce = true, ["if"] = true, chain = true }
local WRAPPER = { ["function"] = true, block = true, ["return"] = true }
local LITERAL =
  { number = true, string = true, boolean = true, null = true, list = true, record = true }

---Notes whether the evaluation reached `node`, and whether its text already shows its value.
---@param node expr.ExplainedNode|any
---@param children expr.ExplainedNode[] which have been marked
---@return expr.ExplainedNode node
local function mark(node, children)
  local was_reached = node.count > 0 or node.failure ~= nil
  local is_literal = LITERAL[node.kind] or node.kind == "neg" and node.operand.kind == "number"
  for i = 1, #children do
    was_reached = was_reached or children[i].was_reached == true
    is_literal = is_literal and children[i].is_literal == true
  end
  node.was_reached, node.is_literal = was_reached or nil, is_literal or nil
  return node
end

---Whether `child` only carries on what `node` is part of, and needs no line of its own: the
---`a and b` of `a and b and c`, an `else if`, or the `user` of `user.age`.
---@param node expr.Node
---@param child expr.ExplainedNode
---@return boolean
local function continues(node, child)
  if node.kind == "let" or WRAPPER[child.kind] and not child.failure then
    return true -- a `let` shows the value that it binds
  elseif child.failure then
    return false
  elseif node.kind == "binary" and child == node.left and child.kind == "binary" then
    local operator = expr.operators[node.op]
    return operator.grouping == "left"
      and operator.precedence == expr.operators[child.op].precedence
  elseif node.kind == "index" and child == node.object then
    return child.kind == "index" or child.kind == "name"
  elseif node.kind == "not" then
    return child.op == "in" -- `a not in b`
  end
  return child == node.alternative and child.kind == "if"
end

---The values that `node` took, and its error.
---@param node expr.ExplainedNode
---@return string? outcome none where it gave a function, or was left by a `return` or an error
local function outcome(node)
  local source = node.kind == "let" and node.value or node
  if source.count == 1 and not source.failure then
    return labels.value(source.last_value)
  end
  local shown, first_values = {}, source.first_values or { n = 0 }
  for i = 1, first_values.n do
    shown[i] = labels.value(first_values[i])
  end
  shown[#shown + 1] = source.count > 0 and labels.value(source.last_value) or nil
  if source.count > #shown then
    shown[#shown] = ("…, %s (%d times)"):format(shown[#shown], source.count)
  end
  if source.failure then
    shown[#shown + 1] = "error: " .. terminal.printable(source.failure)
  end
  return #shown > 0 and table.concat(shown, ", ") or nil
end

---@class expr.Report
---@field lines string[]
---@field label fun(node: expr.ExplainedNode): string
---@field depth integer

---@type fun(report: expr.Report, indent: integer, node: expr.ExplainedNode)
local add_parts

---Adds the line for `node`, and below it those of its parts, which are written first.
---@param report expr.Report
---@param indent integer
---@param node expr.ExplainedNode
---@param result? string
local function add(report, indent, node, result)
  local at = #report.lines + 1
  report.lines[at] = ""
  add_parts(report, math.min(indent + 1, DEEPEST_INDENT), node)
  local line = ("  "):rep(indent) .. report.label(node)
  report.lines[at] = result and line .. " → " .. result or line
end

add_parts = recursive(function(report, indent, node)
  if not node.was_reached or node.size == 1 then
    return
  end
  for _, child in ipairs((shape.children(node))) do
    ---@cast child expr.ExplainedNode
    if not child.was_reached then
      if MAY_SKIP[form(node)] and node.count > 0 and not child.is_literal then
        add(report, indent, child, "not evaluated")
      end
    elseif continues(node, child) then
      add_parts(report, indent, child)
    elseif child.failure or not child.is_literal then
      add(report, indent, child, outcome(child))
    end
  end
end)

---@param root expr.ExplainedNode after its evaluation
---@return string
return function(root)
  traverse(root, mark)
  local report = { lines = {}, label = labels.of_parts(), depth = 0 }
  add(report, 0, root, outcome(root))
  return table.concat(report.lines, "\n")
end
