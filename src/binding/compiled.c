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
    report.node =
        push_node_table(L, lua_istable(L, origin) ? origin : 0, compiled->first.nodes, fault->node);
  } else if (fault->node != NOWHERE) {
    Text source;
    source.bytes = lua_tolstring(L, origin, &source.length);
    report.location = location_of_token_in_text(source, compiled->first.nodes[fault->node].at);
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

// Compiles a formula's tree again, for any data.
static COLD bool compile_general(lua_State *L, Compiled *compiled, Fault *fault) {
  int top = lua_gettop(L);
  luaL_checkstack(L, WORKING_SLOTS, NULL);
  Job job = {.L = L, .module = module_push(L)};
  job_open_arena(&job, top + 1, &compiled->settings.limits, fault);
  Tree tree = compiled->tree;
  Target target = compiled->target;
  tree.arena = &job.arena;
  target.L = L;
  Program program;
  bool is_compiled = compile_program(&tree, &target, &program);
  if (is_compiled) {
    Program *general = lua_newuserdata(L, sizeof program + program_size(&program));
    *general = program;
    program_copy(general, (char *)(general + 1));
    lua_rawseti(L, -2, 0);
    lua_replace(L, lua_upvalueindex(UPVALUE_CONSTANTS));
    compiled->general = general;
  }
  job_close(&job);
  lua_settop(L, top);
  return is_compiled;
}

static ALWAYS_INLINE int run_general(lua_State *L, Compiled *compiled, Machine *machine,
                                     Value env) {
  if (UNLIKELY(!compiled->general) && !compile_general(L, compiled, &machine->context.fault)) {
    return report_fault(L, compiled, &machine->context.fault);
  }
  machine->inputs.constants = lua_upvalueindex(UPVALUE_CONSTANTS);
  machine->inputs.arguments = 1;
  machine->inputs.env = env;
  machine->inputs.builtins = compiled->target.builtins;
  context_open(&machine->context, L, &compiled->module->runtime, &compiled->settings);
  return give_result(L, compiled, machine, machine_run(machine, compiled->general));
}

static NOINLINE int run_general_with_env(lua_State *L, Compiled *compiled, Machine *machine,
                                         Value env) {
  return run_general(L, compiled, machine, env);
}

static NOINLINE int run_general_with_params(lua_State *L, Compiled *compiled, Machine *machine) {
  int count = (int)compiled->target.argument_count;
  if (count > LUA_MINSTACK) luaL_checkstack(L, count, NULL);
  lua_settop(L, count); // an argument that was not given is nil
  return run_general(L, compiled, machine, NULL_VALUE);
}

static ALWAYS_INLINE int run_formula(lua_State *L, const Compiled *compiled, Machine *machine) {
  context_open(&machine->context, L, &compiled->module->runtime, &compiled->settings);
  return give_result(L, compiled, machine, machine_run_formula(machine, &compiled->first));
}

static int call_with_env(lua_State *L) {
  Machine machine;
  return run_general(L, compiled_of_call(L), &machine, env_at(L, 1));
}

static int call_with_params(lua_State *L) {
  Machine machine;
  return run_general_with_params(L, compiled_of_call(L), &machine);
}

static int call_formula_with_env(lua_State *L) {
  Machine machine;
  Compiled *compiled = compiled_of_call(L);
  Value env = env_at(L, 1);
  for (uint32_t i = 0; i < compiled->first.variable_count; i++) {
    lua_pushvalue(L, lua_upvalueindex(UPVALUE_VARIABLES + (int)i));
    if (UNLIKELY(
            !take_env_variable(L, env, &compiled->first, i, formula_frame(&machine) - 1 - i))) {
      return run_general_with_env(L, compiled, &machine, env);
    }
  }
  return run_formula(L, compiled, &machine);
}

static int call_formula_with_params(lua_State *L) {
  Machine machine;
  Compiled *compiled = compiled_of_call(L);
  const Variable *variable = compiled->first.variables,
                 *end = variable + compiled->first.variable_count;
  for (Value *slot = formula_frame(&machine) - 1; variable < end; variable++, slot--) {
    int index = (int)variable->argument + 1;
    if (UNLIKELY(!take_variable(L, index, lua_type(L, index), slot))) {
      return run_general_with_params(L, compiled, &machine);
    }
  }
  return run_formula(L, compiled, &machine);
}

// Lua lets a C function look at only so many slots beyond its arguments.
static int call_formula_with_many_params(lua_State *L) {
  luaL_checkstack(L, (int)compiled_of_call(L)->target.argument_count, NULL);
  return call_formula_with_params(L);
}

lua_CFunction compiled_entry(const Compiled *compiled) {
  if (!compiled->first.is_formula) return compiled->takes_env ? call_with_env : call_with_params;
  if (compiled->takes_env) return call_formula_with_env;
  return compiled->target.argument_count > LUA_MINSTACK ? call_formula_with_many_params
                                                        : call_formula_with_params;
}
