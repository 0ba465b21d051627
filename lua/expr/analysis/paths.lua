-- How paths such as `a.b[1]?.f()` look in a tree. The last step is the topmost node.

local paths = {}

---The part of the path before the step `node`, or nil where `node` is no step.
---@param node expr.Node
---@return expr.Node?
function paths.earlier(node)
  if node.kind == "index" then
    return node.object
  end
  return node.kind == "call" and node.method and node.args[1] or nil
end

---Whether the path that ends in `node` has a `?.`, which makes all of it optional.
---@param node expr.Node
---@return boolean
function paths.has_optional_step(node)
  local earlier = paths.earlier(node)
  return earlier ~= nil and (node.optional or paths.has_optional_step(earlier))
end

return paths
