-- Writes the reference of built-in functions from the module's own descriptions.
-- Usage, with expr on LUA_CPATH: lua5.4 scripts/functions_doc.lua > docs/functions.md
local expr = require "expr"

local INTRODUCTION = [[
# Built-in functions

<!-- Made by scripts/functions_doc.lua from expr.builtins. Change the help in src/builtins/. -->

A function's name matches in any letter case, and `f(a, b)` can also be written `a.f(b)`.
[The language](language.md#built-in-functions) has examples, and the rules for rounding, text and
lists.

| In a signature | Means |
| --- | --- |
| `x?: number` | may be left out |
| `x...: number` | one or more |
| `A\|B` | either type |
| `condition` | `true`, `false` or `null` |
| `T`, `U` | any type, the same wherever the letter stands |
| `[T]`, `{T}` | a list, or a record, of `T` |
| `fn(T) -> U` | a function such as `x => x * 2` |
]]

local GROUPS = { "Numbers", "Floats", "Bits", "Totals", "Strings", "Lists", "Records", "Types" }

---@param builtin expr.BuiltinDescription
---@return string
local function table_row(builtin)
  local forms = "`" .. builtin.signature:gsub("; ", "`<br>`") .. "`"
  return ("| %s | %s |\n"):format(forms:gsub("|", "\\|"), (builtin.help:gsub("|", "\\|")))
end

---@type table<string, string[]>
local rows = {}
for _, group in ipairs(GROUPS) do
  rows[group] = {}
end
for name, builtin in pairs(expr.builtins) do
  table.insert(assert(rows[builtin.group], name .. " is in a new group"), table_row(builtin))
end

io.write(INTRODUCTION)
for _, group in ipairs(GROUPS) do
  table.sort(rows[group])
  io.write("\n## ", group, "\n\n| Function | Gives |\n| --- | --- |\n", table.concat(rows[group]))
end
