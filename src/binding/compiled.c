// Calling a compiled function. Most of a short formula's time is spent here, in calls to Lua.
#include "compiled.h"

#include "evaluation.h"
#include "report.h"

static inline Compiled *compiled_of_call(lua_State *L) {
  return lua_touserdata(L, lua_upvalueindex(UPVALUE_COMPILED));
}

// `recipe` may be NULL where the fault is at no node.
static COLD int report_fault(lua_State *L, const Recipe *recipe, const Fault *fault) {
  luaL_checkstack(L, WORKING_SLOTS, NULL);
  int origin = lua_upvalueindex(UPVALUE_ORIGIN), name = lua_upvalueindex(UPVALUE_NAME);
  Report report = {.name = lua_isnil(L, name) ? 0 : name, .raises = recipe && recipe->raises};
  const Node *nodes = recipe && fault->node != NOWHERE ? recipe->tree.nodes.items : NULL;
  if (nodes && recipe->locations) {
    report.location = recipe->locations[fault->node];
    report.node = push_node_table(L, lua_istable(L, origin) ? origin : 0, nodes, fault->node);
  } else if (nodes) {
    report.location = location_of_token_in_text(text_at(L, origin), nodes[fault->node].at);
  }
  push_report(L, fault, &report);
  return finish_report(L, &report);
}

static ALWAYS_INLINE int give_result(lua_State *L, const Recipe *recipe, Machine *machine,
                                     Value result) {
  if (!accept_result(machine, result, recipe->expect))
    return report_fault(L, recipe, &machine->context.fault);
  value_push(L, result);
  return 1;
}

static ALWAYS_INLINE int run_general(lua_State *L, Compiled *compiled, Value env) {
  Machine machine;
  if (UNLIKELY(!compiled->general) && !compile_general(L, compiled, &machine.context.fault)) {
    machine.context.fault.node = NOWHERE; // its tree is gone
    return report_fault(L, compiled->recipe, &machine.context.fault);
  }
  const Recipe *recipe = compiled->general->recipe;
  machine.inputs.arguments = 1;
  machine.inputs.columns = 0;
  machine.inputs.env = env;
  machine.inputs.builtins = recipe->target.builtins;
  context_open(&machine.context, L, &recipe->module->runtime, &recipe->settings);
  return give_result(L, recipe, &machine, machine_run(&machine, &compiled->general->program));
}

static NOINLINE int call_general_with_env(lua_State *L) {
  return run_general(L, compiled_of_call(L), env_at(L, 1));
}

static NOINLINE int call_general_with_params(lua_State *L) {
  Compiled *compiled = compiled_of_call(L);
  int count = (int)compiled->recipe->target.argument_count;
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
  const Recipe *recipe = compiled->recipe;
  for (uint32_t i = 0; i < formula->variable_count; i++) {
    Value *slot = formula_frame(&machine) - 1 - i;
    int argument = (int)formula->variables[i].argument + 1;
    if (recipe->target.has_env) lua_pushvalue(L, lua_upvalueindex(UPVALUE_VARIABLES + (int)i));
    bool is_taken = recipe->target.has_env
                        ? take_env_variable(L, env, formula, i, slot)
                        : take_variable(L, argument, lua_type(L, argument), slot);
    if (UNLIKELY(!is_taken)) return 0;
  }
  context_open(&machine.context, L, &recipe->module->runtime, &recipe->settings);
  return give_result(L, recipe, &machine, machine_run_formula(&machine, formula));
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
  const ScalarKernel *kernel = &compiled_of_call(L)->scalar;
  Value env = env_at(L, 1);
  for (int i = 0; i < kernel->variable_count; i++) {
    int name = lua_upvalueindex(UPVALUE_VARIABLES + i);
    lua_pushvalue(L, name);
    if (UNLIKELY(!take_scalar(L, -1, read_env(L, env), &kernel->slots[i])) &&
        !take_constant(L, env, text_at(L, name), &kernel->slots[i].real)) {
      return fall_back_with_env(L, env);
    }
  }
  return LIKELY(push_scalar(L, kernel, kernel->variable_count, true)) ? 1
                                                                      : fall_back_with_env(L, env);
}

// `count` is the count of variables where the C compiler is to unroll the loop, and otherwise 0.
static ALWAYS_INLINE int call_scalar(lua_State *L, int count) {
  const ScalarKernel *kernel = &compiled_of_call(L)->scalar;
  if (!count) count = kernel->variable_count;
  UNROLLED
  for (int i = 0; i < count; i++) {
    int index = (int)kernel->variables[i].argument + 1;
    if (UNLIKELY(!take_scalar(L, index, lua_type(L, index), &kernel->slots[i])))
      return call_general_with_params(L);
  }
  return LIKELY(push_scalar(L, kernel, count, false)) ? 1 : call_general_with_params(L);
}

static int call_scalar_with_params(lua_State *L) { return call_scalar(L, 0); }
static int call_scalar_of_one(lua_State *L) { return call_scalar(L, 1); }
static int call_scalar_of_two(lua_State *L) { return call_scalar(L, 2); }
static int call_scalar_of_three(lua_State *L) { return call_scalar(L, 3); }
static int call_scalar_of_four(lua_State *L) { return call_scalar(L, 4); }

// Lua lets a C function look at only so many slots beyond its arguments.
static int call_with_many_params(lua_State *L) {
  const Compiled *compiled = compiled_of_call(L);
  luaL_checkstack(L, (int)compiled->recipe->target.argument_count, NULL);
  return compiled->way == WAY_SCALAR ? call_scalar_with_params(L) : call_formula_with_params(L);
}

lua_CFunction compiled_entry(const Compiled *compiled, const Target *target) {
  static const lua_CFunction with_env[] = {[WAY_SCALAR] = call_scalar_with_env,
                                           [WAY_FORMULA] = call_formula_with_env,
                                           [WAY_GENERAL] = call_general_with_env};
  static const lua_CFunction by_count[] = {call_scalar_with_params, call_scalar_of_one,
                                           call_scalar_of_two, call_scalar_of_three,
                                           call_scalar_of_four};
  if (target->has_env) return with_env[compiled->way];
  if (compiled->way == WAY_GENERAL) return call_general_with_params;
  if (target->argument_count > LUA_MINSTACK) return call_with_many_params;
  if (compiled->way == WAY_FORMULA) return call_formula_with_params;
  return by_count[compiled->scalar.variable_count < COUNT_OF(by_count)
                      ? compiled->scalar.variable_count
                      : 0];
}
