-- Puts a run's figures into docs/performance.md, between `<!-- NAME -->` and `<!-- /NAME -->`.

local chart = require "bench.report.chart"
local system = require "bench.system"

local page = {}

local PAGE, CHART = "docs/performance.md", "docs/performance.svg"

---@param command string
---@return string?
local function first_line(command)
  return (system.run(command) or ""):match("[^\n]+")
end

---@param settings bench.Settings
---@return string
local function describe_machine(settings)
  local processor = first_line("sed -n 's/^model name[^:]*: //p' /proc/cpuinfo")
    or first_line("uname -m")
  local vectors = first_line("grep -o -w -e avx512f -e avx2 /proc/cpuinfo | sort -r")
  local lua = first_line(system.lua .. " -v") or _VERSION
  return ("Measured by `%s` (seed %d) on %s, %s cores%s; %s, %s, %s."):format(
    settings.command,
    settings.seed,
    processor,
    first_line("getconf _NPROCESSORS_ONLN"),
    vectors and (vectors == "avx2" and ", AVX2" or ", AVX-512") or "",
    first_line("uname -sm"),
    lua:match("Lua [%d.]+"),
    first_line((os.getenv("CC") or "cc") .. " --version")
  )
end

---@param text string
---@param blocks table<string, string> by the name of their markers
---@return string
function page.fill(text, blocks)
  for name, block in pairs(blocks) do
    local _, opened = text:find("<!-- " .. name .. " -->", 1, true)
    local closed = opened and text:find("<!-- /" .. name .. " -->", opened, true)
    assert(closed, ("%s has no markers for %s"):format(PAGE, name))
    text = text:sub(1, opened) .. "\n\n" .. block .. "\n\n" .. text:sub(closed)
  end
  return text
end

---@param tables table<string, string> by section
---@param results table<string, bench.Line[]> by section
---@param settings bench.Settings
function page.write(tables, results, settings)
  local text = page.fill(assert(system.read(PAGE)), tables)
  system.write(CHART, chart(results.targets))
  system.write(
    PAGE,
    page.fill(text, {
      hardware = describe_machine(settings),
      chart = "![The ratio to each rival, with its Must and Goal](performance.svg)",
    })
  )
end

return page
