-- A full userdata with the given metatable. A closed file is the one kind that Lua can make.
return function(metatable)
  local file = assert(io.tmpfile())
  file:close()
  return debug.setmetatable(file, metatable)
end
