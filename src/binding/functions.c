#include "functions.h"

bool is_callable(lua_State *L) {
  if (lua_type(L, -1) == LUA_TFUNCTION) return true;
  if (luaL_getmetafield(L, -1, "__call") == LUA_TNIL) return false;
  lua_pop(L, 1);
  return true;
}

// A list of one in the registry, which is its own metatable. It is weak, to keep nothing alive.
void open_function_checks(lua_State *L, const Module *module) {
  lua_createtable(L, 1, 1);
  lua_pushliteral(L, "v");
  lua_setfield(L, -2, "__mode");
  lua_pushvalue(L, -1);
  lua_setmetatable(L, -2);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &module->checked_functions);
}

void check_functions(lua_State *L, const Module *module, int functions) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &module->checked_functions);
  lua_rawgeti(L, -1, 1);
  if (!lua_rawequal(L, -1, functions)) {
    for (lua_pushnil(L); lua_next(L, functions); lua_pop(L, 1)) {
      Text name = word_at(L, -2);
      if (name.length > 0 && is_callable(L)) continue;
      luaL_error(L, "the option 'functions' must map names to functions, but '%s' is a %s",
                 excerpt(name).text, luaL_typename(L, -1));
    }
    lua_pushvalue(L, functions);
    lua_rawseti(L, -3, 1);
  }
  lua_pop(L, 2);
}

static bool calls_builtin(const Module *module, const Tree *tree) {
  for (const Node *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
    if (node->flags & NODE_NAMED && builtin_find(&module->builtins, node->as.text)) return true;
  }
  return false;
}

int push_overrides(lua_State *L, const Module *module, int functions, const Tree *tree) {
  if (!calls_builtin(module, tree)) return 0;
  lua_pushnil(L);
  int slot = lua_gettop(L), overrides = 0;
  for (lua_pushnil(L); lua_next(L, functions); lua_pop(L, 1)) {
    Text name = word_at(L, -2);
    const Builtin *replaced = name.length ? builtin_find(&module->builtins, name) : NULL;
    if (!replaced) continue;
    if (!overrides) {
      lua_newtable(L);
      lua_replace(L, overrides = slot);
    }
    // Of two spellings, the one in lower case serves for any third.
    bool is_first = lua_getfield(L, overrides, replaced->name) == LUA_TNIL;
    lua_pop(L, 1);
    if (!is_first && !text_equal(name, text_of(replaced->name))) continue;
    lua_pushvalue(L, -1);
    lua_setfield(L, overrides, replaced->name);
  }
  return overrides;
}
