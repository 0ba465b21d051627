// The scalar kernel computes one row of a straight-line formula in plain floats, with no tags and
// no checks on the way. Like the block kernel it is an accelerator, never a second definition:
// where it cannot vouch for a result, the machine runs the formula instead.
//
// It adds up the squares of the variables, of every product, and of all that goes into a division
// or a function. If that sum is small, then nothing was infinite or NaN, and every value that the
// machine would hold as an integer was exact. What is left is to tell the result's type.
#ifndef EXPR_SCALAR_KERNEL_H
#define EXPR_SCALAR_KERNEL_H

#include "../compiler/compiler.h"
#include "../runtime/arithmetic.h"

// With so few terms, each below 2^44, no sum reaches 2^53.
#define MAX_SCALAR_NODES 500
#define SMALL_INTEGER (UINT64_C(1) << 44)
#define SMALL_SQUARES ((double)SMALL_INTEGER * (double)SMALL_INTEGER)

// clang-format off
// The operations of which any three make one step, since to go from step to step costs more than
// they do. FROM and INTO are MINUS and OVER with the running value on the right.
#define SCALAR_OPERATIONS(X, ...)                                                       \
  X(__VA_ARGS__, PLUS) X(__VA_ARGS__, MINUS) X(__VA_ARGS__, TIMES) X(__VA_ARGS__, OVER) \
  X(__VA_ARGS__, FROM) X(__VA_ARGS__, INTO) X(__VA_ARGS__, SQUARE) X(__VA_ARGS__, LOAD)
// clang-format on

typedef enum ScalarOperation {
#define X(unused, name) SCALAR_##name,
  SCALAR_OPERATIONS(X, 0)
#undef X
      SCALAR_OPERATION_COUNT
} ScalarOperation;

// The steps that stand alone. Their numbers follow those of the triples.
typedef enum LoneStep {
  LONE_UNARY,
  LONE_ABS,
  LONE_SQRT,
  LONE_BINARY,
  LONE_REVERSED,
  LONE_END
} LoneStep;

#define TRIPLE_COUNT (SCALAR_OPERATION_COUNT * SCALAR_OPERATION_COUNT * SCALAR_OPERATION_COUNT)

typedef union ScalarSlot {
  double real;
  double (*unary)(double);
  double (*binary)(double, double);
} ScalarSlot;

typedef struct ScalarResult {
  double value, squares;
} ScalarResult;

// Each step ends by calling the next, which an optimising compiler turns into a jump.
// A LOAD first puts the running value aside, just before `aside`, which moves there.
typedef struct ScalarStep ScalarStep;
typedef ScalarResult ScalarHandler(const ScalarStep *step, ScalarSlot *slots, ScalarSlot *aside,
                                   double x, double squares);
struct ScalarStep {
  ScalarHandler *run;
  int16_t slots[3];
};

INTERNAL ScalarHandler *const scalar_handlers[];

typedef struct ScalarKernel {
  ScalarStep *steps;
  // The variables in order, then constants and functions; and before the first, the values put
  // aside. A run calls nothing that could start another, so all runs share them.
  ScalarSlot *slots;
  Variable *variables;
  uint16_t step_count, slot_count, aside_count, variable_count;
  bool is_always_float; // whatever the variables are
  bool makes_integers;  // of floats, as `floor` does
} ScalarKernel;

// Returns false for a tree that the kernel cannot run, or that has a fault.
INTERNAL bool scalar_plan(ScalarKernel *kernel, const Tree *tree, const Target *target);

// The variables must be in their slots.
static ALWAYS_INLINE ScalarResult scalar_run(const ScalarKernel *kernel, int variable_count) {
  double squares = -0.0;
  UNROLLED
  for (int i = 0; i < variable_count; i++) squares += kernel->slots[i].real * kernel->slots[i].real;
  return kernel->steps->run(kernel->steps, kernel->slots, kernel->slots, 0, squares);
}

// Whether the result is a float that the machine would give too, whatever the variables' types.
// Zero is left out, because an integer zero on the way has no sign.
static inline bool is_surely_float(const ScalarKernel *kernel, ScalarResult result) {
  return result.squares + result.value * result.value < SMALL_SQUARES &&
         (kernel->is_always_float ? result.value != 0
                                  : (double)(int64_t)result.value != result.value);
}

// Any other result, given how many variables were integers; MISSING_VALUE to ask the machine.
INTERNAL Value scalar_value(const ScalarKernel *kernel, ScalarResult result, uint32_t integers);

#endif
