// Calling a compiled function. Most of a short formula's time is spent here, in calls to Lua.
#include "compiled.h"

#include "evaluation.h"
#include "report.h"

static inline Compiled *compiled_of_call(lua_State *L) {
  return lua_touserdata(L, lua_upvalueindex(UPVALUE_COMPILED));
}

static COLD int report_fault(lua_State *L, const Compiled *compiled, const Fault *fault) {
  luaL_checkstack(L, WORKING_SLOTS, NULL);
  int origin = lua_upvalueindex(UPVALUE_ORIGIN), name = lua_upvalueindex(UPVALUE_NAME);
  Report report = {.name = lua_isnil(L, name) ? 0 : name, .raises = compiled->raises};
  if (fault->node != NOWHERE && compiled->locations) {
    report.location = compiled->locations[fault->node];
    report.node = push_node_table(L, lua_istable(L, origin) ? origin : 0,
                                  compiled->tree.nodes.items, fault->node);
  } else if (fault->node != NOWHERE) {
    Text source = text_at(L, origin);
    report.location = location_of_token_in_text(source, compiled->tree.nodes.items[fault->node].at);
  }
  push_report(L, fault, &report);
  return finish_report(L, &report);
}

static ALWAYS_INLINE int give_result(lua_State *L, const Compiled *compiled, Machine *machine,
                                     Value result) {
  if (!accept_result(machine, result, compiled->expect))
    return report_fault(L, compiled, &machine->context.fault);
  value_push(L, result);
  return 1;
}

static ALWAYS_INLINE int run_general(lua_State *L, Compiled *compiled, Value env) {
  Machine machine;
  if (UNLIKELY(!compiled->general) && !compile_general(L, compiled, &machine.context.fault)) {
    machine.context.fault.node = NOWHERE; // its tree is gone
    return report_fault(L, compiled, &machine.context.fault);
  }
  const Compiled *general = compiled->general;
  machine.inputs.constants = lua_upvalueindex(UPVALUE_CONSTANTS);
  machine.inputs.arguments = 1;
  machine.inputs.env = env;
  machine.inputs.builtins = compiled->target.builtins;
  context_open(&machine.context, L, &compiled->module->runtime, &compiled->settings);
  return give_result(L, general, &machine, machine_run(&machine, &general->program));
}

static NOINLINE int call_general_with_env(lua_State *L) {
  return run_general(L, compiled_of_call(L), env_at(L, 1));
}

static NOINLINE int call_general_with_params(lua_State *L) {
  Compiled *compiled = compiled_of_call(L);
  int count = (int)compiled->target.argument_count;
  if (count > LUA_MINSTACK) luaL_checkstack(L, count, NULL);
  lua_settop(L, count); // an argument that was not given is nil
  return run_general(L, compiled, NULL_VALUE);
}

// Starts again the general way, without the variables that a quicker one pushed.
static int fall_back_with_env(lua_State *L, Value env) {
  lua_settop(L, env.tag != TAG_NULL);
  return call_general_with_env(L);
}

// Gives the count of results, or 0 where the variables do not suit a formula.
static NOINLINE int try_formula(lua_State *L, const Compiled *compiled, Value env) {
  Machine machine;
  const Program *formula = &compiled->program;
  for (uint32_t i = 0; i < formula->variable_count; i++) {
    Value *slot = formula_frame(&machine) - 1 - i;
    int argument = (int)formula->variables[i].argument + 1;
    if (compiled->target.has_env) lua_pushvalue(L, lua_upvalueindex(UPVALUE_VARIABLES + (int)i));
    bool is_taken = compiled->target.has_env
                        ? take_env_variable(L, env, formula, i, slot)
                        : take_variable(L, argument, lua_type(L, argument), slot);
    if (UNLIKELY(!is_taken)) return 0;
  }
  context_open(&machine.context, L, &compiled->module->runtime, &compiled->settings);
  return give_result(L, compiled, &machine, machine_run_formula(&machine, formula));
}

static int call_formula_with_env(lua_State *L) {
  Value env = env_at(L, 1);
  int results = try_formula(L, compiled_of_call(L), env);
  return results ? results : fall_back_with_env(L, env);
}

static int call_formula_with_params(lua_State *L) {
  int results = try_formula(L, compiled_of_call(L), NULL_VALUE);
  return results ? results : call_general_with_params(L);
}

static int call_scalar_with_env(lua_State *L) {
  const Compiled *compiled = compiled_of_call(L);
  const ScalarKernel *kernel = &compiled->scalar;
  Value env = env_at(L, 1);
  double squares = 0;
  for (int i = 0; i < kernel->variable_count; i++) {
    ScalarSlot *slot = &kernel->slots[kernel->variables[i].node];
    int name = lua_upvalueindex(UPVALUE_VARIABLES + i);
    lua_pushvalue(L, name);
    if (UNLIKELY(!take_scalar(L, -1, read_env(L, env), slot, &squares)) &&
        !take_constant(L, env, text_at(L, name), &slot->real)) {
      return fall_back_with_env(L, env);
    }
  }
  return LIKELY(push_scalar(L, kernel, squares, true)) ? 1 : fall_back_with_env(L, env);
}

static int call_scalar_with_params(lua_State *L) {
  const ScalarKernel *kernel = &compiled_of_call(L)->scalar;
  double squares = 0;
  for (const Variable *variable = kernel->variables;
       variable < kernel->variables + kernel->variable_count; variable++) {
    int index = (int)variable->argument + 1;
    if (UNLIKELY(
            !take_scalar(L, index, lua_type(L, index), &kernel->slots[variable->node], &squares))) {
      return call_general_with_params(L);
    }
  }
  return LIKELY(push_scalar(L, kernel, squares, false)) ? 1 : call_general_with_params(L);
}

// Lua lets a C function look at only so many slots beyond its arguments.
static int call_with_many_params(lua_State *L) {
  const Compiled *compiled = compiled_of_call(L);
  luaL_checkstack(L, (int)compiled->target.argument_count, NULL);
  return compiled->way == WAY_SCALAR ? call_scalar_with_params(L) : call_formula_with_params(L);
}

lua_CFunction compiled_entry(const Compiled *compiled) {
  static const lua_CFunction entries[][2] = {
      [WAY_SCALAR] = {call_scalar_with_params, call_scalar_with_env},
      [WAY_FORMULA] = {call_formula_with_params, call_formula_with_env},
      [WAY_GENERAL] = {call_general_with_params, call_general_with_env},
  };
  bool has_many = compiled->way != WAY_GENERAL && compiled->target.argument_count > LUA_MINSTACK;
  return has_many ? call_with_many_params : entries[compiled->way][compiled->target.has_env];
}
