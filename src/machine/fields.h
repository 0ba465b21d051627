// The quick way down a path such as user.address.city, which is part of the machine's loop.
#ifndef EXPR_FIELDS_H
#define EXPR_FIELDS_H

#include "dispatch.h"

// Where a run of fields begins.
typedef enum Start { START_AT_ENV, START_AT_REMEMBERED, START_ELSEWHERE } Start;

static ALWAYS_INLINE Register remember(Machine *machine, const Instruction *ip, Register value) {
  *remembered_path(machine, ip->memo.keeps) = pack(value);
  machine->context.known_paths |= 1U << ip->memo.keeps;
  return value;
}

// Reads raw from a table, down the whole run of fields that begins at `*next`, which moves to the
// last one read. Where that finds nothing, it gives TAG_MISSING with the index of the table to ask
// properly, or with 0 if the field is optional and there is nothing else to ask.
// A variable mostly holds a table and a field mostly does not, so each gets a straight run of code.
static ALWAYS_INLINE Register read_fields(Machine *machine, const Instruction **next, int table,
                                          Start start) {
  Context *context = &machine->context;
  lua_State *L = context->L;
  const Instruction *ip = *next;
  bool remembers = start != START_ELSEWHERE; // the host's code may have had a hand in it
  push_constant(L, ip);
  int type = lua_rawget(L, table);
  if (start == START_AT_ENV ? LIKELY(type == LUA_TTABLE) : UNLIKELY(type == LUA_TTABLE)) {
    do {
      if (remembers && ip->memo.keeps) remember(machine, ip, on_stack(TAG_TABLE, lua_gettop(L)));
      if (UNLIKELY(ip[1].op != OP_FIELD)) return on_stack(TAG_TABLE, lua_gettop(L));
      *next = ++ip;
      context->left.steps -= ip->cost;
      push_constant(L, ip);
      table = -2;
    } while (UNLIKELY((type = lua_rawget(L, table)) == LUA_TTABLE));
  }
  if (remembers && UNLIKELY(ip->memo.keeps) && type != LUA_TNIL)
    return remember(machine, ip, unpack(value_at_top(context, type)));
  // Calls to Lua are the main cost of a rule, and what uses the value at once can spare one.
  Opcode user = ip[1].op;
  if (type == LUA_TSTRING)
    return on_stack(TAG_STRING, user == OP_EQUAL_TEXT || user == OP_IN_SET ? -1 : lua_gettop(L));
  if (LIKELY(type == LUA_TNUMBER)) {
    double real = user == OP_COMPARE_CONSTANT ? lua_tonumber(L, -1) : HUGE_VAL;
    return fabs(real) < (double)MAX_EXACT_INTEGER ? (Register){.tag = TAG_FLOAT, .real = real}
                                                  : register_at(L, -1);
  }
  if (type != LUA_TNIL) return unpack(value_at_top(context, type));
  bool is_optional = ip->mode == MODE_OPTIONAL && ip->op == OP_FIELD;
  if (is_optional && !lua_getmetatable(L, table)) return on_stack(TAG_MISSING, 0);
  lua_pop(L, 1 + is_optional);
  return on_stack(TAG_MISSING, table == -2 ? lua_gettop(L) : table);
}

// A table, a string or a number that the host passed by position, and otherwise TAG_MISSING.
static ALWAYS_INLINE Register read_argument(const Machine *machine, const Instruction *ip) {
  int index = machine->inputs.arguments + ip->a, type = lua_type(machine->context.L, index);
  if (type == LUA_TNUMBER) return register_at(machine->context.L, index);
  return on_stack(type == LUA_TTABLE    ? TAG_TABLE
                  : type == LUA_TSTRING ? TAG_STRING
                                        : TAG_MISSING,
                  index);
}

#endif
