-- Reads expressions and JSON documents from files and from standard input.

local expr = require "expr"
local fault = require "expr.cli.fault"

local input = {}

local CHUNK = 1 << 20
local standard_input_was_read = false

---@param path string
---@return file*
local function open(path)
  if path ~= "-" then
    local file, reason = io.open(path, "rb")
    return file or fault.usage("cannot read %s", reason) --[[@as file*]]
  elseif standard_input_was_read then
    fault.usage "standard input can be read only once; give the expression as an argument"
  end
  standard_input_was_read = true
  return io.stdin
end

---Reads to the end, or stops soon after `most` bytes: the file may be endless.
---@param path string
---@param most number
---@return string
local function read(path, most)
  local file, chunks, size = open(path), {}, 0
  repeat
    local chunk, reason = file:read(CHUNK)
    if reason then
      fault.usage("cannot read %s: %s", path, reason)
    end
    chunks[#chunks + 1] = chunk
    size = size + #(chunk or "")
  until not chunk or size > most
  file:close()
  return table.concat(chunks)
end

---Text with a zero byte is refused too: it is UTF-16, or no text at all.
---@param source expr.cli.Source
---@param status integer
local function require_utf8(source, status)
  local _, position = utf8.len(source.text)
  position = position or source.text:find("\0", 1, true)
  if position then
    local _, breaks = source.text:sub(1, position):gsub("\r\n?", "\n"):gsub("\n", "")
    local report = "%s:%d: this is not UTF-8 text (byte 0x%02X); save it as UTF-8"
    local name = source.name or "standard input"
    fault.raise(status, report:format(name, breaks + 1, source.text:byte(position)))
  end
end

---Reads an expression. One that is over the `source` limit is left for the lexer to refuse.
---@param path string "-" is standard input.
---@param options expr.Options
---@return expr.cli.Source
function input.source(path, options)
  local most = options.limits.source or expr.limits.source
  local source = { text = read(path, most), name = path ~= "-" and path or nil }
  if #source.text <= most then
    require_utf8(source, fault.EXPRESSION)
  end
  return source
end

---Reads a JSON document of any size.
---@param path string "-" is standard input.
---@return expr.cli.Source
function input.document(path)
  local source = { text = read(path, math.huge), name = path ~= "-" and path or "standard input" }
  require_utf8(source, fault.USAGE)
  return source
end

return input
