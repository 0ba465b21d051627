-- Compiles a rival written in C or C++ into a Lua module, and keeps it until its source changes.

local system = require "bench.system"

local native = {}

local LUA_CFLAGS = os.getenv("LUA_CFLAGS") or ("-I/usr/include/" .. system.lua)

---@param file string a name for the source, such as "limit.c"
---@param source string
---@return boolean
function native.is_built(file, source)
  return system.read(system.scratch(file .. ".built")) == _VERSION .. "\n" .. source
end

---@param file string
---@param source string defines `luaopen_rival`
---@param compiler string the command and its flags
---@return any # what the module returns
function native.load(file, source, compiler)
  local path = system.scratch(file)
  if not native.is_built(file, source) then
    system.write(path, source)
    local quoted = system.quote(path)
    local command = "%s -O2 -shared -fPIC %s -o %s.so %s -lm"
    assert(system.run(command:format(compiler, LUA_CFLAGS, quoted, quoted)))
    system.write(path .. ".built", _VERSION .. "\n" .. source)
  end
  return assert(package.loadlib(path .. ".so", "luaopen_rival"))()
end

return native
