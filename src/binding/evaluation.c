#include "evaluation.h"

int refuse_env(lua_State *L, int index) {
  return luaL_argerror(
      L, index, lua_pushfstring(L, "table of variables expected, got %s", luaL_typename(L, index)));
}

bool take_constant(lua_State *L, Value env, Text name, double *real) {
  if (env.tag == TAG_OBJECT) return false;
  if (env.tag == TAG_TABLE && !lua_isnil(L, -1)) return false;
  if (env.tag == TAG_TABLE && lua_getmetatable(L, stack_index(env))) {
    lua_pop(L, 1);
    return false;
  }
  Value constant = constant_find(name);
  *real = constant.real;
  return constant.tag != TAG_MISSING;
}

bool push_unusual_scalar(lua_State *L, const ScalarKernel *kernel, ScalarResult result,
                         bool from_env) {
  uint32_t integers = 0;
  for (int i = 0; i < kernel->variable_count; i++) {
    integers +=
        (uint32_t)lua_isinteger(L, from_env ? -1 - i : (int)kernel->variables[i].argument + 1);
  }
  Value value = scalar_value(kernel, result, integers);
  if (value.tag != TAG_MISSING) value_push(L, value);
  return value.tag != TAG_MISSING;
}

bool check_result(Machine *machine, Value result, Type expected) {
  Context *context = &machine->context;
  if (expected != EXPECTS_ANYTHING && !type_serves(type_of(context, result), expected)) {
    fault_set(&context->fault, FAULT_TYPE, "the result must be %s%s, not %s",
              expected == TYPE_NULL ? "" : "a ", type_name(expected),
              describe(context, result).text);
    if (expected == TYPE_BOOLEAN)
      fault_append(&context->fault, "; write a comparison, such as x > 0");
  } else if (hand_over(context, result)) {
    return true;
  }
  const Program *program = machine->program;
  context->fault.node = program->code[program->code_count - 1].node; // the root
  return false;
}
