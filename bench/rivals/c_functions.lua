-- The limit for a call: each formula as the C function that a host would write by hand.

local dialects = require "bench.workloads.dialects"
local native = require "bench.rivals.native"

local c_functions = {}

local FUNCTION = [[
static int formula_%d(lua_State *L) {
  double %s;
  lua_pushnumber(L, %s);
  return 1;
}
]]

local MODULE = [[
#include <lauxlib.h>
#include <math.h>

%s
int luaopen_rival(lua_State *L) {
  const lua_CFunction formulas[] = {%s};
  lua_newtable(L);
  for (size_t i = 0; i < sizeof formulas / sizeof *formulas; i++) {
    lua_pushcfunction(L, formulas[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}
]]

---@param formulas bench.Formula[]
---@return function[]
function c_functions.compile(formulas)
  local definitions, names = {}, {}
  for i, formula in ipairs(formulas) do
    local arguments = {}
    for position = 1, #formula.variables do
      arguments[position] = ("v%d = luaL_checknumber(L, %d)"):format(position, position)
    end
    local value = dialects.spell_in_floats(formula, dialects.c)
    definitions[i] = FUNCTION:format(i, table.concat(arguments, ", "), value)
    names[i] = "formula_" .. i
  end
  local source = MODULE:format(table.concat(definitions, "\n"), table.concat(names, ", "))
  return native.load("limit.c", source, os.getenv("CC") or "cc")
end

return c_functions
