-- Runs every example in README.md and docs/. A fenced block's language says how:
--
--   lua      a whole program; `CALL --> VALUES` is asserted, and `--| text` lines are its output
--   expr     lines of `source  # => value` or `source  # => error: code`; a line without `# =>`
--            is the start of the next source
--   console  `$ command` lines, each followed by its exact output, run in a scratch folder
--
-- Blocks of sh, text and c are not examples.
local command = require "spec.support.command"
local expr = require "expr"
local identical = require "spec.support.identical"
local run_here = require "spec.support.run_here"
local show = require "spec.support.show"

local function contents(path)
  local file = assert(io.open(path))
  local text = file:read "a"
  file:close()
  return text
end

local function fenced_blocks(path)
  local blocks, open, number = {}, nil, 0
  for line in io.lines(path) do
    number = number + 1
    local indent, language = line:match "^( *)```(.*)"
    if language and open then
      open = nil
    elseif language then
      open = { language = language, line = number, indent = #indent }
      blocks[#blocks + 1] = open
    elseif open then
      open[#open + 1] = line:sub(open.indent + 1)
    end
  end
  return blocks
end

local runners = {}

-- Compares as many results as the example lists.
local function assert_results(line, wanted, ...)
  for index = 1, wanted.n do
    local value = select(index, ...)
    if not identical(wanted[index], value) then
      error(("%s: gave %s"):format(line, show(value)), 0)
    end
  end
end

function runners.lua(block)
  local code, wanted, printed = {}, {}, {}
  for index, line in ipairs(block) do
    local call, values = line:match "^%s*([^%s-].-)%s*%-%-> (.*)"
    assert(call or not line:find "%-%->", "a result without a call: " .. line)
    code[index] = call and ("assert_results(%q, table.pack(%s\n), %s)"):format(line, values, call)
      or line
    wanted[#wanted + 1] = line:match "%-%-| ?(.*)"
  end
  local function record(...)
    local values = table.pack(...)
    for index = 1, values.n do
      values[index] = tostring(values[index])
    end
    printed[#printed + 1] = table.concat(values, "\t")
  end
  local globals = { assert_results = assert_results, print = record, assert = _G.assert }
  assert(load(table.concat(code, "\n"), "=example", "t", setmetatable(globals, { __index = _G })))()
  assert.equal(table.concat(wanted, "\n"), table.concat(printed, "\n"))
end

function runners.expr(block)
  local earlier = ""
  for _, line in ipairs(block) do
    local source, wanted = line:match "^(.-)%s+# => (.*)"
    if source then
      local value, message, detail = expr.eval(earlier .. source)
      assert.equal(wanted, message and "error: " .. detail.code or expr.inspect(value), line)
    end
    earlier = source and "" or earlier .. line .. "\n"
  end
  assert.matches("^%s*$", earlier, "an example without a result")
end

function runners.console(block)
  local folder, steps = command.quoted(command.folder()), {}
  finally(function()
    run_here("rm -r " .. folder)
  end)
  for _, line in ipairs(block) do
    if line:find "^%$ " then
      steps[#steps + 1] = { text = line:sub(3), output = "" }
    else
      steps[#steps].output = steps[#steps].output .. line .. "\n"
    end
  end
  for _, step in ipairs(steps) do
    local output = run_here(("cd %s || exit\n%s"):format(folder, step.text))
    assert.equal(step.output, output, step.text)
  end
end

local not_examples = { sh = true, text = true, c = true }

for path in run_here("ls *.md docs/*.md"):gmatch "[^\n]+" do
  describe(path, function()
    for _, block in ipairs(fenced_blocks(path)) do
      if not not_examples[block.language] then
        it("has a working example at line " .. block.line, function()
          assert(runners[block.language], "no such kind of block")(block)
        end)
      end
    end

    it("links to files that exist", function()
      local prose = contents(path):gsub("```.-```", ""):gsub("`[^`\n]*`", "")
      for target in prose:gmatch "%]%(([%w_./-]+)[#)]" do
        assert(io.open((path:match ".*/" or "") .. target)):close()
      end
    end)
  end)
end

describe("docs/functions.md", function()
  it("is what scripts/functions_doc.lua writes", function()
    local fresh = run_here("lua5.4 scripts/functions_doc.lua")
    assert.equal(fresh, contents "docs/functions.md")
  end)
end)

describe("docs/api.md", function()
  it("covers every public name", function()
    local page = contents "docs/api.md"
    for name in pairs(expr) do
      assert.matches("expr%." .. name .. "%f[^%w_]", page)
    end
  end)
end)
