-- Prints a rockspec with its `modules` table rewritten from the files in src/ and lua/.
-- Usage, from the checkout: lua5.4 scripts/rockspec.lua ROCKSPEC

---@param folder string
---@param extension string
---@return string[] paths sorted
local function files_in(folder, extension)
  local find = assert(io.popen(("find %s -name '*.%s'"):format(folder, extension)))
  local paths = {}
  for path in find:lines() do
    paths[#paths + 1] = path
  end
  assert(find:close())
  table.sort(paths)
  return paths
end

local lines = { "modules = {", "    expr = {", '      libraries = { "m" },', "      sources = {" }
for _, path in ipairs(files_in("src", "c")) do
  lines[#lines + 1] = ("        %q,"):format(path)
end
lines[#lines + 1] = "      },\n    },"
for _, path in ipairs(files_in("lua", "lua")) do
  local name = path:match("^lua/(.*)%.lua$"):gsub("/init$", ""):gsub("/", ".")
  lines[#lines + 1] = ("    [%q] = %q,"):format(name, path)
end
lines[#lines + 1] = "  }"

local rockspec = assert(io.open(arg[1])):read("a")
local rewritten, count = rockspec:gsub("modules = %b{}", function()
  return table.concat(lines, "\n")
end)
assert(count == 1, "the rockspec must have one `modules` table")
io.write(rewritten)
