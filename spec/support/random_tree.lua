-- Seeded random trees for the property tests. A seed gives the same trees on every Lua version.
local expr = require "expr"
local typed = require "spec.support.typed_grammar"

local Random = {}
Random.__index = Random

function Random:integer(low, high)
  self.state = self.state * 6364136223846793005 + 1442695040888963407
  return low + (self.state >> 33) % (high - low + 1)
end

function Random:pick(list)
  return list[self:integer(1, #list)]
end

-- From `low` to `high` results of `self[method](self, depth)`.
function Random:several(low, high, method, depth)
  local list = {}
  for i = 1, self:integer(low, high) do
    list[i] = self[method](self, depth)
  end
  return list
end

-- Leaves are chosen to trouble a printer: keywords, quotes, exponents, the lexer's refusals.
-- stylua: ignore start
local NAMES = {
  "a", "b", "x", "f", "pi", "e", "e5", "x1F", "_", "_1", "größe", "価格", "if", "NOT", "nil", "True",
  "unit price", "2x", "a`b", "a.b", "a\\", "#", "-", "\u{A0}", " a", "/*", "“",
}
local STRINGS = {
  "", "a", "in", "e1", "two words", "1", '"', "'", "\\", "\\n", "\n", "\r\n", "\t", "\0", "\27[0m",
  "`", "“é”", "😀", "\u{85}", "\u{2028}", "\u{FEFF}", "\u{202E}", "# no", "/*", "-- ",
}
local NUMBERS = {
  0, 1, 2, 7, 10, 15, 100, 2024, math.maxinteger,
  0.0, 0.5, 1.0, 0.1, 1 / 3, 1e-7, 1e21, 2.0 ^ 53, 2.0 ^ 63, 5e-324, 1.7976931348623157e308,
}
-- stylua: ignore end

local OPERATORS = {}
for name, operator in pairs(expr.operators) do
  if operator.operands == 2 then
    OPERATORS[#OPERATORS + 1] = name
  end
end
table.sort(OPERATORS)

function Random:name()
  return { kind = "name", name = self:pick(NAMES) }
end

function Random:leaf()
  return self:pick {
    self:name(),
    self:name(),
    { kind = "number", value = self:pick(NUMBERS) },
    { kind = "number", value = self:pick(NUMBERS) },
    { kind = "string", value = self:pick(STRINGS) },
    self:pick { { kind = "null" }, { kind = "boolean", value = self:pick { true, false } } },
  }
end

-- Up to three different members of `list`.
function Random:distinct(list)
  local first, chosen = self:integer(1, #list), {}
  for i = 1, self:integer(0, 3) do
    chosen[i] = list[(first + i) % #list + 1]
  end
  return chosen
end

-- Each maker builds one form of node, taking its operands from `operand()`.
local makers = {}

function makers.unary(random, operand)
  return { kind = random:pick { "neg", "not" }, operand = operand() }
end

function makers.binary(random, operand)
  return { kind = "binary", op = random:pick(OPERATORS), left = operand(), right = operand() }
end

function makers.choice(_, operand)
  return { kind = "if", condition = operand(), consequent = operand(), alternative = operand() }
end

function makers.named_call(random, operand)
  local args = {}
  for i = 1, random:integer(0, 3) do
    args[i] = operand()
  end
  return { kind = "call", callee = random:name(), args = args }
end

function makers.method_call(random, operand)
  local call = makers.named_call(random, operand)
  table.insert(call.args, 1, operand())
  call.method, call.optional = true, random:pick { true, false } or nil
  return call
end

function makers.computed_call(random, operand)
  local call, callee = makers.named_call(random, operand), operand()
  local operator = expr.operators[callee.op or callee.kind]
  local is_arithmetic = operator and operator.precedence >= expr.operators.plus.precedence
  if callee.kind ~= "number" and not is_arithmetic then -- the parser refuses `2(3)`
    call.callee = callee
  end
  return call
end

function makers.chain(random, operand)
  local direction = random:pick { { "less", "less_equal" }, { "greater", "greater_equal" } }
  local chain = { kind = "chain", ops = {}, operands = { operand() } }
  for i = 1, random:integer(2, 3) do
    chain.ops[i], chain.operands[i + 1] = random:pick(direction), operand()
  end
  return chain
end

function makers.index(_, operand)
  return { kind = "index", object = operand(), key = operand() }
end

function makers.field(random, operand)
  local key = { kind = "string", value = random:pick(NAMES) }
  local optional = random:pick { true, false } or nil
  return { kind = "index", object = operand(), key = key, optional = optional }
end

function makers.list(random, _, depth)
  return { kind = "list", items = random:several(0, 3, "expression", depth) }
end

function makers.record(random, operand)
  local keys, values = random:distinct(random:pick { NAMES, STRINGS }), {}
  for i = 1, #keys do
    values[i] = operand()
  end
  return { kind = "record", keys = keys, values = values }
end

function makers.func(random, _, depth)
  return { kind = "function", params = random:distinct(NAMES), body = random:body(depth) }
end

function makers.branch(random, operand, depth)
  local node = { kind = "if", condition = operand(), consequent = random:body(depth) }
  node.alternative = random:several(0, 1, "body", depth)[1]
  return node
end

-- stylua: ignore start
local PREFIX_FORMS = { "unary", "binary", "binary", "choice", "named_call" }
local ALL_FORMS = {
  "unary", "unary", "binary", "binary", "binary", "binary", "binary", "choice", "named_call",
  "method_call", "computed_call", "chain", "index", "field", "list", "record", "func", "branch",
}
-- stylua: ignore end

function Random:expression(depth, forms)
  if depth <= 0 or self:integer(1, 8) == 1 then
    return self:leaf()
  end
  local function operand()
    return self:expression(depth - 1, forms)
  end
  return makers[self:pick(forms or ALL_FORMS)](self, operand, depth - 1)
end

function Random:statement(depth)
  local value = self:expression(depth)
  local let = { kind = "let", name = self:pick(NAMES), value = value }
  return self:pick { value, value, let, let, { kind = "return", value = value } }
end

-- What the parser makes of at least `fewest` statements: one expression has no block around it.
function Random:body(depth, fewest)
  local statements = self:several(fewest or 0, self:pick { 1, 1, 3 }, "statement", depth)
  local only = #statements == 1 and statements[1]
  if only and only.kind ~= "let" and only.kind ~= "return" then
    return only
  end
  return { kind = "block", statements = statements }
end

-- Any tree that `parse` can give, built without the parser. Few of them have a value.
function Random:any(depth)
  return self:body(depth, 1)
end

-- Any tree that the prefix syntax can spell.
function Random:prefix(depth)
  return self:expression(depth, PREFIX_FORMS)
end

-- A tree and its source, from a grammar that maps each symbol to a list of templates and their
-- `leaves`. In a template, `$symbol` stands for an expression of that symbol.
function Random:derive(grammar, symbol, depth)
  local function expand(name, levels)
    local at_leaf = levels <= 0 or self:integer(1, 8) == 1
    local template = self:pick(at_leaf and grammar[name].leaves or grammar[name])
    return (
      template:gsub("%$(%a+)", function(inner)
        return "(" .. expand(inner, levels - 1) .. ")"
      end)
    )
  end
  local source = expand(symbol, depth)
  return assert(expr.parse(source)), source
end

-- A well-typed tree over the variables of `schema`, and its source. Most of them have a value.
function Random:typed(type, depth)
  type = type or self:pick { "number", "string", "boolean", "numbers" }
  return self:derive(typed.grammar, type, depth)
end

-- Data that fits `schema`.
function Random:env()
  return typed.env(self)
end

return {
  schema = typed.schema,
  new = function(seed)
    return setmetatable({ state = seed }, Random)
  end,
}
