-- The slope of each form of node: its derivative, or else an obstacle to having one. An obstacle is
-- an error only where it reaches the root, so `let big = x > 9; big ? x : 0` has a derivative.
local build = require "expr.algebra.arithmetic"
local derivatives = require "expr.algebra.derivatives"
local expr = require "expr"
local form = require "expr.analysis.form"
local shape = require "expr.tree.shape"

---A derivative's tree, or `{ kind = "obstacle", at = node, reason = "..." }`.
---@alias expr.Slope table

---@type table<string, fun(deriver: expr.Deriver, node: expr.Node): expr.Slope>
local slopes = {}

---@param call expr.Node
---@return string?
local function called_name(call)
  return call.callee.kind == "name" and call.callee.name or nil
end

---@param node expr.Node
---@param reason? string
---@return expr.Slope
local function obstacle(node, reason)
  local operator = expr.operators[form(node)]
  local name = node.kind == "call" and called_name(node) or operator and operator.spelling
  local what = name and ("'%s'"):format(name) or "this " .. node.kind
  return { kind = "obstacle", at = node, reason = reason or ("cannot differentiate " .. what) }
end

---@param list expr.Slope[]
---@return expr.Slope?
local function first_obstacle(list)
  for _, slope in ipairs(list) do
    if slope.kind == "obstacle" then
      return slope
    end
  end
  return nil
end

---Applies a rule of differentiation, or where there is none finds an obstacle.
---@param deriver expr.Deriver
---@param node expr.Node
---@param rule string[]?
---@param operands expr.Node[]
---@return expr.Slope
local function by_rule(deriver, node, rule, operands)
  local inner = {}
  for i, operand in ipairs(operands) do
    inner[i] = deriver:operand(operand)
  end
  if not rule or first_obstacle(inner) then
    return rule and first_obstacle(inner) or obstacle(node)
  end
  local derivative, called = derivatives.apply(rule, operands, inner)
  for _, name in ipairs(called) do
    if not deriver:builtin(name) then
      return obstacle(
        node,
        ("the derivative needs the built-in '%s', which is hidden"):format(name)
      )
    end
  end
  return derivative
end

function slopes.other(deriver, node)
  return by_rule(deriver, node, derivatives.of_operator(form(node)), (shape.children(node)))
end

function slopes.name(deriver, node)
  return deriver:read(node.name)
end

function slopes.call(deriver, node)
  local name, args = called_name(node), node.args or {}
  local builtin = name and deriver:builtin(name)
  if not builtin then
    if not name or deriver.bound[name] then
      deriver:operand(node.callee)
    end
    return by_rule(deriver, node, nil, args)
  end
  local is_total = builtin.name == "sum" or builtin.name == "avg"
  if is_total and #args == 1 and args[1].kind == "list" then
    args = args[1].items or {}
  end
  local slope = by_rule(deriver, node, derivatives.of_builtin(builtin.name, #args), args)
  if builtin.name == "avg" and slope.kind ~= "obstacle" then
    return build.divide(slope, build.number(#args))
  end
  return slope
end

---@param condition expr.Node
---@param branches expr.Slope[] one or two
---@return expr.Slope
local function choice(condition, branches)
  local yes, no = branches[1], branches[2]
  if no and yes.kind == "number" and build.equals(no, yes.value) then
    return yes
  end
  return first_obstacle(branches)
    or { kind = "if", condition = condition, consequent = yes, alternative = no }
end

slopes["if"] = function(deriver, node)
  deriver:condition(node.condition)
  local yes = deriver:slope(node.consequent)
  return choice(node.condition, { yes, node.alternative and deriver:slope(node.alternative) })
end

function slopes.coalesce(deriver, node)
  local left, null = node.left, { kind = "null" }
  if form(node.left) == "coalesce" then -- so that its last operand may still be missing
    left = { kind = "binary", op = "coalesce", left = left, right = null }
  end
  local is_null = { kind = "binary", op = "equal", left = left, right = null }
  local present = deriver:operand(node.left)
  return choice(is_null, { deriver:operand(node.right), present })
end

slopes["function"] = function(deriver, node)
  local mark, returns = deriver.trail:mark(), deriver.returns
  deriver.trail:set(deriver, "stray_return", false)
  for _, param in ipairs(node.params) do
    deriver:bind(param, build.number(0))
  end
  deriver:slope(node.body)
  deriver.trail:undo(mark)
  deriver.returns = returns
  return obstacle(node)
end

slopes["return"] = function(deriver, node)
  local value = deriver:operand(node.value)
  deriver.returns = deriver.returns + 1
  return first_obstacle { value } or { kind = "return", value = value }
end

---`let y = x * x` becomes `let dy = x + x; let y = x * x`, the first only where `dy` is needed.
function slopes.block(deriver, node)
  local mark, planned = deriver.trail:mark(), {}
  for i, statement in ipairs(node.statements) do
    local returns = deriver.returns
    if statement.kind == "let" then
      local name = statement.name --[[@as string]]
      if statement.value.kind == "function" then
        deriver:bind(name, build.number(0))
      end
      planned[#planned + 1] = deriver:bind(name, deriver:operand(statement.value))
      planned[#planned + 1] = { statement = statement, is_needed = true }
    else
      local slope = deriver:slope(statement)
      local matters = i == #node.statements or deriver.returns > returns
      planned[#planned + 1] = { statement = slope, is_needed = matters }
    end
  end
  deriver.trail:undo(mark)
  local statements = {}
  for _, plan in ipairs(planned) do
    statements[#statements + 1] = plan.is_needed and plan.statement or nil
  end
  return first_obstacle(statements) or { kind = "block", statements = statements }
end

return slopes
