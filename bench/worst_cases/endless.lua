local REPEATS = 20 -- so that the loop's own cheap steps hardly count

---A program that runs `work` until a limit stops it.
---@param work string a statement, which may use the counters `i` and `j`
---@param setup? string statements to run first
---@return string
return function(work, setup)
  local body = (work .. "; "):rep(REPEATS)
  return (setup or "0") .. "; ticks.all(i => ticks.all(fn(j) { " .. body .. "true }))"
end
