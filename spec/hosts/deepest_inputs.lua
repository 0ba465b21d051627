-- The inputs that need the most C stack, for small_stack.c: every shape as deep as the limits
-- allow and deeper, from the top and from under as many calls into the host as Lua allows.
local expr = require "expr"

local DEFAULT_DEPTH, DEPTH_CEILING, FAR_TOO_DEEP = 200, 1000, 20000

-- A shape is { opening, middle, closing }, and nests by repeating its opening and its closing.
local NESTING = {
  { "(", "1", ")" },
  { "[", "1", "]" },
  { "{a: ", "1", "}" },
  { "-", "1", "" },
  { "not ", "true", "" },
  { "1 ^ ", "1", "" },
  { "1 + (", "1", ")" },
  { "abs(", "1", ")" },
  { "[1][", "1", "]" },
  { "true ? ", "1", " : 0" },
  { "if (true) { ", "1", " }" },
  { "if(true, ", "1", ", 0)" },
  { "(fn() { let a = ", "1", "; a })()" },
  { "[1].map(x => ", "x", ")" },
  { "(x => ", "x", ")(1)" },
  { "(+ 1 ", "1", ")", syntax = "prefix" },
  -- The longest way down the grammar for each bracket.
  { "(false or true and not 1 > 0 + 1 * -2 ^ len([", "1", "]))" },
}

-- These make tall trees whose edges are free, so only the `nodes` limit ends them.
local FLAT = {
  { "1 + ", "1", "" },
  { "false ? 0 : ", "1", "" },
  { "if (false) { 0 } else ", "{ 1 }", "" },
  { "null ?? ", "1", "" },
  { "", "1", ".abs()" },
}

local USES_OF_A_VALUE = { "make()", "make() == make()", "str(make())", "unique([make(), make()])" }

local function source_of(shape, levels)
  return shape[1]:rep(levels) .. shape[2] .. shape[3]:rep(levels)
end

local function succeeds(_, message)
  assert(type(message) ~= "string", message)
end

local function is_too_deep(_, message, detail)
  assert(detail and detail.code == "limit" and detail.name == "depth", message)
end

local function run_every_way(source, options)
  local tree = assert(expr.parse(source, options))
  for _, input in ipairs { source, assert(expr.lex(source, options)), tree } do
    succeeds(expr.eval(input, nil, options))
  end
  succeeds(assert(expr.compile(source, options))())
  succeeds(expr.disassemble(source, options))
  succeeds(expr.batch(source, { row = { 1, 2 } }, options))
end

local function most_levels(shape, options)
  local low, high = 1, FAR_TOO_DEEP
  while high - low > 1 do
    local middle = (low + high) // 2
    if expr.parse(source_of(shape, middle), options) then
      low = middle
    else
      high = middle
    end
  end
  return low
end

local function run_deepest_sources(depth)
  for _, shape in ipairs(NESTING) do
    local options = { syntax = shape.syntax, limits = { depth = depth, nodes = 1000000 } }
    local levels = most_levels(shape, options)
    assert(levels >= DEFAULT_DEPTH // 12, shape[1])
    run_every_way(source_of(shape, levels), options)
    is_too_deep(expr.eval(source_of(shape, levels + 1), nil, options))
    is_too_deep(expr.eval(source_of(shape, FAR_TOO_DEEP), nil, options))
  end
  for _, shape in ipairs(FLAT) do
    run_every_way(source_of(shape, FAR_TOO_DEEP), { limits = { depth = depth } })
  end
end

local function run_deepest_values(depth)
  local options = { limits = { depth = depth } }
  for _, wrapped in ipairs { "[v]", "{a: v}" } do
    local function with_value(levels, use)
      local build = "let make = () => reduce(range(1, %d), (v, n) => %s, 1); "
      return expr.eval(build:format(levels, wrapped) .. use, nil, options)
    end
    for _, use in ipairs(USES_OF_A_VALUE) do
      succeeds(with_value(depth - 2, use))
      is_too_deep(with_value(FAR_TOO_DEEP, use))
    end
    local value = assert(with_value(depth - 2, "make()"))
    succeeds(expr.literal(assert(expr.inspect(value, options)), options))
  end

  local cycle = { kind = "neg" }
  cycle.operand = cycle
  is_too_deep(expr.eval(cycle, nil, options))
  is_too_deep(expr.inspect(cycle, options))
  succeeds(expr.eval("let f = n => n == 0 ? 0 : [n].map(m => f(m - 1))[1]; f(200)", nil, options))
end

local function run_deepest_inputs()
  for _, depth in ipairs { DEFAULT_DEPTH, DEPTH_CEILING } do
    run_deepest_sources(depth)
    run_deepest_values(depth)
  end
end

-- An inner evaluation draws on the outer one's budget, so that must hold all of the inputs.
local function options_with(host)
  return { functions = { host = host }, limits = { steps = 1 << 40, memory = 1 << 40 } }
end

-- Each route calls `host` from inside the module.
local ROUTES = {
  ["a function"] = function(host)
    return expr.eval("[1].sort(n => host())", nil, options_with(host))
  end,
  ["a compiled call"] = function(host)
    return expr.compile("host()", options_with(host))()
  end,
  ["a batch"] = function(host)
    return expr.batch("host()", { row = { 1 } }, options_with(host))
  end,
  ["__index"] = function(host)
    return expr.eval(
      "proxy.field",
      { proxy = setmetatable({}, { __index = host }) },
      options_with()
    )
  end,
  ["trace"] = function(host)
    local options = options_with()
    options.trace = host
    return expr.eval({ kind = "number", value = 1 }, nil, options)
  end,
}

-- Nests `route` until Lua refuses or `levels` is reached, and calls `work` there.
-- Returns the level reached, and the innermost failure.
local function nest(route, levels, work)
  local level, failure = 0, nil
  local function host()
    level = level + 1
    if level < levels then
      local _, message = route(host)
      failure = failure or message
    else
      work()
    end
    return 1
  end
  host()
  return level, failure
end

run_deepest_inputs()
for name, route in pairs(ROUTES) do
  local most, refusal = nest(route, math.huge)
  assert(most > 50, refusal)
  -- The module's own protected calls need the last few levels.
  local level, failure = nest(route, most - 3, run_deepest_inputs)
  assert(not failure, failure)
  print(("the deepest inputs ran under %d levels of %s"):format(level, name))
end
