-- The temporary file from which a worker rebuilds the session: the request, then each input that
-- defined something. It holds the JSON itself, since a pipe cannot be read again and a file may
-- have changed.

local expr = require "expr"
local fault = require "expr.cli.fault"

local journal = {}

local ENTRY = "sss" -- kind, text, name

---@param path string
---@param kind "options"|"document"|"assignment"|"input"
---@param source expr.cli.Source
function journal.append(path, kind, source)
  local file, reason = io.open(path, "ab")
  if file then
    file:setvbuf "no" -- one write, so that Ctrl-C cannot leave half an entry
    reason = select(2, file:write(ENTRY:pack(kind, source.text, source.name or "")))
    file:close()
  end
  if reason then
    fault.usage("cannot keep the session in a temporary file: %s", reason)
  end
end

---@param request expr.cli.Request
---@return string path
function journal.create(request)
  local made, path = pcall(os.tmpname)
  if not made then
    fault.usage "the REPL needs a temporary file, and none can be made"
  end
  journal.append(path, "options", { text = assert(expr.inspect(request.options)) })
  for _, document in ipairs(request.documents) do
    journal.append(path, "document", document)
  end
  for _, word in ipairs(request.assignments) do
    journal.append(path, "assignment", { text = word })
  end
  return path
end

---@param path string
---@return expr.cli.Request request
---@return expr.cli.Source[] inputs
function journal.read(path)
  local file, reason = io.open(path, "rb")
  if not file then
    fault.usage("the session is lost: %s", reason)
  end
  ---@cast file -nil
  local bytes, position = file:read "a", 1
  file:close()

  local request, inputs = { env_files = {}, documents = {}, assignments = {} }, {}
  while position <= #bytes do
    local kind, text, name
    kind, text, name, position = ENTRY:unpack(bytes, position)
    if kind == "options" then
      request.options = expr.literal(text)
    elseif kind == "assignment" then
      table.insert(request.assignments, text)
    else
      local source = { text = text, name = name ~= "" and name or nil }
      table.insert(kind == "input" and inputs or request.documents, source)
    end
  end
  return request, inputs
end

return journal
