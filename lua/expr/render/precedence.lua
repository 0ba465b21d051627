-- Which nodes can stand where without brackets, worked out from `expr.operators`.
local expr = require "expr"
local spelling = require "expr.render.spelling"

local operators = expr.operators

local precedence = {}

precedence.LOOSEST = 0 -- `c ? a : b` and `x => y`, which reach as far right as they can
precedence.TIGHTEST = operators.power.precedence + 1 -- literals, names, paths, braces

---Whether an `if` or a `function` is written with braces: it holds statements, or has no `else`.
---@param node expr.Node
---@return boolean
function precedence.has_braces(node)
  local function is_block(body)
    return not (body and spelling.is_expression(spelling.as_parsed(body)))
  end
  if node.kind == "function" then
    return is_block(node.body)
  end
  return is_block(node.consequent) or is_block(node.alternative)
end

---Whether `node` is a `not` that is written `a not in b`.
---@param node expr.Node
---@return boolean
function precedence.is_not_in(node)
  return node.kind == "not" and node.operand.kind == "binary" and node.operand.op == "in"
end

---How tightly the text of `node` holds together.
---@param node expr.Node
---@return integer
function precedence.of(node)
  local kind = node.kind
  if kind == "binary" then
    return operators[node.op].precedence
  elseif kind == "chain" or precedence.is_not_in(node) then
    return operators["in"].precedence
  elseif kind == "neg" or kind == "not" then
    return operators[kind].precedence
  elseif (kind == "if" or kind == "function") and not precedence.has_braces(node) then
    return precedence.LOOSEST
  end
  return precedence.TIGHTEST
end

---The least precedence that `operand` needs, to stand bare on one side of the operator `op`.
---@param op expr.Operator
---@param side "left"|"right"
---@param operand expr.Node
---@return integer
function precedence.needed(op, side, operand)
  local operator = operators[op]
  local own = operator.precedence
  if op == "coalesce" or op == "concat" then
    if side == "left" and operand.kind == "binary" and operand.op == op then
      return own
    end
    -- The two do not mix, and the parser refuses to guess at `a ?? b + c`.
    return op == "coalesce" and operators.neg.precedence or own + 1
  elseif op == "power" and side == "right" then
    return operators.neg.precedence -- 2 ^ -1
  elseif (op == "equal" or op == "not_equal") and side == "right" then
    if operand.kind == "not" and not precedence.is_not_in(operand) then
      return operators["not"].precedence -- a == not b
    end
  end
  return operator.grouping == side and own or own + 1
end

return precedence
