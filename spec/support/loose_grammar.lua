-- Templates for random expressions that pay no heed to types, and data to run them on. They crowd
-- together what an analysis can get wrong: optional paths, settled branches, shadowing, null.
local null = require("expr").null

local loose = {}

loose.schema = {
  n = "number",
  s = "string",
  b = "boolean",
  opt = "number?",
  l = { "number" },
  words = { "string?" },
  by = { ["*"] = "number" },
  r = { n = "number", nick = "string?", home = { ["?"] = true, city = "string", zip = "number?" } },
}

function loose.env(random)
  local function number()
    return random:pick { 0, 1, 2, -1, 0.0, -0.0, 1.0, 2.5, math.maxinteger }
  end
  local function maybe(value)
    return random:pick { value, value, null, false } or nil
  end
  return {
    n = number(),
    s = random:pick { "", "a", "n", ("long "):rep(8) },
    b = random:pick { true, false },
    opt = maybe(number()),
    l = random:pick { {}, { number() }, { number(), number() } },
    words = random:pick { {}, { "a", null }, { null }, { "n", "b" } },
    by = random:pick { {}, { a = number() }, { n = 1, ["1"] = 2 } },
    r = { n = number(), nick = maybe "a", home = maybe { city = "n", zip = maybe(1) } },
  }
end

-- stylua: ignore
loose.grammar = {
  v = {
    leaves = {
      "n", "n", "s", "b", "opt", "l", "words", "by", "r", "r.n", "r.nick", "r?.nick", "r.home",
      "r.home?.city", "r.home.zip", "by.a", "l[1]", "words[1]", "absent", "r.absent", "pi",
      "0", "1", "1", "2", "1.0", "0.0", "'a'", "'n'", "true", "false", "null", "[]", "{}", "[1, 2]",
    },
    "$v + $v", "$v - $v", "$v * $v", "$v * 1", "$v - 0", "$v + 0", "$v / $v", "-$v", "- -$v",
    "$v .. $v", "$v < $v", "$v <= $v < $v", "$v == $v", "$v != null", "$v in $v", "not $v",
    "$c and $v", "$c or $v", "$v and $c", "$c ? $v : $v", "$c ? $v : $v", "if ($c) { $v }",
    "$v ?? $v", "$v ?? $v", "$v ?? $v ?? $v", "$v.n", "$v?.city", "$v?.home.zip", "$v[$v]",
    "$v.type()", "$v?.len()", "$v.upper()", "$v.str()", "abs($v)", "sum($v)", "max($v, $v)",
    "[$v, $v]", "{n: $v, city: $v}", "sort($v)", "sort($v, n => $v)", "values($v)", "keys($v)",
    "$v.map(n => $v)", "$v.filter(s => $c)", "find($v, n => $c)", "any($v)", "flatten($v)",
    "reduce($v, (opt, n) => $v, $v)", "concat($v, $v)", "index_of($v, $v)", "join($v, $v)",
    "slice($v, $v)", "unique($v)", "reverse($v)", "$f($v)", "if (true) { $p }", "fn() { $p }()",
  },
  c = {
    leaves = { "true", "false", "null", "b", "opt == null", "r.nick != null", "r.home != null" },
    "$v == null", "$v != null", "not $c", "$c and $c", "$c or $c", "$v == $v",
    "type($v) == 'number'", "$v.type() != 'list'", "type($v) == 'record'",
  },
  f = {
    leaves = { "n => n", "opt => opt ?? 1", "s => n" },
    "n => $v", "opt => $v", "$c ? $f : $f", "fn(s) { $p }",
  },
  p = {
    leaves = { "n" },
    "$v", "let n = $v; $v", "let opt = $v; let l = $v; $v", "$v; $v", "let s = $v",
    "if ($c) { return $v }; $v", "if ($c) { let n = $v; return $v }; $v", "return $v; $v",
    "let abs = $f; $v", "let abs = $v; $v", "let g = $f; let n = $v; g($v)",
  },
}

-- A tree and its source. A program cannot stand in brackets, so those around `$p` are taken off.
function loose.tree(random, depth)
  local function expand(symbol, levels)
    local rules = loose.grammar[symbol]
    local at_leaf = levels <= 0 or symbol ~= "p" and random:integer(1, 4) == 1
    return (
      random:pick(at_leaf and rules.leaves or rules):gsub("%$(%a)", function(inner)
        local text = expand(inner, inner == "p" and levels or levels - 1)
        return inner == "p" and text or "(" .. text .. ")"
      end)
    )
  end
  local source = expand(random:pick { "v", "v", "p" }, depth)
  local tree = require("expr").parse(source)
  if not tree then -- such as `(1)(2)`
    return loose.tree(random, depth)
  end
  return tree, source
end

return loose
