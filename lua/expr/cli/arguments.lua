-- The command line. An expression can look like an option (`-x`), a view (`code`) or an
-- assignment (`x==1`), so a general option parser would not do.

local expr = require "expr"
local fault = require "expr.cli.fault"

local arguments = {}

---@class expr.cli.Request
---@field help? boolean
---@field version? boolean
---@field view? string
---@field text? string The expression, where it is an argument.
---@field file? string The path of the expression; "-" is standard input.
---@field env_files string[]
---@field documents expr.cli.Source[] The text of each of `env_files`, once they are read.
---@field assignments string[] The `name=value` arguments.
---@field options expr.Options

---The names of the views, in the order of the help.
arguments.VIEWS = { "tokens", "ast", "tree", "dot", "code", "fmt", "check", "explain" }

---Splits `name=value`. The name is written as in an expression, and touches the `=`.
---@param word string
---@return string? name
---@return string? value
function arguments.split(word)
  local target, value = word:match "^(`.-`)=(.*)$"
  if not target then
    target, value = word:match "^([%w_\128-\255]+)=(.*)$"
  end
  local tokens = target and not value:find "^[=>]" and expr.lex(target)
  if tokens and #tokens == 1 and tokens[1].kind == "name" then
    return tokens[1].value, value
  end
end

---@param request expr.cli.Request
---@param setting string
local function set_limit(request, setting)
  local name, digits = setting:match "^(%a+)=(%d[%d_.e]*)$"
  local size = expr.limits[name] and math.tointeger(expr.literal(digits) or 0)
  if not size or size < 1 then
    fault.usage("--limit takes a limit and a size, such as steps=1e9, not %s; see --help", setting)
  end
  request.options.limits[name] = size
end

---@param request expr.cli.Request
---@param path string
local function set_file(request, path)
  if request.file then
    fault.usage("-f is given twice, for %s and %s", request.file, path)
  end
  request.file = path
end

---@param request expr.cli.Request
---@param path string
local function add_env_file(request, path)
  table.insert(request.env_files, path)
end

-- stylua: ignore
---@type table<string, { takes: string?, apply: fun(request: expr.cli.Request, value: string) }>
local OPTIONS = {
  ["--file"] = { takes = "a file", apply = set_file },
  ["--env"] = { takes = "a JSON file", apply = add_env_file },
  ["--limit"] = { takes = "NAME=SIZE", apply = set_limit },
  ["--prefix"] = { apply = function(request) request.options.syntax = "prefix" end },
  ["--ieee"] = { apply = function(request) request.options.ieee = true end },
  ["--truthy"] = { apply = function(request) request.options.truthy = true end },
  ["--help"] = { apply = function(request) request.help = true end },
  ["--version"] = { apply = function(request) request.version = true end },
}
local SHORT = { ["-f"] = "--file", ["-h"] = "--help" }

---The names that the command line gives values to.
---@param argv string[]
---@return table<string, boolean>
local function assigned_names(argv)
  local names = {}
  for _, word in ipairs(argv) do
    local name = arguments.split(word)
    if name then
      names[name] = true
    end
  end
  return names
end

---Applies the option at `argv[index]`, if that is one.
---@param request expr.cli.Request
---@param argv string[]
---@param index integer
---@return integer? next_index
local function read_option(request, argv, index)
  local word = SHORT[argv[index]] or argv[index]
  local name, value = word:match "^(%-%-%a[%w-]*)=(.*)$"
  name = name or word:match "^%-%-%a[%w-]*$"
  if not name then
    return nil
  end
  local option = OPTIONS[name]
  if not option then
    fault.usage("%s is not an option; see --help, or put -- before an expression", name)
  elseif value and not option.takes then
    fault.usage("%s takes no value", name)
  elseif option.takes and not value then
    index = index + 1
    value = argv[index] or fault.usage("%s needs %s after it", argv[index - 1], option.takes)
  end
  option.apply(request, value)
  return index + 1
end

---@param word string?
---@return boolean
local function is_view(word)
  for _, view in ipairs(arguments.VIEWS) do
    if word == view then
      return true
    end
  end
  return false
end

---Whether `argv[index]` negates a variable though it looks like an option: `-h h=3`, `--x x=3`.
---@param argv string[]
---@param index integer
---@param assigned table<string, boolean>
---@return boolean
local function negates_variable(argv, index, assigned)
  local word, following = argv[index], argv[index + 1]
  local names_file = word == "-f" and following and not arguments.split(following)
  return assigned[word:match "^%-%-?(.+)$"] and not (OPTIONS[word] or names_file)
end

---Takes the options and assignments out of the command line.
---@param request expr.cli.Request
---@param argv string[]
---@param assigned table<string, boolean>
---@return string[] words What is left: a view and an expression, at most.
---@return boolean first_is_literal Whether the first word came after `--`.
local function read_words(request, argv, assigned)
  local words, index, literal_from = {}, 1, nil
  while argv[index] do
    local word = argv[index]
    local may_be_option = not (literal_from or negates_variable(argv, index, assigned))
    local next_index = may_be_option and read_option(request, argv, index)
    if word == "--" and not literal_from then
      literal_from = #words + 1
    elseif not next_index then
      table.insert(arguments.split(word) and request.assignments or words, word)
    end
    index = next_index or index + 1
  end
  return words, literal_from == 1
end

---@param request expr.cli.Request
---@param words string[]
local function refuse_extra_words(request, words)
  local extra = words[request.file and 1 or 2]
  if not extra then
    return
  elseif extra:find "=" then
    fault.usage("%s is not NAME=VALUE; an unusual name goes in backticks: '`unit price`=3'", extra)
  elseif request.file then
    fault.usage("there are two expressions: -f %s and %s", request.file, extra)
  elseif words[1]:find "^%-%a$" then
    fault.usage("%s is not an option; see --help", words[1])
  end
  fault.usage(
    "%s is one argument too many; put the whole expression in quotes, or see --help",
    extra
  )
end

---@param argv string[]
---@return expr.cli.Request
function arguments.parse(argv)
  local request = { env_files = {}, documents = {}, assignments = {}, options = { limits = {} } }
  local assigned = assigned_names(argv)
  local words, first_is_literal = read_words(request, argv, assigned)
  if request.help or request.version then
    return request
  end

  local is_lone_variable = assigned[words[1]] and not (words[2] or request.file)
  if is_view(words[1]) and not (first_is_literal or is_lone_variable) then
    request.view = table.remove(words, 1)
  end
  if words[1] == "-" and not words[2] then
    set_file(request, table.remove(words))
  end
  refuse_extra_words(request, words)
  request.text = words[1]

  local negated = not (request.view or first_is_literal or request.env_files[1])
    and (request.text or ""):match "^%-(%a)$"
  if negated and not (assigned[negated] or expr.constants[negated]) then
    fault.usage("%s is not an option, and %s is not a variable; see --help", request.text, negated)
  end
  return request
end

return arguments
