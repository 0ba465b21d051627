-- Templates for well-typed random expressions of the whole language, and the data that they read.
-- A `let` or parameter reuses a variable's name and type, so shadowing is common and always sound.
local typed = {}

typed.schema = {
  x = "number",
  y = "number",
  s = "string",
  flag = "boolean",
  list = { "number" },
  user = { age = "number", name = "string", nick = "string?" },
  items = { { qty = "number", name = "string" } },
}

function typed.env(random)
  local function number()
    return random:pick { 0, 1, 2, 3, -4, 10, 0.5, -1.5, 2.0, 0.1 }
  end
  local function text()
    return random:pick { "", "a", "ab", "É", "a,b" }
  end
  return {
    x = number(),
    y = number(),
    s = text(),
    flag = random:pick { true, false },
    list = { number(), number(), number() },
    user = { age = number(), name = text(), nick = random:pick { text(), false } or nil },
    items = { { qty = number(), name = text() }, { qty = number(), name = text() } },
  }
end

-- stylua: ignore
typed.grammar = {
  number = {
    leaves = { "x", "x", "y", "0", "1", "2", "7", "0.0", "1.0", "0.5", "pi", "user.age" },
    "$number + $number", "$number - $number", "$number * $number", "$number / $number",
    "$number // $number", "$number % $number", "$number ^ 2", "-$number",
    "abs($number)", "floor($number)", "max($number, $number)", "len($string)", "$numbers.sum()",
    "$boolean ? $number : $number", "(if ($boolean) { $number }) ?? $number",
    "$numbers[1]", "$numbers[-2] ?? $number", "{a: $number, b: $string}.a",
    "reduce($numbers, (x, y) => $number, $number)", "(x => $number)($number)",
    "if ($boolean) { let x = $number; let y = $number; $number } else { $number }",
    "fn(y) { if ($boolean) { return $number; }; $number }($number)",
    "fn() { let f = x => $number; let y = $number; f($number) }()",
    "fn() { let down = n => n < 1 ? $number : down(n - 1) + 1; down(2) }()",
  },
  string = {
    leaves = { "s", "''", "'a'", "'é\\n'", "user.name", "items[1].name" },
    "$string .. $string", "$string .. $number", "upper($string)", "str($number)",
    "user.nick ?? $string", "user?.nick?.lower() ?? $string", "join($numbers, $string)",
    "if ($boolean) { let s = $string; $string } else { $string }",
  },
  boolean = {
    leaves = { "flag", "true", "false", "user.nick == null" },
    "$boolean and $boolean", "$boolean or $boolean", "not $boolean", "$boolean == $boolean",
    "$number < $number", "$number >= $number", "$number == $number", "$string != $string",
    "$number <= $number < $number", "$string > $string", "$numbers == $numbers",
    "$number in $numbers", "$string not in ['a', $string]", "contains($string, $string)",
    "any($numbers, x => $boolean)", "$boolean ? $boolean : $boolean",
  },
  numbers = {
    leaves = { "list", "[1, 2.5]", "range(1, 3)", "items.map(item => item.qty)" },
    "[$number, $number]", "map($numbers, x => $number)", "$numbers.filter(y => $boolean)",
    "sort($numbers)", "concat($numbers, $numbers)", "$boolean ? $numbers : $numbers",
  },
}

return typed
