-- The scope rules: which `let` or parameter each name in a tree refers to.
local traverse = require "expr.tree.traverse"

local scope = {}

---@class expr.Binding
---@field name string
---@field node expr.Node the `let` or `function` that makes it
---@field shadows? expr.Binding the binding of the same name that it hides

---@alias expr.Visible table<string, expr.Binding> the innermost binding of each bound name

---Folds `tree` from the leaves up, showing `f` the bindings in scope at each node. At a `let` or
---a `function`, these include its own. `visible` is one table, which changes between calls.
---@generic R
---@param tree expr.Node a tree that has passed `guard.check`
---@param f fun(node: expr.Node, results: R[], field: string?, visible: expr.Visible): R?
---@return R
function scope.fold(tree, f)
  local visible = {}
  local open_scopes = { {} } -- for each, innermost last, the bindings made in it

  local function bind(name, node)
    visible[name] = { name = name, node = node, shadows = visible[name] }
    table.insert(open_scopes[#open_scopes], visible[name])
  end

  local function close_scope()
    local bindings = table.remove(open_scopes)
    for i = #bindings, 1, -1 do
      visible[bindings[i].name] = bindings[i].shadows
    end
  end

  local function enter(node)
    if node.kind == "block" then
      table.insert(open_scopes, {})
    elseif node.kind == "function" then
      table.insert(open_scopes, {})
      for _, param in ipairs(node.params) do
        bind(param, node)
      end
    elseif node.kind == "let" and node.value.kind == "function" then
      bind(node.name, node) -- before its value, so that the function can call itself
    end
  end

  local function leave(node, results, _, field)
    if node.kind == "let" and node.value.kind ~= "function" then
      bind(node.name, node)
    end
    local result = f(node, results, field, visible)
    if node.kind == "block" or node.kind == "function" then
      close_scope()
    end
    return result
  end

  return traverse(tree, leave, enter)
end

---Every use of a name that nothing in `tree` binds, in evaluation order: read, or called.
---@param tree expr.Node a tree that has passed `guard.check`
---@return { variables: string[], functions: string[] }
function scope.free_uses(tree)
  local uses = { variables = {}, functions = {} }
  scope.fold(tree, function(node, _, field, visible)
    if node.kind == "name" and not visible[node.name] then
      table.insert(field == "callee" and uses.functions or uses.variables, node.name)
    end
  end)
  return uses
end

return scope
