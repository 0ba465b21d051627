// expr.compile and expr.disassemble.
#include "api.h"
#include "compiled.h"
#include "evaluation.h"

#define MOST_PARAMS 4096

// Makes the option `params` the target's arguments.
static bool read_params(Job *job, Target *target) {
  lua_State *L = job->L;
  int params = job->options->params;
  lua_Unsigned count = lua_rawlen(L, params);
  if (count > MOST_PARAMS)
    luaL_error(L, "the option 'params' may have at most %d names", MOST_PARAMS);
  lua_pushnil(L);
  if (count == 0 && lua_next(L, params))
    luaL_error(L, "the option 'params' must be a list of names");
  if (count > 0) lua_pop(L, 1);
  Text *names = arena_allocate(&job->arena, count * sizeof *names);
  if (!names) return false;
  job->source_left = MAX_SOURCE;
  for (uint32_t i = 0; i < count; i++) {
    const char *flaw = lua_rawgeti(L, params, i + 1) == LUA_TSTRING ? NULL : "is not a string";
    if (!flaw && !job_copy_text(job, true, &names[i], &flaw)) return false;
    for (uint32_t earlier = 0; earlier < i && !flaw; earlier++) {
      if (text_equal(names[earlier], names[i])) flaw = "is repeated";
    }
    if (flaw) luaL_error(L, "name %d of the option 'params' %s", (int)i + 1, flaw);
    lua_pop(L, 1);
  }
  target->arguments = names;
  target->argument_count = (uint32_t)count;
  target->has_env = false;
  return true;
}

static bool read_input(Job *job, bool keeps_tables, Target *target) {
  if (!job_read(job, true, keeps_tables)) return false;
  *target = job_target(job);
  target->constants = lua_upvalueindex(UPVALUE_CONSTANTS);
  target->constant_step = -1;
  target->most_direct = MAX_DIRECT_CONSTANTS;
  return !job->options->params || read_params(job, target);
}

int api_disassemble(lua_State *L) {
  Fault fault;
  Job job;
  Target target;
  Program program;
  job_open(&job, L, 2, &fault);
  if (!read_input(&job, false, &target) || !(compile_formula(&job.tree, &target, &program) ||
                                             compile_program(&job.tree, &target, &program))) {
    return job_fail(&job);
  }
  push_listing(L, &program);
  job_close(&job);
  return 1;
}

static void push_or_nil(lua_State *L, int index) {
  if (index) lua_pushvalue(L, index);
  if (!index) lua_pushnil(L);
}

// Finds the quickest way that suits the tree.
static bool choose_way(Job *job, const Target *target, Compiled *draft) {
  Tree *tree = &job->tree;
  // The kernel would give up on max(0, n - 2) * price at each whole result from an integer.
  bool is_scalar = suits_scalar_kernel(job->options) && scalar_plan(&draft->scalar, tree, target) &&
                   (draft->scalar.is_always_float || !draft->scalar.makes_integers);
  draft->way = is_scalar                                        ? WAY_SCALAR
               : compile_formula(tree, target, &draft->program) ? WAY_FORMULA
                                                                : WAY_GENERAL;
  return draft->way != WAY_GENERAL || compile_program(tree, target, &draft->program);
}

// Notes where each node stands, since the host may change its tokens or its tree.
static bool locate_nodes(Job *job, const Location **kept) {
  *kept = NULL;
  if (job->input == INPUT_TEXT) return true;
  Location *locations = arena_allocate(&job->arena, job->tree.nodes.count * sizeof *locations);
  for (uint32_t i = 0; locations && i < job->tree.nodes.count; i++)
    locations[i] = job_locate_node(job, i);
  *kept = locations;
  return locations;
}

// All but the target and the locations.
static void fill_recipe(Recipe *recipe, const Job *job) {
  const Options *options = job->options;
  recipe->module = job->module;
  recipe->syntax = options->syntax;
  recipe->expect = options->expect;
  recipe->raises = options->raise;
  recipe->settings = options->settings;
  recipe->tree = job->tree;
}

// Pushes the names of the variables that a quick way reads from the env.
static void push_variable_names(const Job *job, const Compiled *draft) {
  bool is_scalar = draft->way == WAY_SCALAR;
  const Variable *variables = is_scalar ? draft->scalar.variables : draft->program.variables;
  uint32_t count = is_scalar ? draft->scalar.variable_count : draft->program.variable_count;
  for (uint32_t i = 0; i < count; i++) {
    Text name = job->tree.nodes.items[variables[i].node].as.text;
    lua_pushlstring(job->L, name.bytes, name.length);
  }
}

int api_compile(lua_State *L) {
  Fault fault;
  Job job;
  Recipe recipe;
  Compiled draft;
  job_open(&job, L, 2, &fault);
  if (!read_input(&job, true, &recipe.target) || !locate_nodes(&job, &recipe.locations) ||
      !choose_way(&job, &recipe.target, &draft)) {
    return job_fail(&job);
  }
  bool needs_tree = draft.way != WAY_SCALAR || job.input != INPUT_TEXT;
  draft.recipe = needs_tree || job.options != &default_options ? &recipe : NULL;
  if (draft.recipe) fill_recipe(&recipe, &job);
  if (!needs_tree) recipe.tree.nodes.count = 0;

  lua_CFunction entry = compiled_entry(push_compiled(L, &draft, job.source), &recipe.target);
  int below = lua_gettop(L) - 1;
  push_or_nil(L, job.input == INPUT_TEXT ? INPUT : job.tables);
  push_or_nil(L, job.options->name);
  lua_pushnil(L);
  if (draft.way != WAY_GENERAL) {
    lua_pushnil(L);
    if (recipe.target.has_env) push_variable_names(&job, &draft);
  } else if (!push_constants(&draft.program, &recipe.target, &job.arena)) {
    return job_fail(&job);
  }
  lua_pushcclosure(L, entry, lua_gettop(L) - below);
  job_close(&job);
  return 1;
}

bool compile_general(lua_State *L, Compiled *compiled, Fault *fault) {
  int top = lua_gettop(L);
  luaL_checkstack(L, WORKING_SLOTS, NULL);
  Job job = {.L = L, .module = module_push(L), .options = &default_options, .input = INPUT_TEXT};
  Recipe recipe = {.target = job_target(&job)};
  fill_recipe(&recipe, &job);
  if (compiled->recipe) recipe = *compiled->recipe;
  recipe.target.L = L;
  recipe.target.functions = recipe.target.overrides = 0; // it calls none, or it had no quicker way
  recipe.target.constants = lua_upvalueindex(UPVALUE_CONSTANTS);
  recipe.target.most_direct = 0; // the function has all the upvalues that it ever will
  job_open_arena(&job, top + 1, &recipe.settings.limits, fault);
  if (!recipe.locations) job.source = text_at(L, lua_upvalueindex(UPVALUE_ORIGIN));
  bool is_compiled = recipe.tree.nodes.count > 0 || job_parse(&job, recipe.syntax);
  if (recipe.tree.nodes.count == 0) recipe.tree = job.tree;
  recipe.tree.arena = &job.arena;

  Compiled draft = {.recipe = &recipe, .way = WAY_GENERAL};
  is_compiled = is_compiled && compile_program(&recipe.tree, &recipe.target, &draft.program) &&
                push_constants(&draft.program, &recipe.target, &job.arena);
  if (is_compiled) {
    const Compiled *general = push_compiled(L, &draft, job.source);
    lua_replace(L, lua_upvalueindex(UPVALUE_GENERAL));
    lua_replace(L, lua_upvalueindex(UPVALUE_CONSTANTS));
    compiled->general = general;
  }
  job_close(&job);
  lua_settop(L, top);
  return is_compiled;
}
