// The Lua values that a program refers to: its strings and names, and the host's functions.
#include "emitter.h"

static bool push_constant_value(const Program *program, const Target *target, Arena *arena,
                                uint32_t number) {
  const Node *node = &program->nodes[program->constants[number]];
  Text text = node->as.text;
  if (node->kind == NODE_CALL) {
    // Only a finaliser could have removed it, and the call will then say so.
    if (!push_host_function(target, text)) lua_pushnil(target->L);
    return true;
  }
  if (text.length > STRING_BYTES && !arena_charge(arena, text.length)) return false;
  lua_pushlstring(target->L, text.bytes, text.length);
  return true;
}

bool push_constants(const Program *program, const Target *target, Arena *arena) {
  lua_State *L = target->L;
  int direct = (int)program->constant_count < target->most_direct ? (int)program->constant_count
                                                                  : target->most_direct;
  if (!reserve_stack(L, direct, arena->fault, arena->limits)) return false;
  int in_table = (int)program->constant_count - direct;
  if (in_table > 0) {
    lua_createtable(L, in_table, 0);
  } else {
    lua_pushnil(L);
  }
  for (int i = 0; i < in_table; i++) {
    if (!push_constant_value(program, target, arena, (uint32_t)(direct + i))) return false;
    lua_rawseti(L, -2, i + 1);
  }
  for (int i = 0; i < direct; i++) {
    if (!push_constant_value(program, target, arena, (uint32_t)i)) return false;
  }
  return true;
}
