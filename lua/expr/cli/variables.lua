-- The variables of a run: the JSON documents in order, then the `name=value` arguments.

local arguments = require "expr.cli.arguments"
local expr = require "expr"
local fault = require "expr.cli.fault"

local variables = {}

-- What a byte of JSON adds to each limit: enough to read the densest document, `[[],[],...]`, and
-- to go over all of its data and print it.
local ALLOWANCE_PER_BYTE = { source = 1, nodes = 1, steps = 100, memory = 200 }
local DEEPEST = 1000

---@param bytes integer
---@return expr.Limits
local function limits_for(bytes)
  local limits = { depth = DEEPEST }
  for name, allowance in pairs(ALLOWANCE_PER_BYTE) do
    limits[name] = expr.limits[name] + allowance * bytes
  end
  return limits
end

---@param document expr.cli.Source
---@return table<string, any>
local function decode(document)
  local text = document.text
  local data, message, detail = expr.literal(text, { limits = limits_for(#text) })
  local is_object = type(data) == "table" and data[1] == nil
  if not (is_object or message and text:find "^[%s\u{FEFF}]*{") then
    local format = '%s must hold a JSON object and nothing before it, such as {"name": [1, 2]}'
    fault.usage(format, document.name)
  elseif detail and detail.code == "unexpected_tokens" then
    detail.reason = "more follows the JSON object; a file must hold exactly one"
  end
  return fault.checker(document, fault.USAGE)(data, message, detail)
end

---The request's options, with room for `bytes` of data in each limit that it does not set.
---@param options expr.Options
---@param bytes integer
---@return expr.Options
local function with_room(options, bytes)
  local room = limits_for(bytes)
  local limits = { steps = room.steps, memory = room.memory, depth = room.depth }
  for name, size in pairs(options.limits) do
    limits[name] = size
  end
  return { syntax = options.syntax, ieee = options.ieee, truthy = options.truthy, limits = limits }
end

---@param request expr.cli.Request
---@param note fun(text: string) Told of each value that could have been meant another way.
---@return table<string, any> values
---@return expr.Options options The options to evaluate with.
function variables.load(request, note)
  local values, bytes = {}, 0
  for _, document in ipairs(request.documents) do
    bytes = bytes + #document.text
    for name, value in pairs(decode(document)) do
      values[name] = value
    end
  end
  for _, word in ipairs(request.assignments) do
    local name, text = arguments.split(word)
    ---@cast name string
    ---@cast text string
    local value, doubt = require("expr.cli.value").read(name, text, values, request.options)
    values[name] = value
    if doubt then
      note(word .. " " .. doubt)
    end
  end
  return values, bytes > 0 and with_room(request.options, bytes) or request.options
end

return variables
