-- The list built-ins as a host would write them in plain Lua, with no checks and no limits.

local lists = {}

---@type fun(list: any[], f: function): any[]
function lists.map(list, f)
  local result = {}
  for i = 1, #list do
    result[i] = f(list[i])
  end
  return result
end

---@type fun(list: any[], f: function): any[]
function lists.filter(list, f)
  local result, length = {}, 0
  for i = 1, #list do
    local element = list[i]
    if f(element) then
      length = length + 1
      result[length] = element
    end
  end
  return result
end

---@type fun(list: any[], f: function, total: any): any
function lists.reduce(list, f, total)
  for i = 1, #list do
    total = f(total, list[i])
  end
  return total
end

---@type fun(list: any[], f: function): any
function lists.find(list, f)
  for i = 1, #list do
    if f(list[i]) then
      return list[i]
    end
  end
end

---@type fun(list: any[], f: function): boolean
function lists.all(list, f)
  for i = 1, #list do
    if not f(list[i]) then
      return false
    end
  end
  return true
end

---@type fun(list: any[], f: function): integer
function lists.count(list, f)
  local count = 0
  for i = 1, #list do
    if f(list[i]) then
      count = count + 1
    end
  end
  return count
end

---@type fun(list: any[], wanted: any): integer?
function lists.index_of(list, wanted)
  for i = 1, #list do
    if list[i] == wanted then
      return i
    end
  end
end

---@type fun(list: number[]): number
function lists.sum(list)
  local total = 0
  for i = 1, #list do
    total = total + list[i]
  end
  return total
end

---@type fun(list: number[]): number
function lists.min(list)
  local least = list[1]
  for i = 2, #list do
    local element = list[i]
    if element < least then
      least = element
    end
  end
  return least
end

---@type fun(list: number[]): number
function lists.max(list)
  local greatest = list[1]
  for i = 2, #list do
    local element = list[i]
    if element > greatest then
      greatest = element
    end
  end
  return greatest
end

---@type fun(list: any[], before?: function): any[]
function lists.sort(list, before)
  local copy = table.move(list, 1, #list, 1, {})
  table.sort(copy, before)
  return copy
end

---@type fun(list: any[]): any[]
function lists.reverse(list)
  local result, length = {}, #list
  for i = 1, length do
    result[i] = list[length + 1 - i]
  end
  return result
end

---@type fun(list: any[]): any[]
function lists.unique(list)
  local result, length, seen = {}, 0, {}
  for i = 1, #list do
    local element = list[i]
    if not seen[element] then
      length = length + 1
      result[length], seen[element] = element, true
    end
  end
  return result
end

---@type fun(list: any[][]): any[]
function lists.flatten(list)
  local result, length, move = {}, 0, table.move
  for i = 1, #list do
    local inner = list[i]
    move(inner, 1, #inner, length + 1, result)
    length = length + #inner
  end
  return result
end

---@type fun(first: integer, last: integer): integer[]
function lists.range(first, last)
  local result = {}
  for value = first, last do
    result[value - first + 1] = value
  end
  return result
end

---@type fun(record: table): string[]
function lists.keys(record)
  local keys, length = {}, 0
  for key in pairs(record) do
    length = length + 1
    keys[length] = key
  end
  table.sort(keys)
  return keys
end

---@type fun(text: string, separator: string): string[]
function lists.split(text, separator)
  local pieces, length, start, find, sub = {}, 0, 1, string.find, string.sub
  repeat
    local first, last = find(text, separator, start, true)
    length = length + 1
    pieces[length] = sub(text, start, (first or 0) - 1)
    start = (last or 0) + 1
  until not first
  return pieces
end

return lists
