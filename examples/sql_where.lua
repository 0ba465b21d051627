-- Turns a rule into an SQLite WHERE clause that selects exactly the rows where the rule is true.
-- The rule's values travel as bound parameters, and its names must be among the host's columns.
-- What SQL would treat differently is refused: arithmetic, functions, mixed types, `<` on nulls.
local expr = require "expr"
local render = require "expr.render"
local tree = require "expr.tree"

-- Within these, the clause is within SQLite's own limits on nesting.
local LIMITS = { nodes = 1000, depth = 20 }

-- `IS`, unlike `=`, takes null for an ordinary value, as `==` does.
local EQUALITIES = { equal = "IS", not_equal = "IS NOT" }
local ORDERS = { less = "<", less_equal = "<=", greater = ">", greater_equal = ">=" }
local CONNECTIVES = { ["and"] = "AND", ["or"] = "OR" }

---@class Sql
---@field text string
---@field type string as in a schema: "number", "string?"; also "null" and "[number]"
---@field op? string its outermost operator

---@param sql Sql
---@param op? string the operator beside it
---@return string
local function operand(sql, op)
  return sql.op and not (sql.op == op and CONNECTIVES[op]) and "(" .. sql.text .. ")" or sql.text
end

---`a op b`, or nil where SQL would not mean the same.
---@param op string
---@param a Sql
---@param b Sql
---@return Sql?
local function binary(op, a, b)
  local word
  if a.type:find "^%[" then
    return nil
  elseif CONNECTIVES[op] then
    word = a.type == "boolean" and b.type == "boolean" and CONNECTIVES[op]
  elseif ORDERS[op] then
    word = a.type == b.type and (a.type == "number" or a.type == "string") and ORDERS[op]
  elseif EQUALITIES[op] and not b.type:find "^%[" then
    local alike = a.type:match "%a+" == b.type:match "%a+" or a.type == "null" or b.type == "null"
    word = alike and EQUALITIES[op]
  elseif op == "in" then
    word = b.type == "[" .. a.type .. "]" and "IN"
  end
  local text = word and ("%s %s %s"):format(operand(a, op), word, operand(b, op))
  return text and { text = text, type = "boolean", op = op } or nil
end

---A list that is not empty, and whose items have one type and are never null.
---@param items Sql[]
---@return Sql?
local function list(items)
  local texts = {}
  for i, item in ipairs(items) do
    if item.type ~= items[1].type or item.type == "null" or item.type:find "%A" then
      return nil
    end
    texts[i] = item.text
  end
  return items[1]
    and { text = "(" .. table.concat(texts, ", ") .. ")", type = "[" .. items[1].type .. "]" }
end

---@param node expr.Node
---@param parts Sql[] its children
---@param columns table<string, string>
---@param parameters any[] gains the node's value, if it has one
---@return Sql?
local function translate(node, parts, columns, parameters)
  if node.kind == "number" or node.kind == "string" then
    table.insert(parameters, node.value)
    return { text = "?" .. #parameters, type = node.kind }
  elseif node.kind == "boolean" then
    return { text = node.value and "1" or "0", type = "boolean" }
  elseif node.kind == "null" then
    return { text = "NULL", type = "null" }
  elseif node.kind == "name" and columns[node.name] then
    return { text = '"' .. node.name:gsub('"', '""') .. '"', type = columns[node.name] }
  elseif node.kind == "neg" and node.operand.kind == "number" then
    return { text = "-" .. parts[1].text, type = "number" }
  elseif node.kind == "not" and parts[1].type == "boolean" then
    return { text = "NOT " .. operand(parts[1]), type = "boolean", op = "not" }
  elseif node.kind == "list" then
    return list(parts)
  elseif node.kind == "binary" then
    return binary(node.op, parts[1], parts[2])
  elseif node.kind == "chain" then -- a < b < c is a < b and b < c
    local all = binary(node.ops[1], parts[1], parts[2])
    for i = 2, #node.ops do
      local link = binary(node.ops[i], parts[i], parts[i + 1])
      all = all and link and binary("and", all, link)
    end
    return all
  end
end

---@param rule string
---@param columns table<string, string> "number", "string" or "boolean", with `?` if it may be null
---@return string? clause, any[]|string|nil parameters_or_message
local function where(rule, columns)
  local root, message = expr.parse(rule, { limits = LIMITS })
  if not root then
    return nil, message
  end
  local parameters, refused = {}, nil
  local sql = tree.fold(root, function(node, parts)
    local translated = not refused and translate(node, parts, columns, parameters)
    refused = refused or not translated and node
    return translated
  end)
  if not sql then
    return nil, "no column or exact SQL for " .. render.source(refused or root)
  elseif sql.type ~= "boolean" then
    return nil, "the rule is not a condition"
  end
  return sql.text, parameters
end

if not ... then -- run as a script
  local columns = { age = "number", country = "string", nick = "string?" }
  for _, rule in ipairs {
    [[18 <= age < 65 and (country in ["FR", "DE"] or nick != "O'Hara")]],
    "age / 2 > 9",
  } do
    local clause, rest = where(rule, columns)
    print(clause and "WHERE " .. clause .. " with " .. expr.inspect(rest) or rest)
  end
end

return where
