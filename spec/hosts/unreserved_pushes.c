// Pushes values from a C function that reserves no room. Lua promises 20 slots, so a Lua built
// with LUA_USE_APICHECK must stop this program at the 21st.
// Usage: unreserved_pushes COUNT
#include "host.h"

static int push_nils(lua_State *L) {
  for (lua_Integer left = lua_tointeger(L, 1); left > 0; left--) lua_pushnil(L);
  return 0;
}

int main(int argc, char **argv) {
  require(argc == 2, "one argument, the count");
  lua_State *L = luaL_newstate();
  lua_pushcfunction(L, push_nils);
  lua_pushstring(L, argv[1]);
  lua_call(L, 1, 0);
  lua_close(L);
  return EXIT_SUCCESS;
}
