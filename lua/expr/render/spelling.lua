-- Spells names and literals. The lexer says which names can stand bare, and `expr.inspect` writes
-- the literals, so neither rule is repeated here.
local expr = require "expr"
local terminal = require "expr.render.terminal"

local spelling = {}

-- A string of any length that a tree may hold can be spelled.
local UNLIMITED = { source = math.maxinteger, steps = math.maxinteger, memory = math.maxinteger }
local QUIETLY = { limits = UNLIMITED, positions = false }

---Whether the last token of `text` is the name `name`, and there are `count` tokens.
---@param text string
---@param count integer
---@param name string
---@return boolean
local function lexes_as(text, count, name)
  local tokens = expr.lex(text, QUIETLY)
  local last = tokens and #tokens == count and tokens[count]
  return last and last.kind == "name" and last.value == name or false
end

---A number, string or boolean as source. A control character in a string becomes an escape.
---@param value number|string|boolean
---@return string
function spelling.literal(value)
  return terminal.printable(assert(expr.inspect(value, QUIETLY)))
end

---A name in backticks, or nil for text that no name can hold.
---@param name string
---@return string?
function spelling.quoted(name)
  return name:find "^[^\r\n]+$" and "`" .. name:gsub("`", "``") .. "`"
end

---The name of a variable, function or parameter.
---@param name string
---@return string
function spelling.name(name)
  return lexes_as(name, 1, name) and name or assert(spelling.quoted(name))
end

---`name` where it can stand bare after a dot, as even a keyword can; else nil.
---@param name string
---@return string?
function spelling.field(name)
  return lexes_as("a." .. name, 3, name) and name or nil
end

---The key of a record.
---@param key string
---@return string
function spelling.key(key)
  return lexes_as(key, 1, key) and key or spelling.literal(key)
end

---Parameters, parted by commas.
---@param names string[]
---@return string
function spelling.names(names)
  local spelled = {}
  for i, name in ipairs(names) do
    spelled[i] = spelling.name(name)
  end
  return table.concat(spelled, ", ")
end

---The source of a literal or a name; nil for any other node.
---@param node expr.Node
---@return string?
function spelling.leaf(node)
  if node.kind == "name" then
    return spelling.name(node.name)
  elseif node.kind == "null" then
    return "null"
  elseif node.kind == "number" or node.kind == "string" or node.kind == "boolean" then
    return spelling.literal(node.value)
  end
end

---Whether a statement is an expression, and so needs no block around it.
---@param statement expr.Node
---@return boolean
function spelling.is_expression(statement)
  return statement.kind ~= "let" and statement.kind ~= "return" and statement.kind ~= "block"
end

---What the parser has in place of two nodes that only a host builds: a block of one expression is
---that expression, and a number with no literal is what computes it (`-2` is a `neg` of 2).
---@param node expr.Node
---@return expr.Node
function spelling.as_parsed(node)
  while node.kind == "block" and #node.statements == 1 do
    local only = node.statements[1]
    if only.kind == "let" or only.kind == "return" then
      break
    end
    node = only
  end
  local has_literal = node.kind ~= "number" or 1 / node.value > 0 -- not -0.0, infinity or NaN
  return has_literal and node or assert(expr.parse(spelling.literal(node.value)))
end

return spelling
