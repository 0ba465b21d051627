#include "scalar_kernel.h"

#define WATCH(value) (squares += (value) * (value))

// What each operation does with the running value `x` and a slot's value `y`.
#define DO_PLUS(y) x = x + (y)
#define DO_MINUS(y) x = x - (y)
#define DO_FROM(y) x = (y)-x
#define DO_TIMES(y) x = x * (y), WATCH(x)
#define DO_OVER(y) WATCH(y), x = x / (y)
#define DO_INTO(y) WATCH(x), x = (y) / x
#define DO_SQUARE(y) x = x * x, WATCH(x)
#define DO_LOAD(y) (--aside)->real = x, x = (y)

#define SLOT(number) slots[step->slots[number]]
#define HANDLER(name, work)                                                                        \
  static ScalarResult name(const ScalarStep *step, ScalarSlot *slots, ScalarSlot *aside, double x, \
                           double squares) {                                                       \
    work;                                                                                          \
    return step[1].run(step + 1, slots, aside, x, squares);                                        \
  }

// clang-format off
// A macro cannot expand inside itself, so the two outer loops over the operations are spelled out.
#define EACH_SECOND(X, a)                                                                     \
  SCALAR_OPERATIONS(X, a, PLUS) SCALAR_OPERATIONS(X, a, MINUS) SCALAR_OPERATIONS(X, a, TIMES) \
  SCALAR_OPERATIONS(X, a, OVER) SCALAR_OPERATIONS(X, a, FROM) SCALAR_OPERATIONS(X, a, INTO)   \
  SCALAR_OPERATIONS(X, a, SQUARE) SCALAR_OPERATIONS(X, a, LOAD)
#define EACH_TRIPLE(X)                                                                        \
  EACH_SECOND(X, PLUS) EACH_SECOND(X, MINUS) EACH_SECOND(X, TIMES) EACH_SECOND(X, OVER)       \
  EACH_SECOND(X, FROM) EACH_SECOND(X, INTO) EACH_SECOND(X, SQUARE) EACH_SECOND(X, LOAD)
// clang-format on

#define X(a, b, c) \
  HANDLER(run_##a##_##b##_##c, (DO_##a(SLOT(0).real), DO_##b(SLOT(1).real), DO_##c(SLOT(2).real)))
EACH_TRIPLE(X)
#undef X

HANDLER(run_abs, x = fabs(x))
HANDLER(run_sqrt, x = sqrt(x))
HANDLER(run_unary, (WATCH(x), x = SLOT(0).unary(x)))
HANDLER(run_binary, (WATCH(x), WATCH(SLOT(1).real), x = SLOT(0).binary(x, SLOT(1).real)))
HANDLER(run_reversed, (WATCH(x), WATCH(SLOT(1).real), x = SLOT(0).binary(SLOT(1).real, x)))

static ScalarResult run_end(const ScalarStep *step, ScalarSlot *slots, ScalarSlot *aside, double x,
                            double squares) {
  (void)step, (void)slots, (void)aside;
  return (ScalarResult){x, squares};
}

#define X(a, b, c) run_##a##_##b##_##c,
ScalarHandler *const scalar_handlers[] = {
    EACH_TRIPLE(X) run_unary, run_abs, run_sqrt, run_binary, run_reversed, run_end,
};
#undef X

Value scalar_value(const ScalarKernel *kernel, ScalarResult result, uint32_t integers) {
  double squares = result.squares + result.value * result.value;
  bool has_floats = integers < kernel->variable_count || kernel->is_always_float;
  if (integers == 0 && has_floats && !kernel->makes_integers) {
    return is_finite(squares) ? float_value(result.value) : MISSING_VALUE;
  }
  if (!(squares < SMALL_SQUARES) || (kernel->makes_integers && integers > 0)) return MISSING_VALUE;
  if (!has_floats) return integer_value((int64_t)result.value);
  return result.value != 0 ? float_value(result.value) : MISSING_VALUE;
}
