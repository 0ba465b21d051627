-- What a called name means where no `let` or parameter binds it.
local expr = require "expr"

---`string.lower` follows the locale, and in a Turkish one leaves the I of `SIN` as it is.
---@param name string
---@return string
local function lower(name)
  return (name:gsub("[A-Z]", function(letter)
    return string.char(letter:byte() + 32)
  end))
end

---Makes the look-up for one set of host functions. It gives the host's own spelling of a name
---that calls the host, else the built-in's description, else nothing.
---@param functions? table<string, any> the host's
---@return fun(name: string): string?, expr.BuiltinDescription?
local function callees(functions)
  local hosts, replaced = {}, {}
  for name in pairs(functions or {}) do
    hosts[name] = name
    if expr.builtins[lower(name)] then -- built-ins, and so their replacements, ignore case
      replaced[lower(name)] = name
    end
  end
  return function(name)
    local host = hosts[name] or replaced[lower(name)]
    return host, not host and expr.builtins[lower(name)] or nil
  end
end

return callees
