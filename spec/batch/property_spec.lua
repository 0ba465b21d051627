-- Each row of a batch has the bits and the error that eval gives it, at every vector width.
local expr = require "expr"
local identical = require "spec.support.identical"
local numbers = require "spec.support.edge_numbers"
local random_tree = require "spec.support.random_tree"
local show = require "spec.support.show"
local with = require "spec.support.with"

-- stylua: ignore
local grammar = {
  number = {
    leaves = { "x", "y", "z", "x", "y", "k", "0", "1", "2", "3", "0.5", "2.0", "0.0", "pi" },
    "$number + $number", "$number - $number", "$number * $number", "$number / $number",
    "$number + $number", "$number - $number", "$number * $number", "$number * $number + $number",
    "$number // $number", "$number % $number", "$number ^ $number", "$number ^ 2", "-$number",
    "$call", "$call", "$call", "$test ? $number : $number", "$number != 0 ? 1 / x : $number",
  },
  test = {
    leaves = { "x < y", "x >= 0", "y == z", "x != 1", "flag", "true", "false" },
    "$number < $number", "$number <= $number", "$number > $number", "$number >= $number",
    "$number == $number", "$number != $number", "$number < $number <= $number",
    "$test and $test", "$test or $test", "not $test", "$test ? $test : $test", "$test == $test",
  },
  program = {
    leaves = { "x" },
    "$number", "$number", "$number", "$number", "$test", "$number; $number",
    "let k = $number; $number", "let t = $test; let y = $number; if (t) { $number } else { y }",
  },
  call = { leaves = { "abs(x)", "sqrt(abs(y))", "min(x, y)", "max(z, 0)" } },
}

local builtin_calls = {}
for name, builtin in pairs(expr.builtins) do
  if ("Numbers Floats Bits Totals"):find(builtin.group) then
    for count = builtin.min_args, builtin.max_args or 3 do
      local arguments = ("$number"):rep(count, ", ")
      builtin_calls[#builtin_calls + 1] = ("%s(%s)"):format(name, arguments)
    end
  end
end
table.sort(builtin_calls)
table.move(builtin_calls, 1, #builtin_calls, 1, grammar.call)

local lengths = { 1, 2, 7, 255, 256, 257, 511, 512, 513, 600 }

-- The ordinary values of a column, the awkward ones strewn among them, and whether it is packed.
local shapes = {
  { { "floats" }, { "extreme_floats", "not_finite" }, packed = true },
  { { "floats" }, { "extreme_floats", "not_finite" } },
  { { "integers" }, { "huge_integers" } },
  { { "integers", "floats" }, { "huge_integers", "extreme_floats", "not_finite" } },
}

local function make_rows(random, shape, length)
  local list = {}
  for row = 1, length do
    list[row] = random:pick(numbers[random:pick(shape[1])])
  end
  for _ = 1, random:pick { 0, 0, 1, 3, length // 4 } do
    list[random:integer(1, length)] = random:pick(numbers[random:pick(shape[2])])
  end
  return list
end

local function eval_row(job, row)
  local env = with(job.options.env, {})
  for name, list in pairs(job.lists) do
    env[name] = list[row]
  end
  return expr.eval(job.source, env, job.options)
end

-- An early failure would leave the later rows untested, so failing rows before `last` are
-- overwritten with the latest good one.
local function mend_rows(job, last)
  local good
  for row = last, 1, -1 do
    if eval_row(job, row) ~= nil then
      good = row
    elseif good then
      for _, list in pairs(job.lists) do
        list[row] = list[good]
      end
    end
  end
end

local function make_job(random)
  local job = { lists = {}, packed = {}, length = random:pick(lengths) }
  job.source = select(2, random:derive(grammar, "program", random:integer(2, 4)))
  job.options = { ieee = random:integer(1, 4) == 1, env = { k = random:pick { 2, -3, 0.25 } } }
  local usual = random:pick(shapes)
  for _, name in ipairs { "x", "y", "z" } do
    local shape = random:pick { usual, usual, usual, random:pick(shapes) }
    job.lists[name], job.packed[name] = make_rows(random, shape, job.length), shape.packed
  end
  job.lists.flag = {}
  for row = 1, job.length do
    job.lists.flag[row] = random:integer(1, 2) == 1
  end
  job.lists.flag[random:integer(1, job.length)] = random:pick { true, expr.null, 1 }
  mend_rows(job, random:pick { job.length, job.length, random:integer(1, job.length) })
  return job
end

-- What eval gives: the values up to the first error, and that error.
local function by_eval(job)
  local values = {}
  for row = 1, job.length do
    local value, _, detail = eval_row(job, row)
    if detail then
      return values, { code = detail.code, pos = detail.pos, row = row }
    end
    values[row] = value == nil and expr.null or value
  end
  return values
end

-- What a column that held `before` holds once the values are written to it, and the error.
local function as_floats(values, fault, before)
  local floats = with(before, {})
  for row, value in ipairs(values) do
    if type(value) ~= "number" or (value + 0.0 ~= value and value == value) then
      return floats, { code = "type", row = row }
    end
    floats[row] = value * 1.0
  end
  return floats, fault
end

local function columns_of(job)
  local columns = {}
  for name, list in pairs(job.lists) do
    columns[name] = job.packed[name] and expr.column(list) or list
  end
  return columns
end

local function agree(job, wanted, fault, rows, detail)
  for field in pairs(fault or { code = true }) do
    assert.equal(fault and fault[field], detail and detail[field], job.source)
  end
  for row = 1, rows and job.length or 0 do
    if not identical(wanted[row], rows[row]) then
      local inputs = show { x = job.lists.x[row], y = job.lists.y[row], z = job.lists.z[row] }
      error(
        ("%s with %s: %s, not %s"):format(job.source, inputs, show(rows[row]), show(wanted[row]))
      )
    end
  end
end

describe("a random batch #large", function()
  for seed, bits in ipairs { 0, 128, 256, 512 } do
    if bits <= expr.vector_bits then
      it(("agrees with eval, with vectors of %d bits"):format(bits), function()
        local random, whole, rounds = random_tree.new(seed), 0, 400
        for _ = 1, rounds do
          local job = make_job(random)
          local values, fault = by_eval(job)
          local columns, options = columns_of(job), with(job.options, { vector_bits = bits })
          local rows, _, detail = expr.batch(job.source, columns, options)
          agree(job, values, fault, rows, detail)
          whole = whole + (fault and 0 or 1)

          options.into = job.packed.x and columns.x or expr.column(job.length)
          local floats, float_fault = as_floats(values, fault, options.into:totable())
          detail = select(3, expr.batch(job.source, columns, options))
          agree(job, floats, float_fault, options.into, detail)
        end
        assert.is_true(whole > rounds / 2 and whole < rounds, "too few whole batches, or no errors")
      end)
    end
  end
end)

describe("two plain operators, which the kernel does in one step,", function()
  local forms = { "(x %s y) %s z", "z %s (x %s y)", "let t = x %s y; (t %s z) + t" }
  local operators = { "+", "-", "*", "/" }
  for seed, bits in ipairs { 0, 128, 256, 512 } do
    it(("agree with eval, with vectors of up to %d bits"):format(bits), function()
      local random = random_tree.new(seed)
      for choice = 0, #forms * 16 - 1 do
        local job = { length = 300, lists = {}, packed = {}, options = { ieee = choice % 3 > 0 } }
        local first, second = operators[choice % 4 + 1], operators[choice // 4 % 4 + 1]
        job.source = forms[choice // 16 + 1]:format(first, second)
        for _, name in ipairs { "x", "y", "z" } do
          job.lists[name], job.packed[name] = make_rows(random, shapes[1], job.length), true
        end
        mend_rows(job, job.length)
        local values, fault = by_eval(job)
        local options = with(job.options, { vector_bits = bits })
        local rows, _, detail = expr.batch(job.source, columns_of(job), options)
        agree(job, values, fault, rows, detail)
      end
    end)
  end
end)
