-- A template engine for plain text: `Hello, {{ user.name }}`. `expr.read_at` finds where each
-- expression ends, so a `}}` inside a string or a record does not end it early.
local expr = require "expr"

---The tree of `str(value)`.
---@param value expr.Node
---@return expr.Node
local function as_text(value)
  return { kind = "call", callee = { kind = "name", name = "str" }, args = { value } }
end

---@param template string
---@param env table
---@return string? text, string? message
local function fill(template, env)
  local parts, from = {}, 1
  local open = template:find("{{", from, true)
  while open do
    local tree, after = expr.read_at(template, open + 2)
    if not tree then
      return nil, after --[[@as string]]
    end
    local close = after --[[@as integer]]
    if template:sub(close, close + 1) ~= "}}" then
      return nil, ("the {{ at byte %d needs }} after its expression"):format(open)
    end
    local text = expr.eval(as_text(tree), env)
    if not text then
      -- Positions cost a count of the lines before them, so they are asked for only now.
      local located = assert(expr.read_at(template, open + 2, { positions = true }))
      return nil, (select(2, expr.eval(as_text(located), env)))
    end
    parts[#parts + 1] = template:sub(from, open - 1) .. text
    from = close + 2
    open = template:find("{{", from, true)
  end
  return table.concat(parts) .. template:sub(from)
end

if not ... then -- run as a script
  local order = { name = "Ada", items = { { qty = 2, price = 1.5 }, { qty = 1, price = 4 } } }
  local letter =
    "Dear {{ name }}, that's {{ fixed(items.map(i => i.qty * i.price).sum(), 2) }} €."
  print(assert(fill(letter, order)))
  print(select(2, fill("Dear\n{{ nmae }}", order)))
end

return fill
