-- Replaces constant subtrees by their values. `expr.eval` does all the arithmetic.
local expr = require "expr"
local guard = require "expr.tree.guard"
local literal = require "expr.algebra.literal"
local paths = require "expr.analysis.paths"
local places = require "expr.algebra.places"
local shape = require "expr.tree.shape"
local traverse = require "expr.tree.traverse"

-- Where a subtree fails, or has a value too large to write, its parts are tried, this far down.
-- The bound keeps `1 / 0 + 1 + 1 + ...` from being evaluated once for each term.
local RETRIED_LEVELS = 4

---@class expr.Folder
---@field private env table<string, any> the values of the constants in scope
---@field private meanings table<expr.Node, expr.Meaning> of the name nodes of the result
---@field private literals table<expr.Meaning, { node?: expr.Node, weight: number }>
---@field private options expr.Options
---@field private values table<expr.Node, { value: any }> of the nodes evaluated so far
---@field private max_nodes integer
---@field private room number how many nodes the folds may still write
local Folder = {}
Folder.__index = Folder

---@param env table<string, any>
---@param options expr.Options
---@return expr.Folder
function Folder.new(env, options)
  local max_nodes = guard.limit("nodes", options)
  return setmetatable({
    env = env,
    meanings = {},
    literals = {},
    values = {},
    max_nodes = max_nodes,
    room = 4 * max_nodes,
    options = {
      ieee = options.ieee,
      truthy = options.truthy,
      missing = options.missing,
      limits = options.limits,
    },
  }, Folder)
end

---Runs `work` as a host function. The evaluations that a host function starts draw on the steps
---and memory of the one that called it, so all the folds share one budget.
---@param work fun()
function Folder:with_one_budget(work)
  local started, ok, problem = false, true, nil
  local function run()
    started = true
    ok, problem = pcall(work)
  end
  expr.eval("run()", nil, { functions = { run = run }, limits = self.options.limits })
  if not started then -- limits too tight even for that call leave no room for a large fold
    run()
  end
  if not ok then
    error(problem, 0)
  end
end

---@param node expr.Node a constant subtree
---@param place expr.Place
---@return boolean has_value, any value
function Folder:evaluate(node, place)
  if not self.values[node] then
    local input = node
    if place == "fallible" then
      input = { kind = "binary", op = "coalesce", left = node, right = { kind = "null" } }
    end
    local value, message = expr.eval(input, self.env, self.options)
    if message then
      return false
    end
    self.values[node] = { value = value }
  end
  return true, self.values[node].value
end

---Notes that `node`, a name in the result, refers to `meaning`.
---@param meaning expr.Meaning
---@param node expr.Node
function Folder:use(meaning, node)
  meaning.uses = meaning.uses + 1
  self.meanings[node] = meaning
end

---Notes that `node` is not part of the result after all, so that a `let` may become unused.
---@param node expr.Node
function Folder:discard(node)
  traverse(node, function(part)
    local meaning = self.meanings[part]
    if meaning then
      meaning.uses = meaning.uses - 1
    end
    return nil
  end)
end

---The literal of a known variable. Its weight is above the limit where it is too large to have one.
---@param known expr.Meaning
---@return expr.Node? literal, number weight
function Folder:write_known(known)
  if not self.literals[known] then
    local node, weight = literal.write(known.value, self.max_nodes)
    self.literals[known] = { node = node, weight = weight }
  end
  return self.literals[known].node, self.literals[known].weight
end

---The literal of `value`, if it is no larger than `node` with its known variables filled in.
---@private
---@param value any
---@param node expr.Node
---@return expr.Node?
function Folder:write(value, node)
  local short = literal.short(value)
  if short then
    return short
  end
  local room = 0
  traverse(node, function(part)
    local meaning = self.meanings[part]
    if meaning and meaning.is_known then
      local filled, weight = self:write_known(meaning)
      room = room + (filled and weight or self.max_nodes)
    else
      room = room + literal.weight(part)
    end
    return nil
  end)
  room = math.min(room, self.room)
  local result, weight = literal.write(value, room)
  self.room = self.room - math.min(weight, room)
  return result
end

---Whether folding `node` would cut a path that a `?.` or a null may stop: the rest of the path
---would no longer be skipped.
---@private
---@param node expr.Node
---@param place expr.Place
---@return boolean
function Folder:may_skip_steps(node, place)
  if place ~= "path" and place ~= "optional path" or not paths.earlier(node) then
    return false
  end
  return paths.has_optional_step(node) or select(2, self:evaluate(node, place)) == nil
end

---The smallest tree found for the constant subtree `node`.
---@param node expr.Node
---@param place expr.Place
---@param levels? integer how far down its parts are tried
---@return expr.Node
function Folder:fold(node, place, levels)
  local is_leaf = node.kind ~= "name" and #expr.nodes[node.kind].children == 0
  if is_leaf or node.kind == "function" or place == "callee" then
    return node
  end
  if not self:may_skip_steps(node, place) then
    local has_value, value = self:evaluate(node, place)
    local written = has_value and self:write(value, node)
    if written then
      self:discard(node)
      return places.fit(written, node, place, self.options)
    end
  end
  levels = levels or RETRIED_LEVELS
  if levels == 0 or node.kind == "name" or node.kind == "block" then
    return node
  end
  local children, child_places = places.children(node, place)
  for i, child in ipairs(children) do
    children[i] = self:fold(child, child_places[i], levels - 1)
  end
  return shape.with_children(node, children)
end

return Folder
