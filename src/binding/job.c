#include "job.h"

#include "report.h"
#include "tokens.h"
#include "trees.h"

// What an evaluation pays for the calls that its host functions make.
#define READING_STEPS_PER_BYTE 2
#define FAILURE_STEPS 200

// Each block holds the one before it as its user value, and the anchor holds the newest.
static void *acquire_block(Arena *arena, size_t size) {
  const Job *job = (const Job *)arena;
  Context *waiting = job->module->runtime.waiting;
  if (waiting) waiting->left.memory -= (int64_t)size;
  void *block = lua_newuserdata(job->L, size);
  lua_pushvalue(job->L, job->anchor);
  lua_setuservalue(job->L, -2);
  lua_replace(job->L, job->anchor);
  return block;
}

void job_open_arena(Job *job, int module_index, const Limits *limits, Fault *fault) {
  lua_State *L = job->L;
  Scratch *scratch = job->module->scratch;
  if (LIKELY(scratch && !scratch->is_busy)) {
    lua_getuservalue(L, module_index);
  } else {
    job->module->scratch = scratch = lua_newuserdata(L, sizeof *scratch);
    lua_pushvalue(L, -1);
    lua_setuservalue(L, module_index);
  }
  scratch->is_busy = true;
  job->scratch = scratch;
  job->anchor = lua_gettop(L);
  job->arena = (Arena){.limits = limits, .fault = fault, .acquire = acquire_block};
  arena_use_block(&job->arena, scratch->bytes, sizeof scratch->bytes);
  tree_open(&job->tree, &job->arena);
  job->source_left = limits->of[LIMIT_SOURCE];
}

void job_open(Job *job, lua_State *L, int options_index, Fault *fault) {
  job->L = L;
  job->module = module_of_call(L);
  job->options = &default_options;
  job->input = INPUT_TEXT;
  job->is_data = false;
  job->source = (Text){"", 0};
  job->tables = 0;
  int arguments = lua_gettop(L);
  if (arguments < INPUT) lua_pushnil(L);
  // Room for the options, for a formula's variables, and to work in.
  luaL_checkstack(L, 2 * WORKING_SLOTS + MAX_FORMULA_VARIABLES, NULL);
  if (arguments >= options_index && !lua_isnil(L, options_index)) {
    options_read(L, job->module, options_index, &job->given_options);
    job->options = &job->given_options;
  }
  job_open_arena(job, MODULE_UPVALUE, &job->options->settings.limits, fault);
}

bool job_take_input(Job *job, bool may_be_tree) {
  lua_State *L = job->L;
  int type = lua_type(L, INPUT);
  if (LIKELY(type == LUA_TSTRING)) {
    job->source = text_at(L, INPUT);
    return true;
  }
  if (type != LUA_TTABLE) {
    const char *wanted = may_be_tree ? "source text, tokens or a tree" : "source text or tokens";
    luaL_argerror(L, INPUT,
                  lua_pushfstring(L, "%s expected, got %s", wanted, luaL_typename(L, INPUT)));
  }
  // A list of tokens has a first one, or is empty. Any other table is taken for a node.
  bool is_tree = push_field(L, INPUT, WORD_kind) != LUA_TNIL;
  if (!is_tree) {
    is_tree = lua_rawgeti(L, INPUT, 1) == LUA_TNIL && lua_next(L, INPUT);
    lua_settop(L, job->anchor);
  }
  job->input = is_tree && may_be_tree ? INPUT_TREE : INPUT_TOKENS;
  return !is_tree || may_be_tree ||
         fault_set(job->arena.fault, FAULT_INVALID_TREE, "expected a list of tokens, not a record");
}

NOINLINE bool job_parse(Job *job, Syntax syntax) {
  Fault *fault = job->arena.fault;
  if (job->source.length > (uint64_t)job->source_left) {
    return fault_limit(fault, LIMIT_SOURCE, job->arena.limits);
  }
  job->tree.input_end = (uint32_t)job->source.length;
  HostTokens tokens;
  Parser parser;
  parser_open(&parser, job->source, host_tokens_open(&tokens, job), 0, &job->tree);
  parser.lexer.takes_least_integer = job->is_data;
  if (LIKELY(parse_whole(&parser, syntax))) return true;
  parser_prefer_invalid_token(&parser);
  return false;
}

bool job_read(Job *job, bool may_be_tree, bool keeps_tables) {
  bool is_read = job_take_input(job, may_be_tree) &&
                 (job->input == INPUT_TREE ? import_tree(job, keeps_tables)
                                           : job_parse(job, job->options->syntax));
  Context *waiting = job->module->runtime.waiting;
  if (UNLIKELY(waiting)) {
    waiting->left.steps -=
        (int64_t)(job->source.length + job->tree.nodes.count) * READING_STEPS_PER_BYTE;
  }
  return is_read;
}

bool job_copy_text(Job *job, bool is_name, Text *text, const char **flaw) {
  size_t length, characters;
  const char *bytes = lua_tolstring(job->L, -1, &length);
  if (length > (uint64_t)job->source_left) {
    return fault_limit(job->arena.fault, LIMIT_SOURCE, job->arena.limits);
  }
  job->source_left -= (int64_t)length;
  char *copy = arena_allocate(&job->arena, length);
  if (!copy) return false;
  *text = (Text){copy, length};
  bool is_plain = true;
  for (size_t i = 0; i < length; i++) {
    copy[i] = bytes[i];
    is_plain &= (signed char)bytes[i] >= ' ';
  }
  if (!is_plain && !utf8_count(*text, &characters)) *flaw = "is not valid UTF-8";
  if (is_name &&
      (length == 0 || (!is_plain && (memchr(copy, '\n', length) || memchr(copy, '\r', length))))) {
    *flaw = "is empty or has a line break, which no name can";
  }
  return true;
}

bool job_reserve_stack(Job *job, int slots) {
  return reserve_stack(job->L, slots, job->arena.fault, job->arena.limits);
}

// Tables were not kept while an evaluation might succeed, so the tree is read again for them.
static void recover_tables(Job *job) {
  Fault fault = *job->arena.fault;
  Job again = *job;
  again.arena.charged = 0;
  again.source_left = job->arena.limits->of[LIMIT_SOURCE];
  tree_open(&again.tree, &again.arena);
  bool is_unchanged = import_tree(&again, true) && again.tree.nodes.count == job->tree.nodes.count;
  if (is_unchanged) job->tables = again.tables;
  *job->arena.fault = fault;
}

int job_fail_in_row(Job *job, int64_t row) {
  lua_State *L = job->L;
  Fault *fault = job->arena.fault;
  Context *waiting = job->module->runtime.waiting;
  if (waiting) waiting->left.steps -= FAILURE_STEPS + fault->steps;
  luaL_checkstack(L, WORKING_SLOTS, NULL);
  Report report = {.name = job->options->name, .raises = job->options->raise, .row = row};
  if (fault->code == FAULT_UNEXPECTED_TOKENS && push_tokens_from(job, fault->span.start)) {
    report.rest = lua_gettop(L);
  }
  if (job->input == INPUT_TREE && fault->node != NOWHERE && !job->tables) recover_tables(job);
  if (job->input == INPUT_TREE) {
    report.node = fault->node == NOWHERE
                      ? fault->table
                      : push_node_table(L, job->tables, job->tree.nodes.items, fault->node);
    if (report.node) report.location = location_of_table(L, report.node);
  } else if (fault->node != NOWHERE) {
    report.location = job_locate_node(job, fault->node);
  } else if (fault->span.start != NOWHERE) {
    report.location = job->input == INPUT_TEXT ? location_in_text(job->source, fault->span)
                                               : location_in_tokens(L, fault->span);
  }
  push_report(L, fault, &report);
  job_close(job);
  return finish_report(L, &report);
}
