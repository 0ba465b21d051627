-- Writes a tree in the usual syntax. Operators and commas always have their spaces, and a minus
-- sign touches its operand, so no text looks like what the lexer refuses: `1,000`, `10%`, `-- `.
local expr = require "expr"
local guard = require "expr.tree.guard"
local precedence = require "expr.render.precedence"
local spelling = require "expr.render.spelling"
local writer = require "expr.render.writer"

local as_parsed, separated = spelling.as_parsed, writer.separated

---`node`, in brackets unless it has at least the precedence `needed`. The brackets are a node of
---their own, so that `parens = "full"` can see them and add no second pair.
---@param node expr.Node
---@param needed integer
---@return expr.Piece
local function operand(node, needed)
  if precedence.of(as_parsed(node)) < needed then
    return { kind = "brackets", inside = node }
  end
  return node
end

---@param node expr.Node a `binary`
---@param symbol string
---@return expr.Piece
local function operation(node, symbol)
  local left, right = as_parsed(node.left), as_parsed(node.right)
  return {
    operand(left, precedence.needed(node.op, "left", left)),
    " " .. symbol .. " ",
    operand(right, precedence.needed(node.op, "right", right)),
  }
end

---@param node expr.Node
---@return expr.Piece
local function statement(node)
  if node.kind == "let" then
    return { "let ", spelling.name(node.name), " = ", node.value }
  end
  return node.kind == "return" and { "return ", node.value } or node
end

---@param body expr.Node a block, or one statement
---@return expr.Piece[]
local function statements(body)
  body = as_parsed(body)
  local pieces = {}
  for i, node in ipairs(body.kind == "block" and body.statements or { body }) do
    pieces[i] = statement(node)
  end
  return pieces
end

---@param body expr.Node
---@return expr.Piece
local function braces(body)
  local pieces = statements(body)
  return #pieces == 0 and "{}" or { "{ ", separated(pieces, "; "), " }" }
end

---`object.name` or `object?.name`; nil where no name can hold the text.
---@param object expr.Node
---@param name string
---@param optional? boolean
---@return expr.Piece?
local function dotted(object, name, optional)
  local field = spelling.field(name) or spelling.quoted(name)
  return field and { operand(object, precedence.TIGHTEST), optional and "?." or ".", field }
end

---Whether `node` is an `index` that is written with a dot.
---@param node expr.Node
---@return boolean
local function has_dot(node)
  local key = node.kind == "index" and as_parsed(node.key)
  return key and key.kind == "string" and (node.optional or spelling.field(key.value) ~= nil)
end

---@type table<string, expr.Layout>
local layouts = {}

function layouts.neg(node)
  return { "-", operand(node.operand, precedence.of(node)) }
end

layouts["not"] = function(node)
  if precedence.is_not_in(node) then
    return operation(node.operand, "not in")
  end
  return { "not ", operand(node.operand, precedence.of(node)) }
end

function layouts.binary(node)
  return operation(node, expr.operators[node.op].spelling)
end

function layouts.chain(node)
  local pieces = {}
  for i, link in ipairs(node.operands) do
    local symbol = i > 1 and " " .. expr.operators[node.ops[i - 1]].spelling .. " " or ""
    pieces[i] = { symbol, operand(link, precedence.of(node) + 1) }
  end
  return pieces
end

layouts["if"] = function(node)
  if not precedence.has_braces(node) then
    local condition = operand(node.condition, precedence.LOOSEST + 1)
    return { condition, " ? ", node.consequent, " : ", node.alternative }
  end
  -- The rest of an `else if` chain takes braces too, so that it does not nest.
  local branches = {}
  local rest = node ---@type expr.Node?
  while rest and rest.kind == "if" do
    table.insert(branches, { "if (", rest.condition, ") ", braces(rest.consequent) })
    rest = rest.alternative and as_parsed(rest.alternative)
  end
  branches[#branches + 1] = rest and braces(rest)
  return separated(branches, " else ")
end

function layouts.index(node)
  if has_dot(node) then
    local piece = dotted(node.object, as_parsed(node.key).value, node.optional)
    return piece, "`?.` cannot be written before an empty key, or one with a line break"
  elseif node.optional then
    return nil, "`?.` can be written only before a name, not before a computed key"
  end
  return { operand(node.object, precedence.TIGHTEST), "[", node.key, "]" }
end

function layouts.call(node)
  local callee = as_parsed(node.callee)
  if node.method then
    local method = dotted(node.args[1], callee.name, node.optional)
    return { method, "(", separated(node.args, ", ", 2), ")" }
  end
  local operator = expr.operators[callee.kind == "binary" and callee.op or callee.kind]
  local is_arithmetic = operator and operator.precedence >= expr.operators.plus.precedence
  if callee.kind == "number" or is_arithmetic then
    return nil, "a call of a number or of arithmetic cannot be written"
  end
  -- Without brackets, `r.f(x)` would be the method call f(r, x).
  local called = has_dot(callee) and { "(", callee, ")" } or operand(callee, precedence.TIGHTEST)
  return { called, "(", separated(node.args, ", "), ")" }
end

function layouts.list(node)
  return { "[", separated(node.items, ", "), "]" }
end

function layouts.record(node)
  local entries = {}
  for i, key in ipairs(node.keys) do
    entries[i] = { spelling.key(key), ": ", node.values[i] }
  end
  return { "{", separated(entries, ", "), "}" }
end

layouts["function"] = function(node)
  local params = spelling.names(node.params)
  if precedence.has_braces(node) then
    return { "fn(", params, ") ", braces(node.body) }
  end
  return { #node.params == 1 and params or "(" .. params .. ")", " => ", node.body }
end

---@param tree expr.Node a tree that has passed `guard.check`
---@param options? expr.Options
---@param written? table<expr.Node, string> the text of any parts that have been written before
---@return string? text, string? message, expr.Detail? detail
local function infix(tree, options, written)
  local full = options and options.parens == "full"

  local function layout(piece)
    local node = as_parsed(piece.kind == "brackets" and piece.inside or piece)
    if not spelling.is_expression(node) then
      return nil, ("a `%s` node cannot be written inside an expression"):format(node.kind)
    end
    local text = written and written[node] ---@type expr.Piece?
    local reason
    if not text then
      text, reason = (layouts[node.kind] or spelling.leaf)(node)
    end
    if
      text and (piece.kind == "brackets" or full and precedence.of(node) < precedence.TIGHTEST)
    then
      return { "(", text, ")" }
    end
    return text, reason
  end

  local program = statements(tree)
  if #program == 0 then
    return guard.fault("invalid_tree", "an empty program cannot be written", tree, options)
  end
  return writer.write(separated(program, "; "), layout, options)
end

return infix
