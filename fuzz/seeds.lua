-- Usage: lua fuzz/seeds.lua FOLDER
-- Writes the dictionary, and each target's first inputs into the folder of its name.
local Choices = require "fuzz.choices"
local cases = require "spec.support.cases"
local expr = require "expr"
local formula = require "fuzz.formula"
local input = require "fuzz.input"
local program = require "fuzz.program"
local render = require "expr.render"

local FOLDER = assert(arg[1], "usage: lua fuzz/seeds.lua FOLDER")
local LONGEST, RANDOM_INPUTS, RANDOM_BYTES = 300, 300, 80

local function write(path, contents)
  local file = assert(io.open(FOLDER .. "/" .. path, "wb"))
  assert(file:write(contents))
  assert(file:close())
end

local count = 0
local function add(target, body)
  if body and #body <= LONGEST then
    count = count + 1
    write(target .. "/" .. count, input.join(count, body))
  end
end

local function add_in_both_syntaxes(source, options)
  local syntax, tree = options and options.syntax or "infix", expr.parse(source, options)
  local other = syntax == "infix" and "prefix" or "infix"
  add(syntax, source)
  add(other, tree and #source <= LONGEST and render.source(tree, { syntax = other }))
end

for _, file in ipairs(cases.files()) do
  for _, case in ipairs(dofile(file)) do
    add_in_both_syntaxes(case[1], case.options)
  end
end

-- Few cases are long formulas or programs, so some are made.
math.randomseed(1)
for _ = 1, RANDOM_INPUTS do
  local bytes = ("."):rep(RANDOM_BYTES):gsub(".", function()
    return string.char(math.random(0, 255))
  end)
  add("trees", bytes)
  add_in_both_syntaxes(assert(render.source(formula.conditional(Choices.new(bytes)))))
  add("infix", render.source(program(Choices.new(bytes))))
end

-- The quick ways take only so many variables, and a C function has only so many free stack slots.
local names = {}
for i = 1, 26 do
  names[i] = "v" .. i
  add_in_both_syntaxes(table.concat(names, " + "))
  add_in_both_syntaxes(table.concat(names, " < "))
  add_in_both_syntaxes(("max(%s)"):format(table.concat(names, ", ")))
end

local words = {}
local function add_word(word)
  words[#words + 1] = ('"%s"\n'):format(word:gsub('[\\"%c\128-\255]', function(byte)
    return ("\\x%02x"):format(byte:byte())
  end))
end

for _, functions in ipairs { expr.builtins, input.FUNCTIONS } do
  for _, name in ipairs(Choices.among(functions)) do
    add_word(name .. "(")
    add_word("(" .. name .. " ")
  end
end
for _, name in ipairs(Choices.among(expr.operators)) do
  add_word(" " .. expr.operators[name].spelling .. " ")
end
for line in io.lines "fuzz/words.txt" do
  add_word(line)
end
write("dictionary", table.concat(words))
