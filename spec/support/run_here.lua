-- Runs shell lines in which `lua5.4` and `lexpr` use this checkout, from any folder. Gives all that
-- they wrote, to both streams, and the exit status.
local command = require "spec.support.command"

local preamble = [[
exec 2>&1 </dev/null
export PATH="$PWD/bin:$PATH" LUA_CPATH="$PWD/build/?.so;;"
export LUA_PATH="$PWD/lua/?.lua;$PWD/lua/?/init.lua;;"
]]

return function(lines)
  return command.shell(preamble .. lines)
end
