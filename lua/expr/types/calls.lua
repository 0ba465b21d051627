-- The types of calls. Built-ins and host functions are known only by their signatures.
local expr = require "expr"
local model = require "expr.types.model"

local calls = {}

---@param checker expr.Checker
---@param node expr.Node
---@param text string the signature
---@param args expr.Type[]
---@param any expr.Type what a result of "any" stands for
---@return expr.Type
local function by_signature(checker, node, text, args, any)
  local name, best = node.callee.name, checker:match(text, args, node, any)
  if not best then
    local reason = "'%s' cannot take %d argument%s; it is %s"
    return checker:fault(
      "arity",
      reason:format(name, #args, #args == 1 and "" or "s", text),
      node,
      name
    )
  end
  return checker:judge(best, node, function()
    local misfit = assert(best.misfit)
    local what = (misfit.is_result and "a function that gives " or "")
      .. model.describe(misfit.type)
    return ("'%s' cannot take %s as argument %d; it is %s"):format(
      name,
      what,
      misfit.position,
      text
    )
  end)
end

---@param checker expr.Checker
---@param node expr.Node
---@param name string as the host spells it
---@param args expr.Type[]
---@return expr.Type
local function call_host(checker, node, name, args)
  for _, arg in ipairs(args) do
    if arg["function"] and #model.kinds(arg) == 1 then
      return checker:fault(
        "type",
        ("a function cannot be passed to the host's '%s'"):format(name),
        node
      )
    end
  end
  local entry = (checker.options.signatures or {})[name]
  local text = type(entry) == "table" and entry.signature or entry
  if text == nil then
    return model.ANY
  elseif type(text) ~= "string" then
    error(("the signature of '%s' must be a string, or a table with one"):format(name), 0)
  end
  return by_signature(checker, node, text, args, model.ANY)
end

---The reason that `compile` gives, with its suggestion.
---@param checker expr.Checker
---@param name string
---@return string
local function why_unknown(checker, name)
  local call = { kind = "call", callee = { kind = "name", name = name }, args = {} }
  return select(3, expr.compile(call, { functions = checker.host_functions })).reason
end

---@param checker expr.Checker
---@param node expr.Node
---@param callee expr.Type
---@param args expr.Type[]
---@return expr.Type
local function call_value(checker, node, callee, args)
  if callee["function"] or model.is_never(callee) then
    return checker:apply(callee, args, node)
  end
  return checker:fault("type", ("cannot call %s"):format(model.describe(callee)), node)
end

---The type of a call. For a method call, the path has already checked what stands before the dot.
---@param checker expr.Checker
---@param node any a resolved call
---@param receiver? expr.Type
---@param receiver_clue? expr.Clue
---@return expr.Type, expr.Clue?
function calls.check(checker, node, receiver, receiver_clue)
  local name = node.callee.name
  local callee = (node.callee.binding or not name) and checker:infer(node.callee)
  local args, clues = { receiver }, { receiver_clue }
  for i = #args + 1, #node.args do
    args[i], clues[i] = checker:infer(node.args[i])
  end
  if callee then
    return call_value(checker, node, callee, args)
  end
  local host, builtin = checker.resolve(name)
  if not (host or builtin) then
    return checker:fault("unknown_function", why_unknown(checker, name), node, name)
  end
  local result = builtin and by_signature(checker, node, builtin.signature, args, model.UNKNOWN)
    or call_host(checker, node, host --[[@as string]], args)
  local is_type = builtin ~= nil and builtin.name == "type"
  for _, arg in ipairs((host or is_type) and args or {}) do
    model.note_tested(arg) -- as by `type(nick) == "string"`, or the host's `is_set(nick)`
  end
  return result, is_type and clues[1] and clues[1].slot and { type_of = clues[1] } or nil
end

return calls
