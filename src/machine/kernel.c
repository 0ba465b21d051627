// The kernel's plain loops, the steps that go row by row, and the choice of a vector width.
#include "../runtime/arithmetic.h"

#define RUN_BLOCK run_block_plainly
#include "kernel_loops.h"

int widest_vector_bits(void) {
#ifdef HAS_X86_VECTORS
  if (CPU_SUPPORTS("avx512f") && CPU_SUPPORTS("avx512dq")) return 512;
  return CPU_SUPPORTS("avx2") ? 256 : 128;
#else
  return 0;
#endif
}

void kernel_choose_width(Kernel *kernel, int most_bits) {
  int bits = most_bits < widest_vector_bits() ? most_bits : widest_vector_bits();
  kernel->run = run_block_plainly;
#ifdef HAS_X86_VECTORS
  if (bits >= 128)
    kernel->run = bits >= 512 ? run_block_512 : bits >= 256 ? run_block_256 : run_block_128;
#endif
  (void)bits;
}

int8_t find_approximation(const char *name) {
#ifdef APPROXIMATIONS
#define X(name, arguments) #name,
  static const char *const names[] = {APPROXIMATIONS(X)};
#undef X
  if (strcmp(name, "ln") == 0) name = "log";
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    if (strcmp(name, names[i]) == 0) return (int8_t)i;
  }
#endif
  (void)name;
  return -1;
}

static void run_builtin(const Kernel *kernel, const Step *step) {
  Value arguments[MAX_FORMULA_SLOTS];
  Call call = {kernel->context, step->builtin, arguments, (int)step->count};
  for (size_t row = 0; row < BLOCK_ROWS; row++) {
    bool is_ordinary = true;
    for (uint32_t i = 0; i < step->count && is_ordinary; i++) {
      is_ordinary = is_finite(block_row(step->arguments[i].values, row));
      if (is_ordinary) arguments[i] = lanes_value(&step->arguments[i], row);
    }
    Value result = is_ordinary ? step->builtin->call(&call) : FAULT_VALUE;
    step->result->rows[row] = lane_of(result);
    step->c->rows[row] = result.tag == TAG_INTEGER;
  }
}

void run_step_by_rows(const Kernel *kernel, const Step *step) {
  Block first = *step->a, second = *step->b;
  double *out = step->result->rows;
  if (step->operation == STEP_BUILTIN) {
    run_builtin(kernel, step);
  } else if (step->operation == STEP_FLOAT_FUNCTION) {
    double (*function)(double) = step->builtin->of_float;
    for (size_t row = 0; row < BLOCK_ROWS; row++) {
      double x = block_row(&first, row);
      out[row] = LIKELY(is_finite(x)) ? function(x) : x;
    }
  } else {
    for (size_t row = 0; row < BLOCK_ROWS; row++) {
      Register a = {.real = block_row(&first, row)}, b = {.real = block_row(&second, row)}, result;
      bool is_ordinary = is_finite(a.real + b.real) && ordinary_arithmetic(step->op, a, b, &result);
      out[row] = is_ordinary ? result.real : NAN;
    }
  }
}
