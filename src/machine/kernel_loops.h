// The kernel's loops, written once for every width. A file includes this after defining RUN_BLOCK,
// the function's name, and for vectors also their bytes, their processor FEATURES, SQUARE_ROOT,
// and the LIBRARY_PREFIX of glibc's vector functions.
#include "kernel.h"

#ifdef VECTOR_BYTES
typedef double Vector VECTOR_OF(VECTOR_BYTES);
typedef int64_t Bits VECTOR_OF(VECTOR_BYTES);
#define FOR_WIDTH TARGET(FEATURES)
#define CHOOSE(test, yes, no) \
  ((Vector)(((Bits)(test) & (Bits)(yes)) | (~(Bits)(test) & (Bits)(no))))
#define MAGNITUDE(x) ((Vector)((Bits)(x)&INT64_MAX))
#define WITH_SIGN(x, of) ((Vector)((Bits)(x) | ((Bits)(of)&INT64_MIN)))
#else
typedef double Vector;
#define FOR_WIDTH
#define CHOOSE(test, yes, no) ((test) ? (yes) : (no))
#define MAGNITUDE fabs
#define WITH_SIGN copysign
#define SQUARE_ROOT sqrt
#endif

#define LANES (sizeof(Vector) / sizeof(double))
#define VECTORS_A_TURN 4
#define ALL(number) ((Vector){0} + (number))
#define TRUTH(test) CHOOSE(test, ALL(1), ALL(0))
#define UNUSUAL(x) ((x) - (x))

// Adding 2^52 leaves a float no bits for a fraction.
static FOR_WIDTH ALWAYS_INLINE Vector round_down(Vector x) {
  Vector nearest = WITH_SIGN(MAGNITUDE(x) + 0x1p52 - 0x1p52, x);
  return CHOOSE(MAGNITUDE(x) < 0x1p52, nearest - TRUTH(nearest > x), x);
}

// An integer is exact only below 2^53, and has no negative zero.
static FOR_WIDTH ALWAYS_INLINE Vector as_integer(Vector x) {
  return CHOOSE(MAGNITUDE(x) < (double)MAX_EXACT_INTEGER, x + 0.0, ALL(NAN));
}

#define VECTORS_AT(block, row) ((Vector *)((block).rows + ((row) & (block).wrap)))

#define ONE_VECTOR(i, result)                                             \
  {                                                                       \
    Vector a = VECTORS_AT(first, row)[i], b = VECTORS_AT(second, row)[i]; \
    Vector c = VECTORS_AT(third, row)[i];                                 \
    (void)b, (void)c;                                                     \
    ((Vector *)(out + row))[i] = (result);                                \
  }

#define EACH_ROW(result)                                                                    \
  for (size_t row = 0; row < BLOCK_ROWS; row += VECTORS_A_TURN * LANES) {                   \
    ONE_VECTOR(0, result) ONE_VECTOR(1, result) ONE_VECTOR(2, result) ONE_VECTOR(3, result) \
  }

#if defined(APPROXIMATIONS) && defined(VECTOR_BYTES)
#define PARAMETERS_v Vector
#define PARAMETERS_vv Vector, Vector
#define X(name, arguments)                               \
  FOR_WIDTH Vector vector_##name(PARAMETERS_##arguments) \
      LINKED_AS(LIBRARY_PREFIX #arguments "_" #name);
APPROXIMATIONS(X)
#undef X

static FOR_WIDTH bool run_approximately(const Step *step) {
  typedef void (*Any)(void);
#define X(name, arguments) (Any) vector_##name,
  static const Any functions[] = {APPROXIMATIONS(X)};
#undef X
  if (step->approximation < 0) return false;
  Any function = functions[step->approximation];
  Block first = *step->a, second = *step->b, third = first;
  double *out = step->result->rows;
  if (step->operation == STEP_FLOAT_FUNCTION) {
    EACH_ROW(((Vector(*)(Vector))function)(a)-UNUSUAL(a))
  } else {
    EACH_ROW(((Vector(*)(Vector, Vector))function)(a, b) - UNUSUAL(a + b))
  }
  return true;
}
#else
#define run_approximately(step) false
#endif

static FOR_WIDTH bool is_all_ordinary(Block block) {
  Vector sums[VECTORS_A_TURN] = {ALL(0), ALL(0), ALL(0), ALL(0)};
  for (size_t row = 0; row < BLOCK_ROWS; row += VECTORS_A_TURN * LANES) {
    const Vector *vectors = VECTORS_AT(block, row);
    sums[0] += vectors[0], sums[1] += vectors[1], sums[2] += vectors[2], sums[3] += vectors[3];
  }
  Vector sum = sums[0] + sums[1] + sums[2] + sums[3];
  double lanes[LANES], total = 0; // a sum that overflows only costs a look at each row
  memcpy(lanes, &sum, sizeof sum);
  for (size_t lane = 0; lane < LANES; lane++) total += lanes[lane];
  return isfinite(total);
}

FOR_WIDTH bool RUN_BLOCK(const Kernel *kernel) {
  const Step *step = kernel->steps.items;
  for (uint32_t left = kernel->steps.count; left > 0; left--, step++) {
    Block first = *step->a, second = *step->b, third = *step->c;
    double *out = step->result->rows;
    switch (step->operation) {
#define X(name, result) \
  case STEP_##name: EACH_ROW(result) break;
      BLOCK_OPERATIONS(X)
#undef X
    default:
      if (!run_approximately(step)) run_step_by_rows(kernel, step);
    }
  }
  return is_all_ordinary(*kernel->result.values);
}
