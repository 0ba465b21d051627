// What every part of one evaluation shares: the Lua stack, the options, and what is left to spend.
#ifndef EXPR_CONTEXT_H
#define EXPR_CONTEXT_H

#include "../syntax/fault.h"

#include <lauxlib.h>
#include <lua.h>

_Static_assert(sizeof(lua_Integer) == 8 && sizeof(lua_Number) == 8,
               "expr needs a Lua with 64-bit integers and doubles");

// A step stands for at most about 40 ns, so that the default limit ends any input within 2 s.
#define BYTES_PER_STEP 16
#define HOST_CALL_STEPS 8
#define ALLOCATION_STEPS 4
#define FETCH_STEPS 2 // to reach a string, a table or a key, which may be in no cache

// What Lua takes for each thing that an evaluation builds, in bytes.
#define STRING_BYTES 32
#define TABLE_BYTES 64
#define ELEMENT_BYTES 16
#define FIELD_BYTES 48

// The Lua stack slots that any function of the runtime, or any built-in, may use without asking.
#define WORKING_SLOTS 16

typedef struct Context Context;

// One for each Lua state.
typedef struct Runtime {
  Context *waiting; // the evaluation whose call to the host is in progress, if any
  // The registry holds each of these metatables under the address of its field.
  const void *closure_metatable, *column_metatable;
} Runtime;

typedef struct Budget {
  int64_t steps, memory, calls;
} Budget;

// The options that hold while an evaluation runs.
typedef struct Settings {
  Limits limits;
  bool ieee, truthy;
} Settings;

struct Context {
  lua_State *L;
  Runtime *runtime;
  const Settings *settings;
  Budget left;
  bool shuns_host;      // whether any need of the host's code is a fault, so as to start again
  uint32_t known_paths; // a bit for each path whose value the machine remembers
  int built_tables;     // the stack slot for the set that table.h describes
  Fault fault;
};

// The least of an evaluation's own limits and what the one waiting for it has left.
INTERNAL Budget context_nested_budget(const Context *context);
// Charges the waiting evaluation with what this one spent.
INTERNAL void context_repay(const Context *context);

static inline void context_open(Context *context, lua_State *L, Runtime *runtime,
                                const Settings *settings) {
  const int64_t *limit = settings->limits.of;
  context->L = L;
  context->runtime = runtime;
  context->settings = settings;
  context->shuns_host = false;
  context->left = (Budget){limit[LIMIT_STEPS], limit[LIMIT_MEMORY], limit[LIMIT_CALLS]};
  if (UNLIKELY(runtime->waiting)) context->left = context_nested_budget(context);
}

static inline void context_close(const Context *context) {
  if (UNLIKELY(context->runtime->waiting)) context_repay(context);
}

// Each returns false, with the fault set, where a limit is exceeded.
COLD INTERNAL bool context_exceeds(Context *context, Limit limit);
COLD INTERNAL bool refuse_full_stack(Fault *fault, const Limits *limits);
// Charges for one object with a header and `count` parts, before it is allocated.
INTERNAL bool charge_allocation(Context *context, int64_t header, uint64_t count, int64_t each);

static inline bool charge_steps(Context *context, int64_t steps) {
  return LIKELY((context->left.steps -= steps) >= 0) || context_exceeds(context, LIMIT_STEPS);
}

static inline bool charge_bytes_visited(Context *context, size_t bytes) {
  return charge_steps(context, (int64_t)(bytes / BYTES_PER_STEP));
}

static inline bool charge_memory(Context *context, int64_t bytes) {
  return LIKELY((context->left.memory -= bytes) >= 0) || context_exceeds(context, LIMIT_MEMORY);
}

// Makes sure of `slots` more on the Lua stack, besides the WORKING_SLOTS.
static inline bool reserve_stack(lua_State *L, int slots, Fault *fault, const Limits *limits) {
  return LIKELY(lua_checkstack(L, slots + WORKING_SLOTS)) || refuse_full_stack(fault, limits);
}

static inline bool context_reserve_stack(Context *context, int slots) {
  return reserve_stack(context->L, slots, &context->fault, &context->settings->limits);
}

// Counts one more call in progress. Whoever succeeds adds one to `left.calls` afterwards.
static inline bool charge_call(Context *context) {
  return LIKELY(--context->left.calls >= 0) || context_exceeds(context, LIMIT_CALLS);
}

#endif
