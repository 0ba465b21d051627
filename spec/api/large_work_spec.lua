local expr = require "expr"

-- The costs in steps must stop the slowest input soon, yet leave room for these.
describe("the default limits allow #large", function()
  local MILLION = 1000000
  local env = {}

  lazy_setup(function()
    env.numbers, env.floats, env.records, env.words = {}, {}, {}, {}
    env.orders, env.names, env.counts = {}, {}, {}
    local order = { price = 2, count = 3, line = { paid = true } }
    for index = 1, MILLION do
      env.orders[index], env.names[index] = order, "n" .. index
      env.counts[env.names[index]] = 1
      env.numbers[index] = index * 7919 % MILLION + 1 -- each of 1 to a million, once
      env.floats[index] = env.numbers[index] / 7
    end
    for index = 1, MILLION // 10 do
      local id = index * 7919 % (MILLION // 10) + 1
      env.words[index] = ("user%06d"):format(id)
      env.records[index] = { id = id, name = env.words[index] }
    end
  end)

  for _, row in ipairs {
    { "sort(records, r => r.id).map(r => r.id) == range(1, 100000)", true },
    { "sort(records, r => r.name).map(r => r.id) == range(1, 100000)", true },
    { "len(unique(concat(records, records)))", 100000 },
    { "len(split(join(words, ','), ','))", 100000 },
    { "orders.filter(o => o.line.paid).map(o => o.price * o.count).sum()", 6 * MILLION },
    { "len(values(counts))", MILLION },
    { "names.map(name => counts[name]).sum()", MILLION },
    { "range(1, 1000000).map(x => x * 3).filter(x => x % 2 == 0).sum()", 750001500000 },
    { "sort(numbers) == range(1, 1000000)", true },
    { "len(unique(floats))", MILLION },
    { "len(join(numbers, ','))", 6888895 },
    { "slice(join(floats, ','), -20)", ",0.14285714285714285" },
  } do
    it(row[1], function()
      assert.same({ row[2] }, { expr.eval(row[1], env) })
    end)
  end
end)
