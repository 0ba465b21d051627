#include "kernel_planner.h"

#define MAX_PLAN_STEPS 20000 // the machine is as quick for more, since blocks leave the cache

static double *new_rows(Planner *planner, size_t count) {
  char *bytes = arena_allocate(planner->arena, count * sizeof(double) + CACHE_LINE);
  planner->failed |= !bytes;
  return bytes ? aligned_floats(bytes) : NULL;
}

Block *new_block(Planner *planner, size_t count, double value) {
  Block *block = arena_allocate(planner->arena, sizeof *block);
  double *rows = new_rows(planner, count);
  planner->failed |= !block;
  if (planner->failed) return NULL;
  for (size_t row = 0; row < count; row++) rows[row] = value;
  *block = (Block){rows, count - 1};
  return block;
}

Lanes constant_lanes(Planner *planner, Value value) {
  bool is_boolean = value.tag == TAG_BOOLEAN;
  double real = is_boolean ? (double)value.integer : lane_of(value);
  planner->failed |= !is_finite(real);
  Block *is_integer = value.tag == TAG_INTEGER ? planner->kernel->one : planner->kernel->zero;
  return (Lanes){new_block(planner, CONSTANT_ROWS, real), is_integer, is_boolean};
}

Block *own_block(Planner *planner, Planned *operand, int which) {
  Block *block = &operand->own[which];
  if (!block->rows) *block = (Block){new_rows(planner, BLOCK_ROWS), BLOCK_ROWS - 1};
  return block;
}

Step *add_step(Planner *planner, BlockOperation operation, Block *result, Block *a, Block *b,
               Block *c) {
  Step *step = planner->failed ? NULL : ARRAY_PUSH(planner->arena, planner->kernel->steps);
  planner->failed |= !step || planner->kernel->steps.count > MAX_PLAN_STEPS;
  if (!step) return &planner->unused;
  *step = (Step){.operation = operation,
                 .approximation = -1,
                 .result = result,
                 .a = a,
                 .b = b ? b : a,
                 .c = c ? c : a};
  return step;
}

Step *set_values(Planner *planner, Planned *to, BlockOperation operation, Block *a, Block *b,
                 Block *c) {
  return add_step(planner, operation, to->lanes.values = own_block(planner, to, 0), a, b, c);
}

void set_plain_values(Planner *planner, Planned *left, BlockOperation operation) {
  Kernel *kernel = planner->kernel;
  Block *operands[] = {left[0].lanes.values, left[1].lanes.values};
  const Step *last = kernel->steps.count ? &kernel->steps.items[kernel->steps.count - 1] : NULL;
  for (int side = 0; side < 2 && !planner->failed && last && last->operation < PLAIN_COUNT;
       side++) {
    // No other step will read a block that its operand owns.
    if (last->result != operands[side] || last->result != left[side].own) continue;
    kernel->steps.count--;
    set_values(planner, left, pair_operation(last->operation, operation, side), last->a, last->b,
               operands[!side]);
    return;
  }
  set_values(planner, left, operation, operands[0], operands[1], NULL);
}

Block *claim_block(Planner *planner, Planned *to, int which, Block *block) {
  uintptr_t above = (uintptr_t)(to + 1), end = (uintptr_t)(planner->stack + MAX_PLAN_DEPTH);
  if ((uintptr_t)block < above || (uintptr_t)block >= end) return block;
  return add_step(planner, STEP_COPY, own_block(planner, to, which), block, NULL, NULL)->result;
}

void move_lanes(Planner *planner, Planned *to, Lanes lanes) {
  to->lanes = (Lanes){claim_block(planner, to, 0, lanes.values),
                      claim_block(planner, to, 1, lanes.is_integer), lanes.is_boolean};
}

void choose_integers(Planner *planner, Planned *to, Block *test, Block *yes, Block *no) {
  Kernel *kernel = planner->kernel;
  Block *known = yes == no || test == kernel->one ? yes : test == kernel->zero ? no : NULL;
  if (known) {
    to->lanes.is_integer = claim_block(planner, to, 1, known);
  } else {
    add_step(planner, STEP_SELECT, to->lanes.is_integer = own_block(planner, to, 1), test, yes, no);
  }
}

void settle_integers(Planner *planner, Planned *operand) {
  Lanes lanes = operand->lanes;
  if (lanes.is_integer != planner->kernel->zero)
    set_values(planner, operand, STEP_SETTLE, lanes.values, lanes.is_integer, NULL);
}
