// A C host with the module linked in. It reads no Lua file, and all memory comes from its own
// allocator, which has a ceiling.
//
//   make build/embed && build/embed 'max(1, attack * 2 - armour)'
#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lua.h>

int luaopen_expr(lua_State *L);

enum { MEMORY_CEILING = 4 << 20 };

// The module allocates only through Lua, so this sees every byte that a formula costs.
static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
  size_t *in_use = context;
  size_t others = *in_use - (block ? old_size : 0);
  if (new_size == 0) {
    free(block);
    *in_use = others;
    return NULL;
  }
  void *resized = new_size <= MEMORY_CEILING - others ? realloc(block, new_size) : NULL;
  if (resized) *in_use = others + new_size;
  return resized;
}

// Pushes expr.compile(formula, { params = { "attack", "armour" }, expect = "number", raise = true
// }).
static void compile_formula(lua_State *L, const char *formula) {
  luaL_requiref(L, "expr", luaopen_expr, 0);
  lua_getfield(L, -1, "compile");
  lua_pushstring(L, formula);

  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, "attack");
  lua_rawseti(L, -2, 1);
  lua_pushliteral(L, "armour");
  lua_rawseti(L, -2, 2);
  lua_setfield(L, -2, "params");
  lua_pushliteral(L, "number");
  lua_setfield(L, -2, "expect");
  lua_pushboolean(L, 1);
  lua_setfield(L, -2, "raise");

  lua_call(L, 2, 1);
}

// Runs under lua_pcall, which catches both a fault in the formula and a lack of memory.
static int print_damage(lua_State *L) {
  compile_formula(L, lua_touserdata(L, 1));
  const int attack = 10;
  for (int armour = 0; armour <= 30; armour += 15) {
    lua_pushvalue(L, -1);
    lua_pushinteger(L, attack);
    lua_pushinteger(L, armour);
    lua_call(L, 2, 1);
    printf("attack %d, armour %d: damage %g\n", attack, armour, lua_tonumber(L, -1));
    lua_pop(L, 1);
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: embed FORMULA\n");
    return 2;
  }

  size_t in_use = 0;
#if LUA_VERSION_NUM >= 505
  lua_State *L = lua_newstate(allocate, &in_use, luaL_makeseed(NULL));
#else
  lua_State *L = lua_newstate(allocate, &in_use);
#endif
  if (!L) return EXIT_FAILURE;

  lua_pushcfunction(L, print_damage);
  lua_pushlightuserdata(L, argv[1]);
  int status = lua_pcall(L, 1, 0, 0);
  if (status != LUA_OK) fprintf(stderr, "%s\n", lua_tostring(L, -1));

  lua_close(L);
  printf("%zu bytes left in use\n", in_use);
  return status == LUA_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
