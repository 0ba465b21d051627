-- Each string and list built-in, and the plain Lua that a host would write instead. Both read `v`.
-- `lists` is bench/rivals/lists.lua. Rows with the same kind of data stand together.

---@type { [1]: string, [2]: string, [3]: string, [4]: string }[] name, data, expr, Lua
return {
  { "range", "size", "range(1, v)", "lists.range(1, v)" },

  { "len_list", "numbers", "len(v)", "#v" },
  { "map", "numbers", "map(v, x => x * 2)", "lists.map(v, function(x) return x * 2 end)" },
  {
    "filter",
    "numbers",
    "filter(v, x => x % 2 == 0)",
    "lists.filter(v, function(x) return x % 2 == 0 end)",
  },
  {
    "reduce",
    "numbers",
    "reduce(v, (t, x) => t + x, 0)",
    "lists.reduce(v, function(t, x) return t + x end, 0)",
  },
  { "any", "numbers", "any(v, x => x < 1)", "lists.find(v, function(x) return x < 1 end) ~= nil" },
  { "all", "numbers", "all(v, x => x >= 0)", "lists.all(v, function(x) return x >= 0 end)" },
  {
    "count",
    "numbers",
    "count(v, x => x > 500)",
    "lists.count(v, function(x) return x > 500 end)",
  },
  { "find", "numbers", "find(v, x => x < 1)", "lists.find(v, function(x) return x < 1 end)" },
  { "index_of_list", "numbers", "index_of(v, 0)", "lists.index_of(v, 0)" },
  { "in", "numbers", "0 in v", "lists.index_of(v, 0) ~= nil" },
  { "sum", "numbers", "sum(v)", "lists.sum(v)" },
  { "avg", "numbers", "avg(v)", "lists.sum(v) / #v" },
  { "min", "numbers", "min(v)", "lists.min(v)" },
  { "max", "numbers", "max(v)", "lists.max(v)" },
  { "sort", "numbers", "sort(v)", "lists.sort(v)" },
  {
    "sort_by_key",
    "numbers",
    "sort(v, x => -x)",
    "lists.sort(v, function(a, b) return -a < -b end)",
  },
  { "reverse", "numbers", "reverse(v)", "lists.reverse(v)" },
  { "unique", "numbers", "unique(v)", "lists.unique(v)" },
  { "concat", "numbers", "concat(v, v)", "move(v, 1, #v, #v + 1, move(v, 1, #v, 1, {}))" },
  { "slice_list", "numbers", "slice(v, 2, -2)", "move(v, 2, #v - 1, 1, {})" },

  { "flatten", "nested", "flatten(v)", "lists.flatten(v)" },

  { "join", "words", 'join(v, ", ")', 'concat(v, ", ")' },
  { "unique_strings", "words", "unique(v)", "lists.unique(v)" },
  { "sort_strings", "words", "sort(v)", "lists.sort(v)" },

  { "keys", "record", "keys(v)", "lists.keys(v)" },
  { "values", "record", "values(v)", "lists.map(lists.keys(v), function(k) return v[k] end)" },

  -- Lua changes the case of ASCII alone, and its searches give bytes rather than characters.
  { "lower", "ascii", "lower(v)", "v:lower()" },
  { "upper", "ascii", "upper(v)", "v:upper()" },
  { "contains", "ascii", 'contains(v, "needle")', 'v:find("needle", 1, true) ~= nil' },
  { "starts_with", "ascii", 'starts_with(v, "needle")', 'v:sub(1, 6) == "needle"' },
  { "ends_with", "ascii", 'ends_with(v, "needle")', 'v:sub(-6) == "needle"' },
  { "like", "ascii", 'like(v, "*eta*n?edle")', 'v:find("^.-eta.-n.edle$") ~= nil' },
  { "replace", "ascii", 'replace(v, "eta", "ETA")', '(v:gsub("eta", "ETA"))' },
  { "split", "ascii", 'split(v, " ")', 'lists.split(v, " ")' },

  { "len_string", "accented", "len(v)", "utf8.len(v)" },
  {
    "index_of_string",
    "accented",
    'index_of(v, "needle")',
    'utf8.len(v, 1, (v:find("needle", 1, true)))',
  },
  {
    "slice_string",
    "accented",
    "slice(v, 2, -2)",
    "v:sub(utf8.offset(v, 2), utf8.offset(v, -1) - 1)",
  },

  { "trim", "padded", "trim(v)", 'v:match("^%s*(.*%S)")' },
}
