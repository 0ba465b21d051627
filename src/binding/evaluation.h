// What `eval`, compiled functions and `batch` share: the way into a program, and the way out.
#ifndef EXPR_EVALUATION_H
#define EXPR_EVALUATION_H

#include "../machine/machine.h"
#include "../machine/scalar_kernel.h"
#include "../runtime/table.h"
#include "options.h"

COLD INTERNAL int refuse_env(lua_State *L, int index);

// The env that the host passed at `index`. One of a wrong type raises.
static inline Value env_at(lua_State *L, int index) {
  int type = lua_type(L, index);
  if (LIKELY(type == LUA_TTABLE)) return stack_value(TAG_TABLE, index);
  if (type == LUA_TUSERDATA) return stack_value(TAG_OBJECT, index);
  if (type > LUA_TNIL && !(type == LUA_TLIGHTUSERDATA && !lua_touserdata(L, index)))
    refuse_env(L, index);
  return NULL_VALUE;
}

// Takes the value at `index`, of Lua type `type`, for a formula's variable, if it can be one.
static ALWAYS_INLINE bool take_variable(lua_State *L, int index, int type, Value *slot) {
  if (LIKELY(type == LUA_TNUMBER)) {
    *slot = number_at(L, index);
    return true;
  }
  *slot = boolean_value(lua_toboolean(L, index));
  return type == LUA_TBOOLEAN;
}

// Replaces the name at the top of the stack with what the env holds raw, and gives its Lua type.
static ALWAYS_INLINE int read_env(lua_State *L, Value env) {
  return LIKELY(env.tag == TAG_TABLE) ? lua_rawget(L, stack_index(env)) : LUA_TNONE;
}

// After `read_env`, takes `pi` or `e` for a variable that the env does not hold, and that no
// metamethod could give.
INTERNAL bool take_constant(lua_State *L, Value env, Text name, double *real);

// Reads a formula's variable from the env, where its name is at the top of the stack. That slot
// stays in use.
static ALWAYS_INLINE bool take_env_variable(lua_State *L, Value env, const Program *formula,
                                            uint32_t number, Value *slot) {
  if (LIKELY(take_variable(L, -1, read_env(L, env), slot))) return true;
  slot->tag = TAG_FLOAT;
  return take_constant(L, env, formula->nodes[formula->variables[number].node].as.text,
                       &slot->real);
}

// Whether the scalar kernel may serve, which gives only numbers.
static inline bool suits_scalar_kernel(const Options *options) {
  return options->expect == EXPECTS_ANYTHING || options->expect == TYPE_NUMBER;
}

// Takes the value at `index`, of Lua type `type`, for a variable of the scalar kernel.
static ALWAYS_INLINE bool take_scalar(lua_State *L, int index, int type, ScalarSlot *slot) {
  if (UNLIKELY(type != LUA_TNUMBER)) return false;
  slot->real = lua_tonumber(L, index);
  return true;
}

INTERNAL bool push_unusual_scalar(lua_State *L, const ScalarKernel *kernel, ScalarResult result,
                                  bool from_env);

// Runs the kernel, and pushes its result, unless the machine must decide. The variables are at
// the top of the stack if they came from the env, and otherwise are the call's arguments.
static ALWAYS_INLINE bool push_scalar(lua_State *L, const ScalarKernel *kernel, int variable_count,
                                      bool from_env) {
  ScalarResult result = scalar_run(kernel, variable_count);
  if (UNLIKELY(!is_surely_float(kernel, result)))
    return push_unusual_scalar(L, kernel, result, from_env);
  lua_pushnumber(L, result.value);
  return true;
}

INTERNAL bool check_result(Machine *machine, Value result, Type expected);

// Whether what the machine gave is a value that may go to the host. Closes the context.
static ALWAYS_INLINE bool accept_result(Machine *machine, Value result, Type expected) {
  bool is_plain = result.tag < TAG_MISSING && expected == EXPECTS_ANYTHING;
  bool accepted = LIKELY(is_plain) || (!failed(result) && check_result(machine, result, expected));
  context_close(&machine->context);
  return accepted;
}

#endif
