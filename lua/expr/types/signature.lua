-- Reads signatures such as "map(l: [T], f: fn(T) -> U) -> [U]", the form of `expr.builtins`.
--
--   signature := form (";" form)*
--   form      := name? "(" (param ("," param)*)? ")" "->" union
--   param     := (name ("?" | "...")? ":")? union
--   union     := member ("|" member)* "?"?
--   member    := word | "[" union "]" | "{" union "}" | form

---What a parameter takes or a function gives: a set of kinds, as a type is.
---@class expr.Pattern
---@field number? true
---@field string? true
---@field boolean? true
---@field null? true
---@field any? true
---@field condition? true
---@field variables? string[] capital letters, which stand for whatever no other member takes
---@field list? expr.Pattern
---@field record? expr.Pattern
---@field function? expr.Form

---@class expr.Form
---@field params expr.Pattern[] the last of them repeats where `most` is infinite
---@field result expr.Pattern
---@field fewest integer
---@field most number

---@class expr.SignatureReader
---@field text string
---@field at integer
local Reader = {}
Reader.__index = Reader

---Passes over what matches `pattern`, and gives its capture.
---@param pattern string
---@return string?
function Reader:accept(pattern)
  local _, last, capture = self.text:find("^%s*" .. pattern, self.at)
  self.at = last and last + 1 or self.at
  return last and (capture or "")
end

---@param pattern string
---@param what string
---@return string
function Reader:expect(pattern, what)
  return self:accept(pattern) or error(self:complaint(what), 0)
end

---@param what string
---@return string
function Reader:complaint(what)
  return ("bad signature %q: %s was expected at byte %d"):format(self.text, what, self.at)
end

local WORDS = { number = true, string = true, boolean = true, null = true, any = true }

---@param union expr.Pattern
function Reader:add_member(union)
  if self:accept "%[" then
    union.list = self:union()
    self:expect("%]", "']'")
  elseif self:accept "{" then
    union.record = self:union()
    self:expect("}", "'}'")
  else
    local word = self:expect("(%a+)", "a type")
    if word == "fn" then
      union["function"] = self:form()
    elseif word == "condition" then
      union.condition, union.boolean, union.null = true, true, true
    elseif word == "list" or word == "record" then
      union[word] = { any = true }
    elseif word:match "^%u$" then
      union.variables = { word, table.unpack(union.variables or {}) }
    else
      union[word] = WORDS[word] or error(self:complaint(("a type, not '%s',"):format(word)), 0)
    end
  end
end

---@return expr.Pattern
function Reader:union()
  local union = {}
  repeat
    self:add_member(union)
  until not self:accept "|"
  union.null = self:accept "%?" and true or union.null
  return union
end

---@return expr.Form
function Reader:form()
  local params, fewest, repeats = {}, 0, false
  self:expect("[^()]*%(", "'('")
  while not self:accept "%)" do
    if #params > 0 then
      self:expect(",", "',' or ')'")
    end
    local mark = self:accept "[%w_]+(%??%.?%.?%.?)%s*:"
    params[#params + 1] = self:union()
    fewest, repeats = mark == "?" and fewest or #params, mark == "..."
  end
  self:expect("%->", "'->' and the result's type")
  local most = repeats and math.huge or #params
  return { params = params, result = self:union(), fewest = fewest, most = most }
end

---The forms of a signature. A malformed one is the host's bug, and raises.
---@param text string
---@return expr.Form[]
local function read(text)
  local reader, forms = setmetatable({ text = text, at = 1 }, Reader), {}
  repeat
    forms[#forms + 1] = reader:form()
  until not reader:accept ";"
  reader:expect("$", "';' or the end")
  return forms
end

return read
