-- Every input that the search for worst cases runs.

---@class bench.WorstCase
---@field name string
---@field make fun(): string|table, string? The input, and what a search chose for it.
---@field call? string The function of `expr` that takes it, in place of `eval`.
---@field fails_with? string The code that it may end with, besides `limit`.
---@field syntax? string
---@field positions? boolean
---@field trace? function

---@type bench.WorstCase[]
local cases = {}
for _, group in ipairs { "sweep", "running", "reading" } do
  local more = require("bench.worst_cases." .. group)
  table.move(more, 1, #more, #cases + 1, cases)
end
return cases
