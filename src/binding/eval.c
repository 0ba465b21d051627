// expr.eval and expr.inspect.
#include "../runtime/printing.h"
#include "api.h"
#include "evaluation.h"
#include "job.h"

static bool take_variables(Machine *machine, const Program *formula, Value env) {
  lua_State *L = machine->context.L;
  for (uint32_t i = 0; i < formula->variable_count; i++) {
    Text name = formula->nodes[formula->variables[i].node].as.text;
    lua_pushlstring(L, name.bytes, name.length);
    if (!take_env_variable(L, env, formula, i, formula_frame(machine) - 1 - i)) return false;
  }
  return true;
}

static bool eval_by_scalar_kernel(Job *job, const Target *target, Value env) {
  lua_State *L = job->L;
  ScalarKernel kernel;
  if (!suits_scalar_kernel(job->options) || !scalar_plan(&kernel, &job->tree, target)) return false;
  int taken = 0;
  for (; taken < kernel.variable_count; taken++) {
    Text name = job->tree.nodes.items[kernel.variables[taken].node].as.text;
    lua_pushlstring(L, name.bytes, name.length);
    ScalarSlot *slot = &kernel.slots[taken];
    if (!take_scalar(L, -1, read_env(L, env), slot) && !take_constant(L, env, name, &slot->real))
      break;
  }
  if (taken == kernel.variable_count && push_scalar(L, &kernel, taken, true)) return true;
  lua_pop(L, taken);
  return false;
}

int api_eval(lua_State *L) {
  Value env = env_at(L, 2);
  Machine machine;
  Job job;
  job_open(&job, L, 3, &machine.context.fault);
  const Options *options = job.options;
  if (!job_read(&job, true, options->trace)) return job_fail(&job);
  Target target = job_target(&job);
  target.traces = options->trace && job.input == INPUT_TREE;

  if (eval_by_scalar_kernel(&job, &target, env)) {
    job_close(&job);
    return 1;
  }
  Program program;
  Value result;
  context_open(&machine.context, L, &job.module->runtime, &options->settings);
  if (compile_formula(&job.tree, &target, &program) && take_variables(&machine, &program, env)) {
    result = machine_run_formula(&machine, &program);
  } else {
    if (!compile_on_stack(&job.tree, &target, &program)) return job_fail(&job);
    // Compiling drew on the memory of any outer evaluation, which leaves this one less.
    context_open(&machine.context, L, &job.module->runtime, &options->settings);
    machine.inputs = (Inputs){.trace = options->trace,
                              .traced_nodes = job.tables,
                              .env = env,
                              .builtins = target.builtins};
    result = machine_run(&machine, &program);
  }
  if (!accept_result(&machine, result, options->expect)) return job_fail(&job);
  job_close(&job);
  value_push(L, result);
  return 1;
}

int api_inspect(lua_State *L) {
  Context context;
  Job job;
  job_open(&job, L, 2, &context.fault);
  context_open(&context, L, &job.module->runtime, &job.options->settings);
  Value value = value_at(&context, INPUT, lua_type(L, INPUT));
  Value text = inspect(&context, value.tag == TAG_MISSING ? NULL_VALUE : value);
  context_close(&context);
  if (failed(text)) return job_fail(&job);
  job_close(&job);
  return 1;
}
