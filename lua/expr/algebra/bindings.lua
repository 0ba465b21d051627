-- Simplifies names, and the nodes that bind them: functions, blocks and their statements.
local Scopes = require "expr.algebra.scopes"
local literal = require "expr.algebra.literal"
local places = require "expr.algebra.places"
local shape = require "expr.tree.shape"

---@type table<string, expr.SimplifyRule>
local rules = {}

function rules.name(simplifier, node, place)
  local name, copy = assert(node.name), shape.with_children(node, {})
  if place == "callee" and not simplifier.scopes.locals[name] then
    local _, builtin = simplifier.resolve(name)
    return copy, builtin and Scopes.CONSTANT or Scopes.HOST
  end
  local meaning = simplifier.scopes:find(name)
  if not meaning then
    return copy, Scopes.HOST
  end
  local is_constant = meaning.reach == Scopes.CONSTANT
  local short = is_constant and place ~= "callee" and literal.short(meaning.value)
  if short then
    return short, Scopes.CONSTANT
  end
  simplifier.folder:use(meaning, copy)
  -- After `let abs = 1`, `abs(2)` fails. Evaluated without the `let`, it would call the built-in.
  return copy, is_constant and place == "callee" and Scopes.HOST or meaning.reach
end

rules["function"] = function(simplifier, node)
  local mark = simplifier.scopes:open(true)
  for _, param in ipairs(node.params) do
    simplifier.scopes:bind(param)
  end
  local body, reach = simplifier:finish(node.body, "body")
  return shape.with_children(node, { body }), simplifier.scopes:close(mark, reach)
end

rules["return"] = function(simplifier, node)
  local value, reach = simplifier:finish(node.value, "operand")
  return shape.with_children(node, { value }), math.min(reach, simplifier.scopes.of_function)
end

---A `let` is removable where its value can neither fail nor call the host.
function rules.let(simplifier, node)
  local name = node.name --[[@as string]]
  local meaning = node.value.kind == "function" and simplifier.scopes:bind(name)
  local value, reach = simplifier:finish(node.value, "bound")
  if not meaning and reach == Scopes.CONSTANT then
    local has_value, constant = simplifier.folder:evaluate(value, "bound")
    meaning = has_value and simplifier.scopes:bind_constant(name, constant)
  end
  local new = shape.with_children(node, { value })
  if meaning then
    simplifier.removable[new] = meaning
  else
    simplifier.scopes:bind(name)
  end
  return new, reach
end

---The statements that stand for `node` in a block. A block that binds nothing joins the outer one.
---@param node expr.Node
---@return expr.Node[]
local function as_statements(node)
  if node.kind ~= "block" then
    return { node }
  end
  for _, statement in ipairs(node.statements) do
    if statement.kind == "let" then
      return { places.isolate(node) }
    end
  end
  return node.statements
end

---Drops each `let` that nothing names. It goes backwards, since dropping one may free another.
---@param simplifier expr.Simplifier
---@param statements expr.Node[]
---@return expr.Node[]
local function without_unused(simplifier, statements)
  local dropped, kept = {}, {}
  for i = #statements, 1, -1 do
    local meaning = simplifier.removable[statements[i]]
    if meaning and meaning.uses == 0 then
      simplifier.folder:discard(statements[i])
      dropped[i] = true
    end
  end
  for i, statement in ipairs(statements) do
    if not dropped[i] then
      kept[#kept + 1] = statement
    elseif i == #statements then
      kept[#kept + 1] = { kind = "null" } -- the value of a block that ends in a `let`
    end
  end
  return kept
end

function rules.block(simplifier, node)
  local mark, statements, reach = simplifier.scopes:open(), {}, Scopes.CONSTANT
  for i, statement in ipairs(node.statements) do
    local new, new_reach = simplifier:finish(statement, "body")
    local is_idle = new_reach == Scopes.CONSTANT and new.kind ~= "let" and i < #node.statements
    if is_idle and simplifier.folder:evaluate(new, "body") then
      simplifier.folder:discard(new)
    else
      local parts = as_statements(new)
      table.move(parts, 1, #parts, #statements + 1, statements)
      reach = math.min(reach, new_reach)
      if parts[#parts].kind == "return" then
        break
      end
    end
  end
  statements, reach = without_unused(simplifier, statements), simplifier.scopes:close(mark, reach)
  local only = statements[1] or { kind = "null" }
  if #statements <= 1 and only.kind ~= "let" and only.kind ~= "return" then
    return only, reach
  end
  return { kind = "block", statements = statements }, reach
end

return rules
