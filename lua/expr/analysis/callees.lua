-- What a called name means where no `let` or parameter binds it.
local expr = require "expr"

---Makes the look-up for one set of host functions. It gives the host's own spelling of a name
---that calls the host, else the built-in's description, else nothing.
---@param functions? table<string, any> the host's
---@return fun(name: string): string?, expr.BuiltinDescription?
local function callees(functions)
  local hosts, replaced = {}, {}
  for name in pairs(functions or {}) do
    hosts[name] = name
    if expr.builtins[name:lower()] then -- built-ins, and so their replacements, ignore case
      replaced[name:lower()] = name
    end
  end
  return function(name)
    local host = hosts[name] or replaced[name:lower()]
    return host, not host and expr.builtins[name:lower()] or nil
  end
end

return callees
