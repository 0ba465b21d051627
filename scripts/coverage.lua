-- Reads the output of `gcov --stdout` and prints the share of lines that ran.
-- Usage: lua5.4 scripts/coverage.lua FLOOR MISSED_FILE; it fails under FLOOR percent.
local floor, missed_path = assert(tonumber(arg[1])), assert(arg[2])

-- A header's line is listed by each file that includes it, and counts where any of them ran it.
local lines, ran = {}, {}
local file
for row in io.lines() do
  file = row:match("^%s*%-:%s*0:Source:(.*)") or file
  local count, number, text = row:match("^%s*([%d#=]+)%*?:%s*(%d+):(.*)")
  if count then
    local line = ("%s:%s: %s"):format(file, number, text)
    if ran[line] == nil then
      lines[#lines + 1] = line
    end
    ran[line] = ran[line] or tonumber(count) ~= nil
  end
end
assert(#lines > 0, "gcov listed no lines")

local missed = assert(io.open(missed_path, "w"))
local covered = 0
for _, line in ipairs(lines) do
  if ran[line] then
    covered = covered + 1
  else
    missed:write(line, "\n")
  end
end
assert(missed:close())

local percent = 100 * covered / #lines
print(("The specs ran %d of %d C lines: %.2f%%"):format(covered, #lines, percent))
print("The rest are listed in " .. missed_path)
if percent < floor then
  io.stderr:write(("That is under the floor of %g%%\n"):format(floor))
  os.exit(1)
end
