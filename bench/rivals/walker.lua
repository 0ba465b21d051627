-- The least that evaluates a formula's tree in Lua: no checks, no errors and no limits.

local math = math

---@param node expr.Node
---@param env table<string, number>
---@return number
local function walk(node, env)
  local kind = node.kind
  if kind == "binary" then
    local op, left, right = node.op, walk(node.left, env), walk(node.right, env)
    if op == "plus" then
      return left + right
    elseif op == "minus" then
      return left - right
    elseif op == "multiply" then
      return left * right
    elseif op == "divide" then
      return left / right
    elseif op == "power" then
      return left ^ right
    end
    return op == "modulo" and left % right or left // right
  elseif kind == "name" then
    return env[node.name]
  elseif kind == "number" then
    return node.value --[[@as number]]
  elseif kind == "neg" then
    return -walk(node.operand, env)
  end
  local f, args = math[node.callee.name], node.args --[[@as expr.Node[] ]]
  if args[2] then
    return f(walk(args[1], env), walk(args[2], env))
  end
  return f(walk(args[1], env))
end

return walk
