// One call of the API, from its arguments to its tree: the options, the arena, and the input.
#ifndef EXPR_JOB_H
#define EXPR_JOB_H

#include "../compiler/compiler.h"
#include "functions.h"
#include "options.h"

#define INPUT 1 // the stack index of every call's first argument

typedef enum InputKind { INPUT_TEXT, INPUT_TOKENS, INPUT_TREE } InputKind;

typedef struct Job {
  Arena arena; // first, so that its `acquire` can find the job
  lua_State *L;
  Module *module;
  const Options *options;
  Scratch *scratch;
  int anchor; // the stack slot that keeps the arena's blocks alive
  InputKind input;
  bool is_data; // it will not be evaluated
  Text source;
  int64_t source_left; // of the limit, for the strings of tokens and trees
  int tables;          // the stack index of the list of a tree's tables, one for each node, or 0
  Tree tree;
  Options given_options;
} Job;

// The first block of every arena. A fresh one would cost as much as a short `eval`.
struct Scratch {
  bool is_busy;
  _Alignas(8) char bytes[32 * 1024];
};

// Reads the options, which are the call's last argument, at `options_index`.
INTERNAL void job_open(Job *job, lua_State *L, int options_index, Fault *fault);
// Opens only the arena and the tree, for the Module at `module_index`.
INTERNAL void job_open_arena(Job *job, int module_index, const Limits *limits, Fault *fault);

// A job that an error jumps out of is never closed. Its scratch stays busy, and is replaced.
static inline void job_close(Job *job) { job->scratch->is_busy = false; }

// Says what sort of input the call has. One of another Lua type raises.
INTERNAL bool job_take_input(Job *job, bool may_be_tree);
// Makes `job->tree` of all the text or tokens.
INTERNAL bool job_parse(Job *job, Syntax syntax);
// Takes the input, and makes `job->tree` of it. `keeps_tables` fills `job->tables` for a tree.
INTERNAL bool job_read(Job *job, bool may_be_tree, bool keeps_tables);
// The names and options of the job as the compiler wants them, with an env and no arguments.
// It may push one value.
static inline Target job_target(const Job *job) {
  const Options *options = job->options;
  return (Target){.L = job->L,
                  .builtins = &job->module->builtins,
                  .functions = options->functions,
                  .overrides = options->functions ? push_overrides(job->L, job->module,
                                                                   options->functions, &job->tree)
                                                  : 0,
                  .has_env = true,
                  .truthy = options->settings.truthy,
                  .missing_is_null = options->missing_is_null};
}

// Copies the string at the top of the stack, from a token or a node, into the arena, where the
// host cannot take it away. `flaw` is set where it is not fit to be a string, or a name.
INTERNAL bool job_copy_text(Job *job, bool is_name, Text *text, const char **flaw);
// Makes sure of `slots` more on the Lua stack, besides the WORKING_SLOTS.
INTERNAL bool job_reserve_stack(Job *job, int slots);

// Closes the job, and gives Lua its fault.
COLD INTERNAL int job_fail_in_row(Job *job, int64_t row);
static inline int job_fail(Job *job) { return job_fail_in_row(job, 0); }

#endif
