-- Lets a plain recursive traversal run on trees as deep as `1 + 1 + ...`. Lua's stack ends near a
-- million slots, but each coroutine has a stack of its own, so a deep descent moves to a new one.

local LEVELS_PER_STACK = 4000

---Wraps `visit(state, ...)`, which gives up to three results. `state.depth` starts at 0.
---@generic F: function
---@param visit F
---@return F
local function recursive(visit)
  return function(state, ...)
    state.depth = state.depth + 1
    local run = state.depth % LEVELS_PER_STACK == 0 and coroutine.wrap(visit) or visit
    local first, second, third = run(state, ...)
    state.depth = state.depth - 1
    return first, second, third
  end
end

return recursive
