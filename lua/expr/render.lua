-- Trees and errors as text. Each view of a tree gives `nil, message, detail` for a tree that is
-- malformed or over the limits. No text ends in a line break.
local guard = require "expr.tree.guard"
local infix = require "expr.render.infix"
local prefix = require "expr.render.prefix"

local render = {}

---@alias expr.View fun(tree: expr.Node, options?: expr.Options): string?, string?, expr.Detail?

---@param view expr.View which may take its tree to be sound
---@return expr.View
local function checked(view)
  return function(tree, options)
    local ok, message, detail = guard.check(tree, options)
    if not ok then
      return nil, message, detail
    end
    return view(tree, options)
  end
end

---Text that parses back to the same tree. The options `syntax` and `parens` choose its style.
render.source = checked(function(tree, options)
  local syntax = options and options.syntax == "prefix" and prefix or infix
  return syntax(tree, options)
end)

---The tree as nested constructors: `Add(Int(40), Int(2))`.
render.dump = checked(require "expr.render.dump")

---The tree in box-drawing characters.
render.draw = checked(require "expr.render.draw")

---The tree as a Graphviz graph.
render.dot = checked(require "expr.render.dot")

render.error = require "expr.render.caret"

return render
