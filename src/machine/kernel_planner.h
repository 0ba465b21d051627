// The state of planning the block kernel's steps, and the blocks that they work on.
//
// The operand at each depth of the stack owns two blocks, for its values and for where they are
// integers, and an operator's result goes to its first operand's. Whether a row is an integer is
// often known at once, and then costs no step.
#ifndef EXPR_KERNEL_PLANNER_H
#define EXPR_KERNEL_PLANNER_H

#include "../runtime/arithmetic.h"
#include "kernel.h"

#define MAX_PLAN_DEPTH 512

typedef struct Planned {
  Lanes lanes;
  Text name;    // where it is the value of a `let` in scope
  Block own[2]; // whose rows are allocated when first used
} Planned;

typedef struct Planner {
  Kernel *kernel;
  Arena *arena;
  const Target *target;
  const KernelInput *inputs;
  uint32_t input_count;
  bool approximate, failed; // a step that cannot be planned sets `failed`, and planning stops
  Planned *stack, *top;     // `top` is just above the last operand
  Step unused;
} Planner;

// A block of `count` rows that all hold `value`.
INTERNAL Block *new_block(Planner *planner, size_t count, double value);
INTERNAL Lanes constant_lanes(Planner *planner, Value value);
INTERNAL Block *own_block(Planner *planner, Planned *operand, int which);
// Operands that are not given repeat the first.
INTERNAL Step *add_step(Planner *planner, BlockOperation operation, Block *result, Block *a,
                        Block *b, Block *c);
INTERNAL Step *set_values(Planner *planner, Planned *to, BlockOperation operation, Block *a,
                          Block *b, Block *c);
// The same for + - * or / on `left` and the operand above it. It joins the last step where it can.
INTERNAL void set_plain_values(Planner *planner, Planned *left, BlockOperation operation);
// Gives `to` a block that may belong to an operand above it, which will be used again.
INTERNAL Block *claim_block(Planner *planner, Planned *to, int which, Block *block);
INTERNAL void move_lanes(Planner *planner, Planned *to, Lanes lanes);
// Makes `to` an integer where `yes` is, in the rows where `test` holds, and elsewhere where `no`
// is.
INTERNAL void choose_integers(Planner *planner, Planned *to, Block *test, Block *yes, Block *no);
// Makes the rows that are integers exact and unsigned at zero, or else unusual.
INTERNAL void settle_integers(Planner *planner, Planned *operand);

#endif
