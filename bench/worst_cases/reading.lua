-- The largest sources that the limits let in, shaped to be slow to read, compile or refuse.
local expr = require "expr"

local BYTES, NODES = expr.limits.source - 4000, expr.limits.nodes - 2000

---Copies of `piece`, with a serial number for each `@`, as many as fit `share` of the limits.
local function fill(piece, nodes_each, share)
  local pieces, bytes = {}, 0
  while bytes < BYTES * (share or 1) and #pieces * nodes_each < NODES * (share or 1) do
    pieces[#pieces + 1] = piece:gsub("@", #pieces)
    bytes = bytes + #pieces[#pieces]
  end
  return table.concat(pieces)
end

local function shared_tree()
  local tree = { kind = "number", value = 1 }
  for _ = 1, 100 do
    tree = { kind = "binary", op = "plus", left = tree, right = tree }
  end
  return tree
end

local LONG_NAME = ("n"):rep(60)

-- stylua: ignore
local SHAPES = {
  { "a flat sum", function() return fill("1+", 2) .. "1" end },
  { "slow floats", function() return "[" .. fill("@e-320,", 1) .. "]" end },
  { "long floats", function() return fill("2." .. ("47"):rep(390) .. "e-308+", 2) .. "1" end },
  { "slow remainders", function() return fill("1e308%1e-320+", 4) .. "1" end },
  { "slow rounding", function() return fill("round(1.5e-300,300)+", 5) .. "1" end },
  { "escapes", function() return '"' .. fill("\\u{10FFFF}", 0) .. '"' end },
  { "lines and comments", function() return fill("/**/\r", 0) .. "1" end },
  { "a set", function() return '"" in [' .. fill('"@",', 1) .. "]" end },
  { "a set of close floats", function() return "pi in [" .. fill("1.000000000@,", 1) .. "]" end },
  { "record keys", function() return "{" .. fill("k@:1,", 2) .. "}" end },
  { "parameters", function() return "let f = fn(" .. fill("p@,", 1) .. "p) { 1 }" end },
  { "arguments", function() return "host(" .. fill("[],", 1) .. ")" end },
  { "bindings", function() return fill("let v@=[];", 2) .. "v0" end },
  { "variables", function() return fill("é@??", 2) .. "1" end },
  { "a long path", function() return "{}" .. fill("?.a", 2) end },
  { "a long chain", function() return fill("@<", 1) .. "1e9" end },
  { "branches", function() return fill("pi<0?0:", 5) .. "1" end },
  { "returns", function() return fill("if(pi<0){return 1}", 7) .. "1" end },
  { "joined text", function() return fill('"a"..', 2) .. "1" end },
  { "captures through 190 functions", function()
    local uses = "[" .. fill("v@,", 2, 0.39) .. "]"
    return fill("let v@=1;", 2, 0.6) .. "let f=" .. ("x=>"):rep(190) .. uses
  end },
  { "large frames", function() return "let f=n=>[f(n),host(" .. fill('"",', 1) .. ")];f(1)" end },
  { "open brackets", function() return fill("(", 0) end },
  { "a misspelt name among many", function()
    return fill("let " .. LONG_NAME .. "@=1;", 2) .. LONG_NAME .. "x"
  end, "unknown_name" },
  { "a huge unknown function", function() return fill("é", 0) .. "(1)" end, "unknown_function" },
  { "tokens left over", function() return "1 " .. fill("1,", 0) end, "unexpected_tokens" },
  { "an open comment", function() return fill("/* ", 0) end, "unexpected_end" },
  { "a shared tree", shared_tree },
}

---@type bench.WorstCase[]
local cases = {}
for _, shape in ipairs(SHAPES) do
  for _, call in ipairs { "eval", "compile", "disassemble", "parse", "lex" } do
    if shape[2] ~= shared_tree or (call ~= "parse" and call ~= "lex") then
      cases[#cases + 1] = {
        name = ("source: %s, by %s"):format(shape[1], call),
        make = shape[2],
        fails_with = shape[3],
        call = call ~= "eval" and call or nil,
        positions = true,
      }
    end
  end
end
cases[#cases + 1] = {
  name = "source: prefix syntax",
  syntax = "prefix",
  make = function()
    return "(+" .. fill(" 1e-320", 2) .. ")"
  end,
}
return cases
