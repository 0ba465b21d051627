-- What Tab offers: commands, names, functions, keywords, and the fields of records.

local commands = require "expr.cli.repl.commands"
local expr = require "expr"

local completion = {}

local KEYWORDS =
  { "and", "or", "not", "in", "true", "false", "null", "let", "fn", "if", "else", "return" }
local NAME_BYTE = "[%w_\128-\255]"

---@param path string Such as `user.address` or `user?.address?`.
---@param values table<string, any>
---@return table? record
local function record_at(path, values)
  local value = values ---@type any
  for name in path:gmatch(NAME_BYTE .. "+") do
    value = type(value) == "table" and value[name]
  end
  return path ~= "" and type(value) == "table" and value[1] == nil and value or nil
end

---Each word that can follow `before`, with the text that goes after it.
---@param before string
---@param session expr.cli.Session
---@return table<string, string>
local function choices_after(before, session)
  local choices = {}
  local function offer(names, suffix)
    for name in pairs(names) do
      choices[name] = suffix
    end
  end

  if before:find "^%s*:$" then
    offer(commands.BY_NAME, " ")
    return choices
  elseif before:find "^%s*:help%s+$" then
    offer(expr.builtins, "")
    offer({ functions = true }, "")
    return choices
  end

  local values, functions = session:names()
  local is_step = before:find "%.$" and not before:find "%.%.$"
  local record = is_step and record_at(before:match "([%w_\128-\255.?]*)%.$", values)
  if record then
    offer(record, "")
    return choices
  end
  offer(expr.builtins, "(")
  if not is_step then
    offer(expr.constants, "")
    offer(values, "")
    for _, keyword in ipairs(KEYWORDS) do
      choices[keyword] = ""
    end
  end
  offer(functions, "(")
  return choices
end

---@param before string The line up to the word.
---@param word string What readline will replace. It does not end at an operator: `1+ro`.
---@param session expr.cli.Session
---@return string[] replacements In order.
function completion.candidates(before, word, session)
  local start = word:match(NAME_BYTE .. "*$")
  local lead = word:sub(1, #word - #start)
  local candidates = {}
  for name, suffix in pairs(choices_after(before .. lead, session)) do
    local tokens = name:sub(1, #start) == start and expr.lex(name)
    if tokens and tokens[1] and tokens[1].text == name and name:find("^" .. NAME_BYTE) then
      candidates[#candidates + 1] = lead .. name .. suffix
    end
  end
  table.sort(candidates)
  return candidates
end

return completion
