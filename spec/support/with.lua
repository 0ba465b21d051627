-- A copy of `base`, which may be nil, with the fields of `changes`.
return function(base, changes)
  local copy = {}
  for _, fields in ipairs { base or {}, changes } do
    for key, value in pairs(fields) do
      copy[key] = value
    end
  end
  return copy
end
