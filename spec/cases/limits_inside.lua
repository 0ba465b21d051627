-- `steps` and `memory` hold inside every operator and built-in whose work grows with its operands.
local env = { text = ("a"):rep(1000000), blank = (" "):rep(1000000), record = {} }
env.other_text = env.text:sub(2) .. "b"
env.list, env.same_list, env.flags, env.words = {}, {}, {}, {}
for index = 1, 30000 do
  env.list[index], env.same_list[index], env.flags[index] = index, index, true
  env.words[index], env.record["k" .. index] = "word", index
end
env.endless = setmetatable({}, {
  __index = rawlen,
  __len = function()
    return math.maxinteger
  end,
})
env.endless_record = setmetatable({}, {
  __pairs = function()
    return function(_, key)
      return (key or 1) + 1, 0
    end
  end,
})

-- stylua: ignore
local visiting = {
  "text == other_text", "text < other_text", "list == same_list", "0 in list", "len(text)",
  "len(record)", "min(list)", "max(list)", "sum(list)", "avg(list)", "trim(blank)",
  "contains(text, 'b')", "index_of(text, 'b')", "index_of(list, 0)", "like(text, '*b*')",
  "starts_with(text, other_text)", "ends_with(text, other_text)", "number(blank .. '1')",
  "reduce(list, (a, b) => b, 0)", "any(list, x => false)", "all(flags)", "count(list, x => true)",
  "find(list, x => false)", "sum(endless)", "1 in endless", "len(endless_record)",
}

-- stylua: ignore
local building = {
  "text .. 'a'", "upper(text)", "lower(text)", "replace(text, 'a', 'bb')", "split(text, 'a')",
  "join(words, ', ')", "slice(text, 2)", "slice(list, 2)", "map(list, x => x)",
  "filter(list, x => true)", "sort(list)", "sort(list, x => -x)", "reverse(list)", "unique(list)",
  "flatten([list])", "concat(list, list)", "range(1, 30000)", "keys(record)", "values(record)",
  "str(list)", "keys(endless_record)",
}

local cases = {}
local function add(sources, name, value)
  for _, source in ipairs(sources) do
    local options = { limits = { [name] = value } }
    cases[#cases + 1] = { source, error = "limit", name = name, env = env, options = options }
  end
end
add(visiting, "steps", 1000)
add(building, "steps", 1000)
add(building, "memory", 100000)

-- A result too large to build is refused before any of it is.
for _, source in ipairs {
  "range(-9223372036854775807 - 1, 9223372036854775807)",
  "replace(text, 'a', text)",
  "join(words, text)",
  "reverse(endless)",
  "concat(endless, endless)",
  "sort(endless)",
} do
  cases[#cases + 1] = { source, error = "limit", env = env, only = "text" }
end

return cases
