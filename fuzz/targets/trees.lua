-- The input's body is a row of choices, which build a tree or a list of tokens as a host might.
local Choices = require "fuzz.choices"
local build = require "fuzz.build"
local formula = require "fuzz.formula"
local input = require "fuzz.input"
local oracle = require "fuzz.oracle"
local program = require "fuzz.program"

local TREES = { formula.arithmetic, formula.conditional, program, build.tree, build.damaged_tree }

---@param bytes string
return function(bytes)
  local body, options = input.open(bytes)
  local choices = Choices.new(body)
  local builder = TREES[choices:below(#TREES + 1) + 1]
  if builder then
    oracle.check_forms({ builder(choices) }, options)
  else
    options.syntax = choices:pick { "infix", "infix", "prefix" }
    oracle.check_reading({ build.tokens(choices) }, options)
  end
end
