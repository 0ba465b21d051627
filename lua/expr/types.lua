-- Checks a rule against a schema without running it. A fault is an operation that fails whatever
-- the data, or on a null that the schema allows. What may or may not fail makes the result "any".
local Checker = require "expr.types.checker"
local guard = require "expr.tree.guard"
local join = require "expr.types.join"
local model = require "expr.types.model"
local schemas = require "expr.types.schema"
local scope = require "expr.tree.scope"
local shape = require "expr.tree.shape"

local types = {}

local rules = {}
for _, group in ipairs {
  (require "expr.types.values"),
  (require "expr.types.operators"),
  (require "expr.types.branches"),
  (require "expr.types.paths"),
} do
  for form, rule in pairs(group) do
    rules[form] = rule
  end
end

---A copy of `tree` in which each name points to its binding.
---@param tree expr.Node
---@return expr.ResolvedNode copy, integer size
local function resolve(tree)
  local size = 0
  local root = scope.fold(tree, function(node, children, _, visible)
    local copy = shape.with_children(node, children) --[[@as expr.ResolvedNode]]
    copy.original, size = node, size + 1
    copy.binding = copy.name and visible[copy.name]
    if copy.params then
      copy.bindings = {}
      for i, param in ipairs(copy.params) do
        copy.bindings[i] = visible[param]
      end
    end
    return copy
  end)
  return root, size
end

---Looks for faults in the functions that nothing was seen to call.
---@param checker expr.Checker
local function check_uncalled(checker)
  for _, closure in ipairs(checker.closures) do -- which may grow meanwhile
    if not checker.bodies[closure.node] then
      local args = {}
      for i in ipairs(closure.node.params) do
        args[i] = model.ANY
      end
      checker:apply({ ["function"] = closure }, args, closure.node)
    end
  end
end

---@param checker expr.Checker
---@param result expr.Type
---@param root expr.ResolvedNode
local function check_result(checker, result, root)
  local expect = checker.options.expect
  local wanted = expect or "number|string|boolean|null|list|record"
  local best = checker:match(("(%s) -> any"):format(wanted), { result }, root)
  -- A node of its own, so that this fault is reported beside any other of the root.
  checker:judge(best, { kind = "block", original = root.original }, function()
    if not expect then
      return "the result is a function, which cannot leave the evaluation; call it"
    end
    local article = expect == "null" and "" or "a "
    return ("the result must be %s%s, not %s"):format(article, expect, model.describe(result))
  end)
end

---The error for a list of faults. The list also has the fields of its first fault, so that code
---which handles one `detail` can take it as it is.
---@param faults expr.Detail[]
---@param options expr.Options
---@return nil, string message, expr.Detail[] details
local function failure(faults, options)
  local found_at = {}
  for i, fault in ipairs(faults) do
    found_at[fault] = i
  end
  table.sort(faults, function(a, b)
    local ahead = (a.line or 0) - (b.line or 0)
    ahead = ahead ~= 0 and ahead or (a.column or 0) - (b.column or 0)
    return ahead < 0 or ahead == 0 and found_at[a] < found_at[b]
  end)
  local lines = {}
  for i, fault in ipairs(faults) do
    lines[i] = guard.message(fault, options)
  end
  for key, value in pairs(faults[1]) do
    faults[key] = value
  end
  if options.raise then
    error(table.concat(lines, "\n"), 0)
  end
  return nil, table.concat(lines, "\n"), faults
end

---The type of the result, as a schema; or every fault, each on a line of the message.
---@param tree expr.Node
---@param schema? table the type of each variable; without it, all are "any"
---@param options? expr.Options
---@return expr.Schema? type, string? message, expr.Detail[]? details
function types.check(tree, schema, options)
  local ok, _, detail = guard.check(tree, options)
  options = options or {}
  if not ok then
    return failure({ detail }, options)
  end
  local root, size = resolve(tree)
  local checker = Checker.new(rules, schemas.read(schema), size, options)
  local result = checker:infer(root)
  result = join(result, checker.returned)
  check_result(checker, result, root)
  local is_unsure = checker.is_unsure
  check_uncalled(checker)
  if #checker.faults > 0 then
    return failure(checker.faults, options)
  end
  return is_unsure and "any" or schemas.write(result)
end

return types
