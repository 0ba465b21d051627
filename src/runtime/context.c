#include "context.h"

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

Budget context_nested_budget(const Context *context) {
  const int64_t *limit = context->settings->limits.of;
  Budget outer = context->runtime->waiting->left;
  return (Budget){least(limit[LIMIT_STEPS], outer.steps), least(limit[LIMIT_MEMORY], outer.memory),
                  least(limit[LIMIT_CALLS], outer.calls)};
}

void context_repay(const Context *context) {
  // What was asked for and refused was not spent, so an overdraft counts as one.
  Budget given = context_nested_budget(context), *outer = &context->runtime->waiting->left;
  outer->steps -= given.steps - (context->left.steps < 0 ? -1 : context->left.steps);
  outer->memory -= given.memory - (context->left.memory < 0 ? -1 : context->left.memory);
}

bool context_exceeds(Context *context, Limit limit) {
  const Limits *limits = &context->settings->limits;
  const Context *outer = context->runtime->waiting;
  if (outer && limit != LIMIT_DEPTH && outer->settings->limits.of[limit] < limits->of[limit]) {
    limits = &outer->settings->limits;
  }
  return fault_limit(&context->fault, limit, limits);
}

bool refuse_full_stack(Fault *fault, const Limits *limits) {
  fault_limit(fault, LIMIT_MEMORY, limits);
  return fault_append(fault, ", and Lua's stack, which no limit raises, is full");
}

bool charge_allocation(Context *context, int64_t header, uint64_t count, int64_t each) {
  // Sizes that Lua's API cannot express are beyond any limit.
  uint64_t most = each == 1 ? SIZE_MAX / 8 : INT32_MAX / 2;
  if (count > most) return context_exceeds(context, LIMIT_MEMORY);
  int64_t bytes = header + (int64_t)count * each;
  return charge_memory(context, bytes) &&
         charge_steps(context, ALLOCATION_STEPS + bytes / (4 * (int64_t)BYTES_PER_STEP));
}
