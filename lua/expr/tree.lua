-- Traversals of expression trees. None changes its tree or recurses, and each gives
-- `nil, message, detail` for a tree that is malformed or over the limits.
local alike = require "expr.tree.alike"
local expr = require "expr"
local guard = require "expr.tree.guard"
local paths = require "expr.tree.paths"
local scope = require "expr.tree.scope"
local shape = require "expr.tree.shape"
local traverse = require "expr.tree.traverse"

local tree = {}

tree.walk = require "expr.tree.walk"
tree.substitute = require "expr.tree.substitute"

---The different strings in `list`, by code point: Lua's own `<` on strings follows the locale.
---@param list string[]
---@return string[]
local function sorted_once_each(list)
  local unlimited = { steps = math.maxinteger, memory = math.maxinteger }
  return (expr.eval("sort(unique(list))", { list = list }, { limits = unlimited, raise = true }))
end

---The child nodes, in evaluation order. Only `node` itself is looked at, not the tree below it.
---@param node expr.Node
---@param options? expr.Options
---@return expr.Node[]? children, string? message, expr.Detail? detail
function tree.children(node, options)
  if not shape.has_its_children(node) then
    local _, message, detail = guard.check(node, options)
    return nil, message, detail
  end
  return (shape.children(node))
end

---Calls `f` on each node, from the leaves up, with the list of what it gave for the children.
---@generic R
---@param root expr.Node
---@param f fun(node: expr.Node, results: R[]): R
---@param options? expr.Options
---@return R? result, string? message, expr.Detail? detail
function tree.fold(root, f, options)
  guard.argument(f, "function", "the second argument of fold")
  local ok, message, detail = guard.check(root, options)
  if not ok then
    return nil, message, detail
  end
  return traverse(root, function(node, results)
    return f(node, results)
  end)
end

---A new tree, built from the leaves up. `f` gets a fresh copy of each node, which already has its
---new children, and the node's parent in the old tree; it returns a replacement, or nil.
---@param root expr.Node
---@param f fun(node: expr.Node, parent?: expr.Node, field?: string): expr.Node?
---@param options? expr.Options
---@return expr.Node? tree, string? message, expr.Detail? detail
function tree.transform(root, f, options)
  guard.argument(f, "function", "the second argument of transform")
  local ok, message, detail = guard.check(root, options)
  if not ok then
    return nil, message, detail
  end
  local result = traverse(root, function(node, children, parent, field)
    local copy = shape.with_children(node, children)
    return f(copy, parent, field) or copy
  end)
  if type(result) ~= "table" then
    local reason = ("the root was replaced by a %s, which is not a node"):format(type(result))
    return guard.fault("invalid_tree", reason, nil, options)
  end
  return guard.check(result, options)
end

---Whether two trees are the same, positions aside. `1` and `1.0` are different trees.
---@param a expr.Node
---@param b expr.Node
---@param options? expr.Options
---@return boolean? equal, string? message, expr.Detail? detail
function tree.equal(a, b, options)
  local ok, message, detail = guard.check(a, options)
  if ok then
    ok, message, detail = guard.check(b, options)
  end
  if not ok then
    return nil, message, detail
  end
  -- Nodes that are alike have as many children, so the two walks keep in step.
  local next_of_b = tree.walk(b, "pre", options)
  for node in tree.walk(a, "pre", options) do
    if not alike(node, assert(next_of_b())) then
      return false
    end
  end
  return true
end

---Makes a function that lists, in order, the strings that `find` finds in a tree.
---@param find fun(root: expr.Node): string[]
---@return fun(root: expr.Node, options?: expr.Options): string[]?, string?, expr.Detail?
local function listing(find)
  return function(root, options)
    local ok, message, detail = guard.check(root, options)
    if not ok then
      return nil, message, detail
    end
    return sorted_once_each(find(root))
  end
end

---The names that are read from the host, `pi` and `e` included.
tree.variables = listing(function(root)
  return scope.free_uses(root).variables
end)

---The names of the built-in and host functions that are called, as they were written.
tree.functions = listing(function(root)
  return scope.free_uses(root).functions
end)

---The longest fixed paths that are read from the host, as source text: `user.tags[1]`.
tree.paths = listing(paths)

return tree
