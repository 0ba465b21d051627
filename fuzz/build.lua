-- Trees of every kind of node and lists of tokens, sound or damaged.
local Choices = require "fuzz.choices"
local expr = require "expr"
local input = require "fuzz.input"
local with = require "spec.support.with"

local build = {}

local DEEPEST = 8
local NAMES = { "x", "y", "f", "p", "s", "l", "r", "o", "a", "e", "if", "a `b`", "__index" }
local STRINGS = { "x", "s", "a", "r", "", "1", "*", 'é\n"', "\0" }
local CALLED = Choices.among(with(expr.builtins, input.FUNCTIONS))
local OPERATORS = {}
for _, name in ipairs(Choices.among(expr.operators)) do
  OPERATORS[#OPERATORS + 1] = expr.operators[name].operands == 2 and name or nil
end
local KINDS = { "name", "name", "call", "call", "binary" }
for _, kind in ipairs(Choices.among(expr.nodes)) do
  KINDS[#KINDS + 1] = kind ~= "let" and kind ~= "return" and kind or nil
end
local TOKENS = assert(
  expr.lex(
    [[x 1 "s" true null + - * / // % ^ .. ?? == != < <= > >= and or not in ( ) [ ] { } , : ; . ?. ?
    => = let fn if else return x 1 ( ) /**/]],
    { comments = true }
  )
)

---@type table<string, fun(choices: fuzz.Choices): any> by what a field holds
local PLAIN = { number = Choices.number }
for holds, values in pairs {
  name = NAMES,
  string = STRINGS,
  operator = OPERATORS,
  boolean = { false, true },
} do
  PLAIN[holds] = function(choices)
    return choices:pick(values)
  end
end

---@param choices fuzz.Choices
---@param made table[] takes every node and list
---@param depth integer
---@param kind? string
---@return table
local function node_of(choices, made, depth, kind)
  ---@type table<string, any>
  local node = { kind = kind or depth < DEEPEST and choices:pick(KINDS) or "name" }
  local length = choices:below(4) -- of its lists
  local function item(holds, index)
    if holds == "operator" and index then
      return choices:pick { "less", "less_equal" }
    elseif holds ~= "node" then
      return index and NAMES[index] or PLAIN[holds](choices)
    end
    local statement = node.kind == "block" and choices:pick { false, "let", "let", "return" }
    return node_of(choices, made, depth + 1, statement or nil)
  end
  for _, field in ipairs(expr.nodes[node.kind].fields) do
    local each = field.holds:match "^(.*)s$"
    if field.name == "callee" and choices:below(4) > 0 then
      node.callee = { kind = "name", name = choices:pick(CALLED) }
    elseif each then
      local list, more = {}, node.kind ~= "chain" and 0 or each == "node" and 3 or 2
      for index = 1, length + more do
        list[index] = item(each, index)
      end
      node[field.name], made[#made + 1] = list, list
    elseif field.holds == "flag" then
      node[field.name] = choices:below(4) == 3 or nil
    elseif not field.optional or choices:below(4) > 0 then
      node[field.name] = item(field.holds)
    end
  end
  made[#made + 1] = node
  return node
end

local FIELDS = { 1, 2, 3, 5, "kind", "pos", "last", "line", "column", "text" }
for _, kind in ipairs(Choices.among(expr.nodes)) do
  for _, field in ipairs(expr.nodes[kind].fields) do
    FIELDS[#FIELDS + 1] = field.name
  end
end
-- stylua: ignore
local JUNK = {
  false, true, 0, -1, 1.5, 0 / 0, math.maxinteger, math.mininteger, print, expr.null, {},
  "", "\xff", "a\nb", "let", "return", "name", "chain", "greater", "neg",
}

---Overwrites fields with junk, nothing, or another of the tables, which shares it or makes a cycle.
---@param choices fuzz.Choices
---@param tables table[]
---@param times integer
local function damage(choices, tables, times)
  for _ = 1, times do
    local victim, present = choices:pick(tables), {}
    for _, field in ipairs(FIELDS) do
      present[#present + 1] = victim[field] ~= nil and field or nil
    end
    local field = choices:pick(#present > 0 and choices:pick { present, FIELDS } or FIELDS)
    local values = choices:pick { tables, JUNK, tables, false }
    victim[field] = nil
    if values then
      victim[field] = choices:pick(values)
    end
  end
end

---@param choices fuzz.Choices
---@return expr.Node
function build.tree(choices)
  return node_of(choices, {}, 1)
end

---@param choices fuzz.Choices
---@return table
function build.damaged_tree(choices)
  local made, times = {}, 1 + choices:below(3)
  local tree = node_of(choices, made, 1)
  damage(choices, made, times)
  return tree
end

---@param choices fuzz.Choices
---@return table
function build.tokens(choices)
  local tokens, times, line = {}, choices:pick { 0, 0, 1, 3 }, choices:pick { false, 1 }
  local tables = { tokens }
  for i = 1, choices:below(40) do
    local kind = choices:pick(TOKENS).kind
    line = line and line + choices:below(8) // 7
    tokens[i] = { kind = kind, line = line or nil }
    if PLAIN[kind] then
      tokens[i].value = PLAIN[kind](choices)
    end
    tables[i + 1] = tokens[i]
  end
  damage(choices, tables, times)
  return tokens
end

return build
