-- The input's body is source text.
local input = require "fuzz.input"
local oracle = require "fuzz.oracle"

---@param bytes string
return function(bytes)
  oracle.check_text(input.open(bytes))
end
