// The limits that bound every call, with their defaults.
#ifndef EXPR_LIMIT_H
#define EXPR_LIMIT_H

#include "platform.h"

// Each level costs the parser some C stack, and this many fit a thread of 1 MiB.
#define MAX_DEPTH 1000
// Offsets into a source, and indexes of nodes and instructions, are kept in 32 bits.
#define MAX_SOURCE INT32_MAX
#define MAX_NODES (INT32_MAX / 8)
// Leaves room to charge any cost against a budget without overflow.
#define MAX_BUDGET (INT64_MAX / 4)

// X(name in C, name for the host, default, largest setting, what went wrong)
#define LIMITS(X)                                                                          \
  X(SOURCE, "source", 1 << 20, MAX_SOURCE, "the text has too many bytes")                  \
  X(NODES, "nodes", 200000, MAX_NODES, "the expression has too many parts")                \
  X(DEPTH, "depth", 200, MAX_DEPTH, "this is nested too deeply")                           \
  X(CALLS, "calls", 1000, MAX_BUDGET, "too many functions are running inside one another") \
  X(STEPS, "steps", 50000000, MAX_BUDGET, "this takes too much work")                      \
  X(MEMORY, "memory", 128 << 20, MAX_BUDGET, "this builds too many bytes of data")

typedef enum Limit {
#define X(id, name, initial, largest, complaint) LIMIT_##id,
  LIMITS(X)
#undef X
      LIMIT_COUNT
} Limit;

typedef struct Limits {
  int64_t of[LIMIT_COUNT];
} Limits;

typedef struct LimitInfo {
  const char *name;
  int64_t largest;
  const char *complaint;
} LimitInfo;

INTERNAL const LimitInfo limit_info[LIMIT_COUNT];

#endif
