-- The input's body is a row of choices, which build a tree or a list of tokens as a host might.
local Choices = require "fuzz.choices"
local build = require "fuzz.build"
local formula = require "fuzz.formula"
local input = require "fuzz.input"
local oracle = require "fuzz.oracle"

---@param bytes string
return function(bytes)
  local body, options = input.open(bytes)
  local choices = Choices.new(body)
  local builder =
    choices:pick { formula.arithmetic, formula.conditional, build.tree, build.damaged_tree, false }
  if builder then
    oracle.check_forms({ builder(choices) }, options)
  else
    options.syntax = choices:pick { "infix", "infix", "prefix" }
    oracle.check_reading({ build.tokens(choices) }, options)
  end
end
