-- The promises of simplify, check and explain, held against `eval` on seeded random trees.
local algebra = require "expr.algebra"
local explain = require "expr.explain"
local expr = require "expr"
local identical = require "spec.support.identical"
local loose = require "spec.support.loose_grammar"
local random_tree = require "spec.support.random_tree"
local render = require "expr.render"
local types = require "expr.types"

local ROUNDS = tonumber(os.getenv "EXPR_ROUNDS") or 1500
local SETTINGS = { {}, {}, { truthy = true }, { missing = "null" }, { ieee = true } }

local function fail(...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = type(words[i]) == "string" and words[i] or expr.inspect(words[i])
  end
  error(table.concat(words, "\n"), 2)
end

-- Some of the variables, and the others.
local function split(random, env)
  local known, rest = {}, {}
  for _, name in ipairs(expr.eval("keys(env)", { env = env })) do
    random:pick({ known, rest })[name] = env[name]
  end
  return known, rest
end

-- Whether the tree had a value to keep.
local function simplifies_soundly(random, tree, source, env)
  local options = random:pick(SETTINGS)
  local known, rest = split(random, env)
  local simplified = assert(algebra.simplify(tree, known, options))
  local text = render.source(simplified) or fail("cannot be printed", source, known)
  local wanted, message, detail = expr.eval(tree, env, options)
  for _, input in ipairs { simplified, not options.ieee and text or nil } do
    local value, new_message = expr.eval(input, rest, options)
    if not message and (new_message or not identical(wanted, value)) then
      fail(source, text, env, known, options, wanted, new_message or value)
    end
    -- An identity such as `x * 1` may hide a `type` error, but nothing may hide a missing name.
    local is_missing = detail and (detail.code == "unknown_name" or detail.code == "missing_field")
    if is_missing and not new_message then
      fail(source, text, env, known, options, message, value)
    end
  end
  return not message
end

describe("on random trees", function()
  it("simplify keeps the value of well-typed ones, to the bit", function()
    local random, kept = random_tree.new(42), 0
    for _ = 1, ROUNDS // 3 do
      local tree, source = random:typed(nil, 4)
      kept = kept + (simplifies_soundly(random, tree, source, random:env()) and 1 or 0)
    end
    assert.is_true(kept > ROUNDS // 6, kept)
  end)

  it("simplify keeps the value of any that has one", function()
    local random, kept = random_tree.new(43), 0
    for round = 1, 2 * ROUNDS do
      local tree, source = loose.tree(random, 1 + round % 3)
      kept = kept + (simplifies_soundly(random, tree, source, loose.env(random)) and 1 or 0)
    end
    assert.is_true(kept > ROUNDS // 2, kept)
  end)

  it("simplify gives a tree no larger, which can be printed", function()
    local random = random_tree.new(44)
    local function size(tree)
      return require("expr.tree").fold(tree, function(_, sizes)
        return 1 + expr.eval("sum(sizes)", { sizes = sizes })
      end)
    end
    for _ = 1, ROUNDS // 3 do
      local tree = random:any(3)
      local simplified = assert(algebra.simplify(tree))
      if not render.source(simplified) or size(simplified) > size(tree) then
        fail(render.source(tree), render.dump(simplified))
      end
    end
  end)

  it("check raises no false alarm, and finds the type of well-typed ones", function()
    local random, exact = random_tree.new(45), 0
    for _ = 1, ROUNDS // 3 do
      local wanted = random:pick { "number", "string", "boolean", "numbers" }
      local tree, source = random:typed(wanted, 4)
      local found, message = types.check(tree, random_tree.schema)
      if
        found ~= "any" and not identical(wanted == "numbers" and { "number" } or wanted, found)
      then
        fail(source, message or found)
      end
      exact = exact + (found == "any" and 0 or 1)
    end
    assert.is_true(exact > ROUNDS // 6, exact)
  end)

  it("one that passes check with no any has no type error, and a value of that type", function()
    local random, passed = random_tree.new(46), 0
    for round = 1, 4 * ROUNDS do
      local tree, source = loose.tree(random, 1 + round % 3)
      local options = random:pick(SETTINGS)
      local found = types.check(tree, loose.schema, options)
      for _ = 1, found and found ~= "any" and 8 or 0 do
        local env = loose.env(random)
        local value, message, detail = expr.eval(tree, env, options)
        local kind = value == nil and "null" or type(value)
        local is_wrong = type(found) == "string"
          and not (found:find(kind, 1, true) or kind == "null" and found:find "%?$")
        if detail and detail.code == "type" or not detail and is_wrong then
          fail(source, found, env, options, message or value)
        end
        passed = passed + 1 / 8
      end
    end
    assert.is_true(passed > ROUNDS // 2, passed)
  end)

  it("explain gives what eval gives", function()
    local random = random_tree.new(47)
    for _ = 1, ROUNDS // 3 do
      local tree, source = loose.tree(random, 3)
      local env = loose.env(random)
      local wanted, message = expr.eval(tree, env)
      local value, report, detail = explain(tree, env)
      if not identical(wanted, value) or message ~= (detail and report) then
        fail(source, env, report)
      end
    end
  end)
end)
