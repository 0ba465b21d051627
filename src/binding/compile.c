// expr.compile and expr.disassemble.
#include "../syntax/name_table.h"
#include "api.h"
#include "compiled.h"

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

// Also pushes the program's constants, which for a formula are `nil`.
static bool compile_input(Job *job, bool keeps_tables, Target *target, Program *program) {
  if (!job_read(job, true, keeps_tables)) return false;
  *target = job_target(job);
  if (job->options->params && !read_params(job, target)) return false;
  if (!compile_formula(&job->tree, target, program))
    return compile_program(&job->tree, target, program);
  lua_pushnil(job->L);
  return true;
}

int api_disassemble(lua_State *L) {
  Fault fault;
  Job job;
  Target target;
  Program program;
  job_open(&job, L, 2, &fault);
  if (!compile_input(&job, false, &target, &program)) return job_fail(&job);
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

// Pushes the Compiled, with copies of all that the arena holds for it.
static Compiled *push_compiled(Job *job, const Target *target, const Program *program) {
  uint32_t count = job->tree.nodes.count;
  bool is_text = job->input == INPUT_TEXT;
  bool borrows = !is_text || memchr(job->source.bytes, '\\', job->source.length) ||
                 memchr(job->source.bytes, '`', job->source.length);
  size_t arguments_size = target->argument_count * sizeof(Text);
  size_t size = sizeof(Compiled) + program_size(program) + count * sizeof(Node) + arguments_size +
                (is_text ? 0 : count * sizeof(Location));
  for (uint32_t i = 0; borrows && i < count; i++) {
    const Node *node = &job->tree.nodes.items[i];
    if (has_borrowed_text(job, node)) size += node->as.text.length;
  }
  for (uint32_t i = 0; i < target->argument_count; i++) size += target->arguments[i].length;

  Compiled *compiled = lua_newuserdata(job->L, size);
  const Options *options = job->options;
  *compiled = (Compiled){*program,         program->is_formula ? NULL : &compiled->first,
                         job->module,      options->settings,
                         options->expect,  options->raise,
                         !options->params, *target,
                         job->tree,        NULL};
  char *memory = (char *)(compiled + 1);
  program_copy(&compiled->first, memory);
  memory += program_size(program);
  Node *nodes = take_copy(&memory, job->tree.nodes.items, count * sizeof(Node));
  compiled->first.nodes = compiled->tree.nodes.items = nodes;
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

int api_compile(lua_State *L) {
  Fault fault;
  Job job;
  Target target;
  Program program;
  job_open(&job, L, 2, &fault);
  if (!compile_input(&job, true, &target, &program)) return job_fail(&job);
  const Compiled *compiled = push_compiled(&job, &target, &program);
  lua_pushvalue(L, -2);
  push_or_nil(L, job.input == INPUT_TEXT ? INPUT : job.tables);
  push_or_nil(L, job.options->name);
  int names = compiled->takes_env ? (int)program.variable_count : 0;
  for (int i = 0; i < names; i++) {
    Text name = program.nodes[program.variables[i].node].as.text;
    lua_pushlstring(L, name.bytes, name.length);
  }
  lua_pushcclosure(L, compiled_entry(compiled), UPVALUE_VARIABLES - 1 + names);
  job_close(&job);
  return 1;
}
