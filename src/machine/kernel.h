// The block kernel runs a formula over many rows at once, in vector instructions.
//
// It is an accelerator, never a second definition. It holds every value as a float, and a row in
// which anything unusual happens (an error, an infinity, an integer beyond 2^53) comes out as an
// infinity or NaN, which sends that row to the machine. An operation in which such a value could
// vanish subtracts `x - x` from its result: zero for an ordinary x, and NaN otherwise. A
// conditional computes both branches and takes one, so an error in the other does no harm.
#ifndef EXPR_KERNEL_H
#define EXPR_KERNEL_H

#include "../compiler/compiler.h"

#define BLOCK_ROWS 256
#define CONSTANT_ROWS 32 // a constant's block is this short and repeats, to spare the cache

// The values of a block's rows: row i is at `rows[i & wrap]`. A boolean is 0 or 1.
typedef struct Block {
  double *rows;
  size_t wrap;
} Block;

static inline double block_row(const Block *block, size_t row) {
  return block->rows[row & block->wrap];
}

// A value in each row, and for a number whether it is an integer there.
typedef struct Lanes {
  Block *values, *is_integer;
  bool is_boolean;
} Lanes;

// A number as a block holds it. Anything else, and a large integer, is NaN.
static inline double lane_of(Value value) {
  if (value.tag == TAG_FLOAT) return value.real;
  bool is_exact = value.tag == TAG_INTEGER && value.integer > -MAX_EXACT_INTEGER &&
                  value.integer < MAX_EXACT_INTEGER;
  return is_exact ? (double)value.integer : NAN;
}

// The value in a row that is ordinary.
static ALWAYS_INLINE Value lanes_value(const Lanes *lanes, size_t row) {
  double real = block_row(lanes->values, row);
  if (lanes->is_boolean) return boolean_value(real != 0);
  return block_row(lanes->is_integer, row) > 0 ? integer_value((int64_t)real) : float_value(real);
}

// The four plain operators, in the order of their tokens.
#define LANE_PLUS(a, b) ((a) + (b))
#define LANE_MINUS(a, b) ((a) - (b))
#define LANE_MULTIPLY(a, b) ((a) * (b))
#define LANE_DIVIDE(a, b) ((a) / (b)-UNUSUAL(b))
#define PLAIN_COUNT 4

// Any two of them make one step, which spares storing a block and loading it again. The result of
// the first is the left operand of the second, or else its right.
#define PAIR(X, first, second)                                   \
  X(first##_THEN_##second, LANE_##second(LANE_##first(a, b), c)) \
  X(second##_BY_##first, LANE_##second(c, LANE_##first(a, b)))
#define PAIRS_FROM(X, first) \
  PAIR(X, first, PLUS) PAIR(X, first, MINUS) PAIR(X, first, MULTIPLY) PAIR(X, first, DIVIDE)

// X(name, the result of a row from its operands a, b and c)
#define BLOCK_OPERATIONS(X)                               \
  X(PLUS, LANE_PLUS(a, b))                                \
  X(MINUS, LANE_MINUS(a, b))                              \
  X(MULTIPLY, LANE_MULTIPLY(a, b))                        \
  X(DIVIDE, LANE_DIVIDE(a, b))                            \
  PAIRS_FROM(X, PLUS)                                     \
  PAIRS_FROM(X, MINUS)                                    \
  PAIRS_FROM(X, MULTIPLY)                                 \
  PAIRS_FROM(X, DIVIDE)                                   \
  X(NEGATE, -a)                                           \
  X(COPY, a)                                              \
  X(GUARD, a - UNUSUAL(b))                                \
  X(EQUAL, TRUTH(a == b) - UNUSUAL(a + b))                \
  X(NOT_EQUAL, TRUTH(a != b) - UNUSUAL(a + b))            \
  X(LESS, TRUTH(a < b) - UNUSUAL(a + b))                  \
  X(LESS_EQUAL, TRUTH(a <= b) - UNUSUAL(a + b))           \
  X(SELECT, CHOOSE(a != 0, b, c) - UNUSUAL(a))            \
  X(LEAST, CHOOSE(b < a, b, a) - UNUSUAL(a + b))          \
  X(GREATEST, CHOOSE(b > a, b, a) - UNUSUAL(a + b))       \
  X(ABS, MAGNITUDE(a))                                    \
  X(SQRT, SQUARE_ROOT(a))                                 \
  X(FLOOR, round_down(a))                                 \
  X(CEIL, -round_down(-a))                                \
  X(TRUNC, CHOOSE(a < 0, -round_down(-a), round_down(a))) \
  X(SETTLE, CHOOSE(b != 0, as_integer(a), a)) /* in the rows where b says that it is one */

typedef enum BlockOperation {
#define X(name, result) STEP_##name,
  BLOCK_OPERATIONS(X)
#undef X
  // These go row by row.
  STEP_ARITHMETIC,
  STEP_FLOAT_FUNCTION,
  STEP_BUILTIN,
} BlockOperation;

static inline BlockOperation pair_operation(BlockOperation first, BlockOperation second,
                                            bool first_is_right) {
  return STEP_PLUS_THEN_PLUS + (first * PLAIN_COUNT + second) * 2 + first_is_right;
}

typedef struct Step {
  uint8_t operation;
  uint8_t op;           // of STEP_ARITHMETIC
  int8_t approximation; // the number of the C library's vector function that may serve, or -1
  uint32_t count;       // of `arguments`
  Block *result, *a, *b, *c;
  const Builtin *builtin;
  const Lanes *arguments; // of STEP_BUILTIN, whose `c` is where its result is an integer
} Step;

typedef struct Kernel Kernel;
struct Kernel {
  ARRAY_OF(Step) steps;
  Lanes result;
  Block *zero, *one;
  bool calls_builtins; // row by row, with arguments whose types they can see
  Context *context;    // for the built-ins that go row by row
  // Computes one block from the inputs' current rows. Returns whether all its rows are ordinary.
  bool (*run)(const Kernel *kernel);
};

// What a variable is to the kernel.
typedef struct KernelInput {
  Text name;
  enum { ROWS_OF_FLOATS, ROWS_OF_NUMBERS, ROWS_OF_BOOLEANS, SAME_IN_ALL_ROWS } sort;
  Value shared;
  Lanes lanes; // set by `kernel_plan`, for the caller to fill before each run
  double *own; // the memory of `lanes.values`, whose rows may also point into a packed column
} KernelInput;

// Plans the steps for a formula, with inputs for all its variables. Returns false for one that
// the kernel cannot run.
INTERNAL bool kernel_plan(Kernel *kernel, Tree *tree, const Target *target, KernelInput *inputs,
                          uint32_t input_count, bool approximate);

// 0 where there are only plain loops.
INTERNAL int widest_vector_bits(void);
// Sets `run` to the widest loops that the processor has, up to `most_bits`.
INTERNAL void kernel_choose_width(Kernel *kernel, int most_bits);

// What follows is shared by the kernel's own files.

INTERNAL void run_step_by_rows(const Kernel *kernel, const Step *step);
// The number of the vector function for the built-in of that name, or -1.
INTERNAL int8_t find_approximation(const char *name);
INTERNAL bool run_block_plainly(const Kernel *kernel);
INTERNAL bool run_block_128(const Kernel *kernel);
INTERNAL bool run_block_256(const Kernel *kernel);
INTERNAL bool run_block_512(const Kernel *kernel);

// glibc has these in vector form, within 4 ULP, as X(name, v for each argument).
#if defined(HAS_X86_VECTORS) && defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 235
// clang-format off
#define APPROXIMATIONS(X)                                                                   \
  X(sin, v) X(cos, v) X(tan, v) X(asin, v) X(acos, v) X(atan, v) X(sinh, v) X(cosh, v)      \
  X(tanh, v) X(asinh, v) X(acosh, v) X(atanh, v) X(exp, v) X(log, v) X(log2, v) X(log10, v) \
  X(cbrt, v) X(pow, vv) X(atan2, vv) X(hypot, vv)
// clang-format on
#endif

#endif
