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

size_t program_size(const Program *program) {
  return program->code_count * sizeof(Instruction) + program->variable_count * sizeof(Variable);
}

// Copies `size` bytes to `*memory`, moves that on, and gives the copy.
static void *take_copy(char **memory, const void *bytes, size_t size) {
  void *copy = *memory;
  if (size) memcpy(copy, bytes, size);
  *memory += size;
  return copy;
}

void program_copy(Program *program, char *memory) {
  program->code = take_copy(&memory, program->code, program->code_count * sizeof(Instruction));
  program->variables =
      take_copy(&memory, program->variables, program->variable_count * sizeof(Variable));
}

// Whether a node's text would go with the arena. Text within the source stays as long as that does.
static bool has_borrowed_text(const Job *job, const Node *node) {
  return holds_text(node) &&
         (uintptr_t)node->as.text.bytes - (uintptr_t)job->source.bytes >= job->source.length;
}

static size_t first_way_size(const Compiled *draft) {
  if (draft->way != FIRST_SCALAR) return program_size(&draft->first);
  const ScalarKernel *kernel = &draft->scalar;
  return kernel->step_count * sizeof(ScalarStep) + kernel->slot_count * sizeof(ScalarSlot) +
         kernel->variable_count * sizeof(Variable);
}

static void copy_first_way(Compiled *compiled, char *memory) {
  ScalarKernel *kernel = &compiled->scalar;
  if (compiled->way != FIRST_SCALAR) {
    program_copy(&compiled->first, memory);
    return;
  }
  kernel->variables =
      take_copy(&memory, kernel->variables, kernel->variable_count * sizeof(Variable));
  kernel->steps = take_copy(&memory, kernel->steps, kernel->step_count * sizeof(ScalarStep));
  kernel->slots = take_copy(&memory, kernel->slots, kernel->slot_count * sizeof(ScalarSlot));
}

// Pushes the Compiled, with copies of all that the arena holds for its `draft`.
static Compiled *push_compiled(Job *job, const Compiled *draft) {
  const Target *target = &draft->target;
  uint32_t count = job->tree.nodes.count;
  bool is_text = job->input == INPUT_TEXT;
  bool borrows = !is_text || memchr(job->source.bytes, '\\', job->source.length) ||
                 memchr(job->source.bytes, '`', job->source.length);
  size_t arguments_size = target->argument_count * sizeof(Text);
  size_t size = sizeof(Compiled) + first_way_size(draft) + count * sizeof(Node) + arguments_size +
                (is_text ? 0 : count * sizeof(Location));
  for (uint32_t i = 0; borrows && i < count; i++) {
    const Node *node = &job->tree.nodes.items[i];
    if (has_borrowed_text(job, node)) size += node->as.text.length;
  }
  for (uint32_t i = 0; i < target->argument_count; i++) size += target->arguments[i].length;

  Compiled *compiled = lua_newuserdata(job->L, size);
  const Options *options = job->options;
  *compiled = *draft;
  compiled->general = draft->way == FIRST_GENERAL ? &compiled->first : NULL;
  compiled->module = job->module;
  compiled->settings = options->settings;
  compiled->expect = options->expect;
  compiled->raises = options->raise;
  compiled->tree = job->tree;
  compiled->locations = NULL;
  char *memory = (char *)(compiled + 1);
  copy_first_way(compiled, memory);
  memory += first_way_size(draft);
  Node *nodes = compiled->tree.nodes.items =
      take_copy(&memory, job->tree.nodes.items, count * sizeof(Node));
  if (draft->way != FIRST_SCALAR) compiled->first.nodes = nodes;
  Text *arguments = take_copy(&memory, target->arguments, arguments_size);
  compiled->target.arguments = arguments;
  compiled->target.functions = compiled->target.overrides = 0; // a formula calls none
  if (!is_text) {
    Location *locations = (Location *)memory;
    for (uint32_t i = 0; i < count; i++) locations[i] = job_locate_node(job, i);
    compiled->locations = locations;
    memory += count * sizeof(Location);
  }
  for (Node *node = nodes; borrows && node < nodes + count; node++) {
    if (has_borrowed_text(job, node))
      node->as.text.bytes = take_copy(&memory, node->as.text.bytes, node->as.text.length);
  }
  for (Text *name = arguments; name < arguments + target->argument_count; name++) {
    name->bytes = take_copy(&memory, name->bytes, name->length);
  }
  return compiled;
}

static void push_or_nil(lua_State *L, int index) {
  if (index) lua_pushvalue(L, index);
  if (!index) lua_pushnil(L);
}

// Finds the quickest way that suits the tree. Pushes the constants, or `nil` if there are none yet.
static bool choose_way(Job *job, Compiled *draft) {
  Tree *tree = &job->tree;
  if (suits_scalar_kernel(job->options) && scalar_plan(&draft->scalar, tree, &draft->target)) {
    draft->way = FIRST_SCALAR;
  } else if (compile_formula(tree, &draft->target, &draft->first)) {
    draft->way = FIRST_FORMULA;
  } else {
    draft->way = FIRST_GENERAL;
    return compile_program(tree, &draft->target, &draft->first);
  }
  lua_pushnil(job->L);
  return true;
}

// Pushes the names of the variables that the first way reads from the env, and counts them.
static int push_variable_names(lua_State *L, const Compiled *compiled) {
  bool is_scalar = compiled->way == FIRST_SCALAR;
  const Variable *variables = is_scalar ? compiled->scalar.variables : compiled->first.variables;
  uint32_t count = is_scalar ? compiled->scalar.variable_count : compiled->first.variable_count;
  if (!compiled->target.has_env) return 0;
  for (uint32_t i = 0; i < count; i++) {
    Text name = compiled->tree.nodes.items[variables[i].node].as.text;
    lua_pushlstring(L, name.bytes, name.length);
  }
  return (int)count;
}

int api_compile(lua_State *L) {
  Fault fault;
  Job job;
  Compiled draft;
  job_open(&job, L, 2, &fault);
  if (!read_input(&job, true, &draft.target) || !choose_way(&job, &draft)) return job_fail(&job);
  const Compiled *compiled = push_compiled(&job, &draft);
  lua_pushvalue(L, -2);
  push_or_nil(L, job.input == INPUT_TEXT ? INPUT : job.tables);
  push_or_nil(L, job.options->name);
  lua_pushcclosure(L, compiled_entry(compiled),
                   UPVALUE_VARIABLES - 1 + push_variable_names(L, compiled));
  job_close(&job);
  return 1;
}
