-- Loads the files of spec/cases/, and checks a case in every way of evaluating.
--
-- A case that has a value is `{ source, value }`, where no value means null. One that fails is
-- `{ source, error = code }`, where `true` accepts any code. The other fields are optional:
--
--   env, options  as for `eval`
--   near          the value comes from the C library, so its last bits may differ
--   says, hides   text, or a list of texts, that the message must hold; must not hold
--   at, name      the error's "line:column"; its `detail.name`
--   only, skip    the one way to run; a way not to run
local identical = require "spec.support.identical"
local show = require "spec.support.show"
local ways = require "spec.support.ways"

local cases = {}

function cases.files()
  local files = {}
  local listing = assert(io.popen "ls spec/cases/*.lua")
  for file in listing:lines() do
    files[#files + 1] = file
  end
  listing:close()
  return files
end

-- The start of the case's source, on one line and as valid UTF-8.
function cases.title(case)
  local start = case[1]:sub(1, 70)
  return (
    start:gsub(utf8.len(start) and "%c" or "[%c\128-\255]", function(byte)
      return "\\" .. byte:byte()
    end)
  )
end

local function value_fault(case, value, message)
  if message then
    return "failed: " .. message
  end
  local wanted = case[2]
  local is_near = case.near
    and math.type(value) == "float"
    and math.abs(value - wanted) <= math.abs(wanted) * 1e-15
  if not is_near and not identical(value, wanted) then
    return ("gave %s, not %s"):format(show(value), show(wanted))
  end
end

local function wording_fault(case, message)
  if not utf8.len(message) then
    return "gave a message that is not UTF-8"
  end
  for field, wanted in pairs { says = true, hides = false } do
    local texts = type(case[field]) == "table" and case[field] or { case[field] }
    for _, text in ipairs(texts) do
      if (message:find(text, 1, true) ~= nil) ~= wanted then
        return ("said %q, %s %q"):format(message, wanted and "without" or "with", text)
      end
    end
  end
end

local function error_fault(case, way, value, message, detail)
  if not message then
    return ("gave %s, not the error %s"):format(show(value), case.error)
  elseif case.error ~= true and detail.code ~= case.error then
    return ("gave the error %s (%s), not %s"):format(detail.code, message, case.error)
  elseif case.name and detail.name ~= case.name then
    return ("blamed %s, not %s"):format(detail.name, case.name)
  end
  local at = ("%s:%s"):format(detail.line, detail.column)
  if way.locates and case.at and at ~= case.at then
    return ("pointed at %s, not %s"):format(at, case.at)
  end
  return wording_fault(case, message)
end

local function way_fault(case, way)
  local ran, value, message, detail = pcall(way.run, case)
  if not ran then
    return "raised " .. tostring(value)
  elseif case.error then
    return error_fault(case, way, value, message, detail)
  end
  return value_fault(case, value, message)
end

-- What the first way that disagrees with the case did, or nil where all agree.
function cases.fault(case)
  local tried = false
  for _, way in ipairs(ways) do
    if (case.only or way.name) == way.name and case.skip ~= way.name then
      tried = true
      local fault = way_fault(case, way)
      if fault then
        return ("by %s: %s"):format(way.name, fault)
      end
    end
  end
  return not tried and "no way has that name" or nil
end

return cases
