-- Writes a tree as nested constructors: `Add(Int(40), Int(2))`.
local shape = require "expr.tree.shape"
local spelling = require "expr.render.spelling"
local terminal = require "expr.render.terminal"
local writer = require "expr.render.writer"

-- By operator, by type of number, or else by kind.
-- stylua: ignore
local CONSTRUCTORS = {
  plus = "Add", minus = "Sub", multiply = "Mul", divide = "Div", floor_divide = "FloorDiv",
  modulo = "Mod", power = "Pow", concat = "Concat", coalesce = "Coalesce",
  equal = "Eq", not_equal = "Ne", less = "Lt", less_equal = "Le", greater = "Gt",
  greater_equal = "Ge", integer = "Int", boolean = "Bool",
}

---@param word string
---@return string constructor its entry above, or else the word with a capital
local function constructor(word)
  -- Not `upper`, which follows the locale.
  return CONSTRUCTORS[word] or string.char(word:byte() - 32) .. word:sub(2)
end

---@param node expr.Node
---@return string
local function name_of(node)
  if node.kind == "binary" then
    return constructor(node.op)
  elseif node.kind == "number" then
    return constructor(math.type(node.value) --[[@as string]])
  elseif node.kind == "call" then
    return (node.optional and "Optional" or "") .. (node.method and "MethodCall" or "Call")
  end
  return (node.kind == "index" and node.optional and "Optional" or "") .. constructor(node.kind)
end

---The children of `node`, with whatever else it holds.
---@param node expr.Node
---@return expr.Piece[]
local function arguments_of(node)
  local arguments = shape.children(node) --[[@as (expr.Piece[])]]
  if node.kind == "let" then
    table.insert(arguments, 1, terminal.printable(spelling.name(node.name)))
  elseif node.kind == "function" then
    table.insert(arguments, 1, "[" .. terminal.printable(spelling.names(node.params)) .. "]")
  elseif node.kind == "record" then
    for i, key in ipairs(node.keys) do
      arguments[i] = { spelling.key(key), ": ", arguments[i] }
    end
  elseif node.kind == "chain" then
    for i, op in ipairs(node.ops) do
      arguments[i] = { arguments[i], ", ", constructor(op) }
    end
  end
  return arguments
end

---@type expr.Layout
local function layout(node)
  if node.kind == "null" then
    return "Null"
  end
  local leaf = spelling.leaf(node)
  local inside = leaf and terminal.printable(leaf) or writer.separated(arguments_of(node), ", ")
  return { name_of(node), "(", inside, ")" }
end

---@param tree expr.Node a tree that has passed `guard.check`
---@param options? expr.Options
---@return string? text, string? message, expr.Detail? detail
local function dump(tree, options)
  return writer.write(tree, layout, options)
end

return dump
