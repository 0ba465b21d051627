-- Checks that a rival's result is ours, so that both are known to do the same work.

local agreement = {}

---For rivals that reorder operations or have math functions of their own.
agreement.ROUNDING = 1e-7

---@param ours any
---@param theirs any
---@param tolerance number relative, and absolute below 1
---@return string? difference
local function find_difference(ours, theirs, tolerance)
  if ours == theirs then
    return nil
  elseif type(ours) == "table" and type(theirs) == "table" then
    for key, value in pairs(ours) do
      local difference = find_difference(value, theirs[key], tolerance)
      if difference then
        return ("[%s]%s"):format(key, difference)
      end
    end
    for key in pairs(theirs) do
      if ours[key] == nil then
        return ("[%s] is missing from ours"):format(key)
      end
    end
    return nil
  elseif type(ours) == "number" and type(theirs) == "number" then
    local close = math.abs(ours - theirs) <= tolerance * math.max(1, math.abs(ours))
    return not close and (" is %.17g for us, %.17g for the rival"):format(ours, theirs) or nil
  end
  return (" is %s for us, %s for the rival"):format(
    tostring(ours):sub(1, 60),
    tostring(theirs):sub(1, 60)
  )
end

---Raises unless both results are there and the same.
---@param label string
---@param ours any
---@param theirs any
---@param tolerance? number none by default
function agreement.check(label, ours, theirs, tolerance)
  local difference = ours == nil and " is missing" or find_difference(ours, theirs, tolerance or 0)
  if difference then
    error(("%s: the result%s"):format(label, difference), 0)
  end
end

---@param case bench.Case
function agreement.verify(case)
  if case.verify then
    case.verify()
  else
    agreement.check(case.part or "the only case", case.ours(1), case.rival(1))
  end
end

return agreement
