// Gives each of libFuzzer's inputs, in a fresh Lua state, to the function that the module named by
// FUZZ_TARGET returns. An error that it raises is a finding.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

int luaopen_expr(lua_State *L);

// To compile the Lua modules for each input would take longer than to check it. So one state lasts,
// with this function from a module's name to its bytecode at index 1.
static lua_State *library;
static const char BYTECODE_BY_NAME[] =
    "local known = {}\n"
    "return function(name)\n"
    "  known[name] = known[name] or\n"
    "    string.dump(assert(loadfile(assert(package.searchpath(name, package.path)))))\n"
    "  return known[name]\n"
    "end";

static const char CHECK_INPUT[] =
    "local search, open_expr, target, input = ...\n"
    "package.preload.expr, package.searchers[2] = open_expr, search\n"
    "assert(xpcall(function() require(assert(target, 'set FUZZ_TARGET'))(input) end,\n"
    "  debug.traceback))";

static void abort_unless_ok(lua_State *L, int status) {
  if (status == LUA_OK) return;
  fprintf(stderr, "%s\n", luaL_tolstring(L, -1, NULL));
  abort();
}

// A new state, with the function of that source on its stack.
static lua_State *new_state(const char *source) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  abort_unless_ok(L, luaL_loadstring(L, source));
  return L;
}

static int search_library(lua_State *L) {
  const char *name = lua_tostring(L, 1);
  lua_settop(library, 1);
  lua_pushvalue(library, 1);
  lua_pushstring(library, name);
  abort_unless_ok(library, lua_pcall(library, 1, 1, 0));
  abort_unless_ok(L, luaL_loadbuffer(L, lua_tostring(library, 2), lua_rawlen(library, 2), name));
  return 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (!library) {
    library = new_state(BYTECODE_BY_NAME);
    abort_unless_ok(library, lua_pcall(library, 0, 1, 0));
  }
  lua_State *L = new_state(CHECK_INPUT);
  lua_pushcfunction(L, search_library);
  lua_pushcfunction(L, luaopen_expr);
  lua_pushstring(L, getenv("FUZZ_TARGET"));
  lua_pushlstring(L, (const char *)bytes, size);
  abort_unless_ok(L, lua_pcall(L, 4, 0, 0));
  lua_close(L);
  return 0;
}
