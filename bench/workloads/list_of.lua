---@param size integer
---@param make fun(index: integer): any
---@return any[]
return function(size, make)
  local list = {}
  for i = 1, size do
    list[i] = make(i)
  end
  return list
end
