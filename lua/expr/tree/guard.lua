-- Checks the trees that the Lua modules are given, and words their errors as `expr` does.
local expr = require "expr"

local guard = {}

-- No setting lets `parse` nest deeper than this, so the modules take every depth that it gives.
local DEEPEST = 1000

---Returns `detail` as an error, or raises its message where the options ask for that.
---@param detail expr.Detail
---@param options? expr.Options
---@return nil, string message, expr.Detail detail
function guard.fail(detail, options)
  local message = guard.message(detail, options)
  if options and options.raise then
    error(message, 0)
  end
  return nil, message, detail
end

---`name:line:column: reason`, without the parts that are not known.
---@param detail expr.Detail
---@param options? expr.Options
---@return string
function guard.message(detail, options)
  local place = { options and options.name }
  if detail.line and detail.column then
    place[#place + 1] = detail.line .. ":" .. detail.column
  end
  return #place > 0 and table.concat(place, ":") .. ": " .. detail.reason or detail.reason
end

---An error about `node`, located where the node has positions.
---@param code expr.Code
---@param reason string
---@param node? expr.Node
---@param options? expr.Options
---@return nil, string message, expr.Detail detail
function guard.fault(code, reason, node, options)
  local detail = { code = code, reason = reason, node = node }
  if node then
    detail.pos, detail.last, detail.line, detail.column =
      node.pos, node.last, node.line, node.column
  end
  return guard.fail(detail, options)
end

---The value of the limit `name` under these options.
---@param name string
---@param options? expr.Options
---@return integer
function guard.limit(name, options)
  return options and options.limits and options.limits[name] or expr.limits[name]
end

---The error for `what` going past the limit `name`.
---@param name string
---@param what string such as "the drawing"
---@param options? expr.Options
---@return nil, string message, expr.Detail detail
function guard.over_limit(name, what, options)
  local reason = ("%s is over the %s limit of %.0f"):format(what, name, guard.limit(name, options))
  return guard.fail({ code = "limit", reason = reason, name = name }, options)
end

---Raises where an argument has the wrong Lua type, which is the host's bug.
---@param value any
---@param wanted type
---@param what string such as "the replacements"
function guard.argument(value, wanted, what)
  if type(value) ~= wanted then
    error(("%s must be a %s, not %s"):format(what, wanted, type(value)), 3)
  end
end

---@param base table
---@param changes? table
---@return table base
local function overlay(base, changes)
  for key, value in pairs(changes or {}) do
    base[key] = value
  end
  return base
end

---Gives `tree` if it is well formed and within the limits, which a cyclic tree never is.
---The compiler is the judge, so that these modules and `eval` agree on what a tree is.
---@param tree expr.Node
---@param options? expr.Options
---@return expr.Node? tree, string? message, expr.Detail? detail
function guard.check(tree, options)
  if type(tree) ~= "table" then
    error(("a tree was expected, not a %s; expr.parse makes one"):format(type(tree)), 3)
  end
  if rawget(tree, "kind") == nil then -- the compiler would take it for a list of tokens
    return guard.fault("invalid_tree", "the root of the tree has no kind", nil, options)
  end
  local settings = overlay({}, options)
  settings.limits = overlay({ depth = DEEPEST }, settings.limits)
  settings.raise = false
  -- A statement taken from a block is a tree too, though it cannot run by itself.
  local is_statement = tree.kind == "let" or tree.kind == "return"
  local program = is_statement and { kind = "block", statements = { tree } } or tree
  local _, _, detail = expr.compile(program, settings)
  -- Any other error, such as an unknown function, is about the meaning of a sound tree.
  if detail and (detail.code == "invalid_tree" or detail.code == "limit") then
    return guard.fail(detail, options)
  end
  return tree
end

return guard
