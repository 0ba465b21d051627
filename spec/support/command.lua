-- Runs bin/lexpr as a user would, in a scratch folder.

local command = {}

function command.quoted(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

-- What a shell command prints, and its exit status.
function command.shell(line)
  local pipe = assert(io.popen(line))
  local output = pipe:read "a"
  return output, select(3, pipe:close())
end

local root = command.shell("pwd"):gsub("\n$", "")

-- The words of a shell command that starts lexpr. `setup` is Lua to run before it.
function command.lexpr(setup)
  return table.concat({
    "LUA_PATH=" .. command.quoted(("%s/lua/?.lua;%s/lua/?/init.lua;;"):format(root, root)),
    "LUA_CPATH=" .. command.quoted(root .. "/build/?.so;;"),
    "lua5.4",
    setup and "-e " .. command.quoted(setup) or "",
    command.quoted(root .. "/bin/lexpr"),
  }, " ")
end

-- Makes a folder that holds the files, given by name.
function command.folder(files)
  local folder = command.shell("mktemp -d"):gsub("\n$", "")
  for name, text in pairs(files or {}) do
    local file = assert(io.open(folder .. "/" .. name, "wb"))
    assert(file:write(text))
    file:close()
  end
  return folder
end

-- Takes the arguments, with `files` by name and the text for `stdin`. Gives standard output,
-- standard error and the exit status.
function command.run(call)
  local files = { [".stdin"] = call.stdin or "" }
  for name, text in pairs(call.files or {}) do
    files[name] = text
  end
  local folder = command.quoted(command.folder(files))
  local words = { command.lexpr() }
  for index, word in ipairs(call) do
    words[index + 1] = command.quoted(word)
  end
  local line = ("cd %s && %s <.stdin 2>.stderr"):format(folder, table.concat(words, " "))
  local output, status = command.shell(line)
  return output, (command.shell(("cat %s/.stderr; rm -r %s"):format(folder, folder))), status
end

return command
