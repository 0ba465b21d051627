-- The input's body is source text in prefix syntax.
local input = require "fuzz.input"
local oracle = require "fuzz.oracle"

---@param bytes string
return function(bytes)
  local source, options = input.open(bytes)
  options.syntax = "prefix"
  oracle.check_text(source, options)
end
