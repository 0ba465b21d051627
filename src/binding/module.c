// `require "expr"`. This is the library's one exported symbol.
#include "../machine/kernel.h"
#include "api.h"

#define EXPR_VERSION "0.1.0"

LUAMOD_API int luaopen_expr(lua_State *L);

int luaopen_expr(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"lex", api_lex},
      {"parse", api_parse},
      {"read", api_read},
      {"read_at", api_read_at},
      {"eval", api_eval},
      {"inspect", api_inspect},
      {"compile", api_compile},
      {"disassemble", api_disassemble},
      {"literal", api_literal},
      {"batch", api_batch},
      {"column", api_column},
      {"column_from_bytes", api_column_from_bytes},
      {NULL, NULL},
  };
  luaL_checkversion(L);
  luaL_checkstack(L, WORD_COUNT + WORKING_SLOTS, NULL);
  lua_newtable(L);
  module_push(L);
  module_push_words(L);
  luaL_setfuncs(L, functions, 1 + WORD_COUNT);
  set_descriptions(L);
  lua_pushlightuserdata(L, NULL);
  lua_setfield(L, -2, "null");
  lua_pushinteger(L, widest_vector_bits());
  lua_setfield(L, -2, "vector_bits");
  lua_pushliteral(L, EXPR_VERSION);
  lua_setfield(L, -2, "_VERSION");
  return 1;
}
