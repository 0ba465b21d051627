-- Files and processes.

local system = {}

---The folder that `make` builds in.
system.build = os.getenv("BUILD") or "build"

---The usual name of the running version's interpreter, and of its headers' folder.
system.lua = "lua" .. _VERSION:match("[%d.]+")

---@param word string
---@return string
function system.quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param command string
---@return string? output without its last line break; nil where the command fails
---@return string output what it printed in either case, errors included
function system.run(command)
  local process = assert(io.popen("(" .. command .. ") 2>&1"))
  local output = process:read("a"):gsub("\n$", "")
  return process:close() and output or nil, output
end

---@param name string
---@return string path a place for a file that the benchmark makes
function system.scratch(name)
  assert(system.run("mkdir -p " .. system.quote(system.build .. "/bench")))
  return system.build .. "/bench/" .. name
end

---@param path string
---@return string?
---@return string? problem
function system.read(path)
  local file, problem = io.open(path, "rb")
  if not file then
    return nil, problem
  end
  local text, failure = file:read("a")
  file:close()
  return text, failure and path .. ": " .. failure
end

---@param path string
---@param text string
function system.write(path, text)
  local file = assert(io.open(path, "wb"))
  assert(file:write(text))
  assert(file:close())
end

return system
