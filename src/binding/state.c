// Making the Module of a Lua state.
#include "column.h"
#include "functions.h"
#include "shapes.h"

static const char registry_key = 0;

const char *word_text(Word word) {
#define X(word) #word,
  static const char *const fields[] = {FIELD_WORDS(X)};
#undef X
  if (word < WORD_NODE_KINDS) return fields[word];
  if (word < WORD_TOKEN_KINDS) return node_shapes[word - WORD_NODE_KINDS].name;
  return word == WORD_TOKEN_KINDS + TOKEN_INVALID ? "" : token_info[word - WORD_TOKEN_KINDS].name;
}

void module_push_words(lua_State *L) {
  for (Word word = 0; word < WORD_COUNT; word++) lua_pushstring(L, word_text(word));
}

// Maps the words from `first` up to `end` to their distance from `zero`. The table at the top of
// the stack keeps them alive, and so at their addresses.
static void map_words(lua_State *L, WordMap *map, Word zero, Word first, Word end) {
  for (Word word = first; word < end; word++) {
    const char *address = lua_pushstring(L, word_text(word));
    lua_rawseti(L, -2, word);
    size_t slot = word_slot(address);
    while (map->addresses[slot]) slot = (slot + 1) % COUNT_OF(map->addresses);
    map->addresses[slot] = address;
    map->numbers[slot] = (uint8_t)(word - zero);
  }
}

// Pops a metatable into the registry, under the address of the field that identifies it.
static void register_metatable(lua_State *L, const void **field) {
  *field = lua_topointer(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, field);
}

Module *module_push(lua_State *L) {
  if (lua_rawgetp(L, LUA_REGISTRYINDEX, &registry_key) != LUA_TNIL) return lua_touserdata(L, -1);
  lua_pop(L, 1);
  Module *module = memset(lua_newuserdata(L, sizeof *module), 0, sizeof *module);
  builtin_index_fill(&module->builtins);
  lua_newtable(L);
  map_words(L, &module->node_kinds, WORD_NODE_KINDS, WORD_NODE_KINDS, WORD_TOKEN_KINDS);
  map_words(L, &module->token_kinds, WORD_TOKEN_KINDS, WORD_TOKEN_KINDS + TOKEN_PLUS, WORD_COUNT);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &module->node_kinds);
  lua_newtable(L);
  register_metatable(L, &module->runtime.closure_metatable);
  push_column_metatable(L);
  register_metatable(L, &module->runtime.column_metatable);
  open_function_checks(L, module);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &registry_key);
  return module;
}
