local command = require "spec.support.command"
local expr = require "expr"
local random_tree = require "spec.support.random_tree"
local where = require "examples.sql_where"

local COLUMNS = { age = "number", name = "string", nick = "string?", paid = "boolean" }

-- stylua: ignore
local RULES = {
  rule = {
    leaves = { "paid", "true", "nick == null", "nick != name", "age > 17", "nick == 'é'" },
    "$rule and $rule", "$rule or $rule", "not $rule", "$rule == $rule", "$n <= $n < $n", "$n == $n",
    "$n not in [$n, $n]", "$s > $s", "$s in [$s, $s]", "nick != $s", "$rule in [$rule]",
  },
  n = { leaves = { "age", "18", "18.0", "-1", "17.5" }, "age" },
  s = { leaves = { "name", "''", "'a'", "'A'", "'é'", [["x' OR 1 --"]] }, "name" },
}

local function sql_literal(value)
  if type(value) == "string" then
    return "'" .. value:gsub("'", "''") .. "'"
  end
  return value == expr.null and "NULL" or expr.inspect(value)
end

describe("examples/sql_where", function()
  it("binds every value of the rule", function()
    local clause, parameters = where("age >= 18 and name not in [\"O'Hara\", '?1']", COLUMNS)
    assert.equal('("age" >= ?1) AND (NOT ("name" IN (?2, ?3)))', clause)
    assert.same({ 18, "O'Hara", "?1" }, parameters)
  end)

  it("refuses what SQL would treat differently, and names it", function()
    -- stylua: ignore
    for _, part in ipairs {
      "age / 2", "lower(name)", "password", 'age == "18"', 'nick < "m"', 'nick in ["a"]',
      "[1, null]", "[]", "[1] == [1]", "age and paid", "paid < true", "-age",
    } do
      local clause, message = where("paid or " .. part, COLUMNS)
      assert.is_nil(clause, part)
      assert.matches("^no column or exact SQL for ", message)
    end
    assert.same({ nil, "no column or exact SQL for age + 1" }, { where("age + 1 > 2", COLUMNS) })
    assert.same({ nil, "the rule is not a condition" }, { where("age", COLUMNS) })
    assert.matches("nodes", select(2, where("paid" .. (" or paid"):rep(600), COLUMNS)))
  end)

  it("selects in SQLite the rows for which a random rule is true", function()
    if command.shell "command -v sqlite3" == "" then
      return pending "needs sqlite3"
    end
    local random, rows, wanted = random_tree.new(8), {}, {}
    local script =
      { ".parameter init", "CREATE TABLE t (age NUMERIC, name TEXT, nick TEXT, paid);" }
    for i = 1, 30 do
      local age, name = random:pick { -1, 17.5, 18, 40 }, random:pick { "", "a", "A", "é", "z" }
      local nick, paid = random:pick { expr.null, "a", "é" }, i % 2 == 0
      rows[i] = { age = age, name = name, nick = nick, paid = paid }
      local insert = "INSERT INTO t VALUES (%s, %s, %s, %s);"
      table.insert(script, insert:format(age, sql_literal(name), sql_literal(nick), paid))
    end

    local rules =
      { "paid" .. (" or paid"):rep(499), ("paid == ("):rep(18) .. "paid" .. (")"):rep(18) }
    for i = 3, 300 do
      rules[i] = select(2, random:derive(RULES, "rule", 3))
    end
    for i, rule in ipairs(rules) do
      local clause, parameters = assert(where(rule, COLUMNS))
      for at, value in ipairs(parameters) do
        local bind = "REPLACE INTO temp.sqlite_parameters VALUES ('?%d', %s);"
        table.insert(script, bind:format(at, sql_literal(value)))
      end
      table.insert(
        script,
        ("SELECT CAST(total(1 << rowid) AS INT) FROM t WHERE %s;"):format(clause)
      )
      wanted[i] = 0
      for id, row in ipairs(rows) do
        wanted[i] = wanted[i] + (expr.eval(rule, row, { raise = true }) and 1 << id or 0)
      end
    end

    local file = os.tmpname()
    assert(io.open(file, "w")):write(table.concat(script, "\n")):close()
    local output = command.shell("sqlite3 :memory: < " .. command.quoted(file))
    os.remove(file)
    assert.equal(table.concat(wanted, "\n") .. "\n", output)
  end)
end)
