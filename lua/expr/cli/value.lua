-- The value of a `name=value` argument: an expression, or else text.
--
-- Much text happens to parse: `01234`, `555-1234`, `1/2/2024`, `5 # of 9`. Reading it as a number
-- would go unnoticed, whereas text that meets arithmetic is an error. So doubt falls to text.

local expr = require "expr"
local fault = require "expr.cli.fault"

local value = {}

-- Shapes that make a value of digits and separators a code, a date or a telephone number.
local CODE_SHAPES = {
  "^0%d", -- 01234
  "[^%d.]0%d", -- 2024-01, 1/05
  "^%+%d%d%d%d%d%d%d+$", -- +15551234567
  "%d%)?%-%d+%-%d", -- 1-2-24, (555)-123-4567
  "%d/%d+/%d", -- 1/2/24
  "%d%-%d%d%d%d", -- 555-1234
  "%d%d%d%d%-%d", -- 2024-12
  "^%d%d?/19%d%d$", -- 12/1999
  "^%d%d?/20%d%d$", -- 12/2024
  "^19%d%d/%d%d?$", -- 1999/12
  "^20%d%d/%d%d?$", -- 2024/12
}

---@param text string
---@return boolean
local function is_code(text)
  local digits = text:match "^%s*([%d()+/.-]+)%s*$"
  for _, shape in ipairs(digits and CODE_SHAPES or {}) do
    if digits:find(shape) then
      return true
    end
  end
  return false
end

---Whether evaluation would drop part of the text: a comment, or a statement other than the
---`let`s before a last expression.
---@param text string
---@return boolean
local function has_ignored_part(text)
  local tokens = expr.lex(text, { comments = true }) or {}
  for _, token in ipairs(tokens) do
    if token.kind == "comment" then
      return true
    end
  end
  local tree = expr.parse(tokens)
  local statements = tree and tree.statements or {}
  for index, statement in ipairs(statements) do
    if (statement.kind == "let") == (index == #statements) or statement.kind == "return" then
      return true
    end
  end
  return false
end

---Why text that is no expression may have been meant as one.
---@param text string
---@param detail expr.Detail
---@param earlier table<string, any>
---@return string?
local function doubt_about_text(text, detail, earlier)
  if text:find "^%s*[%[{].*[%]}]%s*$" or text:find "^%s*[%[{][%d\"']" then
    return "is read as text, not as a list or record: " .. detail.reason
  elseif detail.code == "unknown_name" and earlier[detail.name] ~= nil and text ~= detail.name then
    return "is read as text: a value cannot use other variables"
  end
end

---@param name string
---@param text string
---@param earlier table<string, any> The variables that are set already.
---@param options expr.Options
---@return any value With `expr.null` for null.
---@return string? doubt The rest of a sentence about the argument, where it has two readings.
function value.read(name, text, earlier, options)
  if not utf8.len(text) then
    fault.usage("the value of %s is not UTF-8 text", name)
  elseif is_code(text) or has_ignored_part(text) then
    return text
  end

  local evaluate, _, detail = expr.compile(text, {
    syntax = text:find "^%(" and options.syntax or "infix",
    ieee = options.ieee,
    truthy = options.truthy,
    limits = options.limits,
    params = {},
  })
  if not evaluate then
    return text, doubt_about_text(text, detail --[[@as expr.Detail]], earlier)
  end

  local result, message, failure = evaluate()
  if failure and failure.code == "type" then -- 1.txt, 1..5
    return text, not text:find "^[%w_.-]*$" and "is read as text: " .. failure.reason or nil
  end
  fault.checker { name = "the value of " .. name, text = text }(result, message, failure)
  if text == "e" or text:find "^%d+%-%d+$" then -- a grade; a score or a range of ages
    return result, ("is read as %s; for text, write '\"%s\"'"):format(expr.inspect(result), text)
  end
  return result == nil and expr.null or result
end

return value
