-- Replaces free variables by trees. Where a `let` or parameter would capture a free name of the
-- tree put under it, that binding is renamed: `y => x + y` with `y` for `x` is `y_1 => y + y_1`.
local guard = require "expr.tree.guard"
local scope = require "expr.tree.scope"
local shape = require "expr.tree.shape"
local traverse = require "expr.tree.traverse"
local walk = require "expr.tree.walk"

---@class expr.RenamableBinding: expr.Binding
---@field captures? boolean whether it would capture a name, and so must be renamed
---@field mentions? { holder: table, key: string|integer }[] where the new tree spells its name

---The names that mean something outside `tree`, whether read or called.
---@param tree expr.Node
---@return table<string, true>
local function needs_of(tree)
  local names = {}
  for _, uses in pairs(scope.free_uses(tree)) do
    for _, name in ipairs(uses) do
      names[name] = true
    end
  end
  return names
end

---Checks the tree and each replacement that it uses, and that all of those fit in one tree.
---@param tree expr.Node
---@param replacements table<string, expr.Node>
---@param options? expr.Options
---@return true? ok, string? message, expr.Detail? detail
local function check_all(tree, replacements, options)
  local ok, message, detail = guard.check(tree, options)
  if not ok then
    return nil, message, detail
  end
  local room, sizes = guard.limit("nodes", options), {}
  for _, name in ipairs(scope.free_uses(tree).variables) do
    if replacements[name] ~= nil and not sizes[name] then
      guard.argument(replacements[name], "table", ("the tree for '%s'"):format(name))
      ok, message, detail = guard.check(replacements[name], options)
      if not ok then
        return nil, message, detail
      end
      sizes[name] = 0
      for _ in walk(replacements[name], "pre", options) do
        sizes[name] = sizes[name] + 1
      end
    end
    room = room - (sizes[name] or 0)
    if room < 0 then
      return guard.over_limit("nodes", "the new tree", options)
    end
  end
  return true
end

---Marks `binding`, and those that it shadows: they come into view once it is renamed.
---@param binding? expr.RenamableBinding
local function mark_capturing(binding)
  while binding and not binding.captures do
    binding.captures = true
    binding = binding.shadows --[[@as expr.RenamableBinding?]]
  end
end

---Gives each capturing binding a name that is not `taken`.
---@param bindings expr.RenamableBinding[]
---@param taken table<string, true>
local function rename_capturing(bindings, taken)
  local last_suffix = {}
  for _, binding in ipairs(bindings) do
    if binding.captures then
      local name = binding.name
      local fresh
      repeat
        last_suffix[name] = (last_suffix[name] or 0) + 1
        fresh = name .. "_" .. last_suffix[name]
      until not taken[fresh]
      for _, mention in ipairs(binding.mentions) do
        mention.holder[mention.key] = fresh
      end
    end
  end
end

---A new tree with free variables replaced, all at once. A called name is not a variable.
---@param tree expr.Node
---@param replacements table<string, expr.Node>
---@param options? expr.Options
---@return expr.Node? tree, string? message, expr.Detail? detail
local function substitute(tree, replacements, options)
  guard.argument(replacements, "table", "the replacements")
  local ok, message, detail = check_all(tree, replacements, options)
  if not ok then
    return nil, message, detail
  end
  local needs = {} -- of each replacement met
  local bindings, taken = {}, {}

  local function note_mention(binding, holder, key)
    if not binding.mentions then
      binding.mentions = {}
      table.insert(bindings, binding)
    end
    table.insert(binding.mentions, { holder = holder, key = key })
    taken[binding.name] = true
  end

  local function put_in(replacement, visible)
    needs[replacement] = needs[replacement] or needs_of(replacement)
    for name in pairs(needs[replacement]) do
      taken[name] = true
      mark_capturing(visible[name])
    end
    return traverse(replacement, shape.with_children) -- a copy
  end

  local result = scope.fold(tree, function(node, children, field, visible)
    local copy = shape.with_children(node, children)
    if node.kind == "function" then
      for i, param in ipairs(node.params) do
        note_mention(visible[param], copy.params, i)
      end
    elseif node.kind == "let" then
      note_mention(visible[node.name], copy, "name")
      -- A function that is put in as the value of a `let` sees the name of that `let`.
      local is_put_in = copy.value.kind == "function" and node.value.kind == "name"
      if is_put_in and needs[replacements[node.value.name]][node.name] then
        mark_capturing(visible[node.name])
      end
    elseif node.kind == "name" then
      if visible[node.name] then
        note_mention(visible[node.name], copy, "name")
      elseif field ~= "callee" and replacements[node.name] then
        return put_in(replacements[node.name], visible)
      else
        taken[node.name] = true
      end
    end
    return copy
  end)

  rename_capturing(bindings, taken)
  return guard.check(result, options) -- the parts may be too much together
end

return substitute
