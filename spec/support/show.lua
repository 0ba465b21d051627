-- Writes a value for a failure's message, without relying on the module under test.
local function show(value, depth)
  depth = depth or 1
  if type(value) == "number" and math.type(value) == "float" then
    return ("%.17g (float)"):format(value)
  elseif type(value) == "string" then
    return ("%q"):format(value:sub(1, 200))
  elseif type(value) ~= "table" or depth > 5 then
    return tostring(value)
  end
  local parts = {}
  for key, item in next, value do
    if #parts == 12 then
      parts[13] = "..."
      break
    end
    parts[#parts + 1] = tostring(key) .. " = " .. show(item, depth + 1)
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

return show
