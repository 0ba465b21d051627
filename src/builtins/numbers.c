// Built-ins on numbers that keep, or choose, the type of their result.
#include "../runtime/arithmetic.h"
#include "../runtime/comparison.h"
#include "builtin.h"

static Value call_abs(const Call *call) {
  Value x = call->arguments[0];
  if (x.tag == TAG_FLOAT) return float_value(fabs(x.real));
  return x.integer < 0 ? negate(call->context, x) : x;
}

static Value call_sign(const Call *call) {
  double x = as_float(call->arguments[0]);
  return isnan(x) ? float_value(x) : integer_value((x > 0) - (x < 0));
}

static Value call_clamp(const Call *call) {
  Value x = call->arguments[0], low = call->arguments[1], high = call->arguments[2];
  if (number_order(low, high) == ORDER_GREATER) {
    return refuse_call(call, FAULT_DOMAIN, "has its low above its high; write clamp(x, low, high)");
  }
  if (isnan(as_float(low))) return low;
  if (isnan(as_float(high))) return high;
  if (number_order(x, low) == ORDER_LESS) return low;
  return number_order(x, high) == ORDER_GREATER ? high : x;
}

static Value call_lerp(const Call *call) {
  double a = as_float(call->arguments[0]), b = as_float(call->arguments[1]);
  double t = as_float(call->arguments[2]);
  double result = a + (b - a) * t;
  if (!is_finite(b - a)) result = a * (1 - t) + b * t; // the distance alone may overflow
  return float_result(call, t == 1 && is_finite(result) ? b : result);
}

static const Builtin rows[] = {
    {"abs", 1, 1, 1, TAKES_NUMBERS, call_abs, .kernel = KERNEL_ABS,
     .signature = "abs(x: number) -> number", .help = "x without its sign."},
    {"sign", 1, 1, 1, TAKES_NUMBERS, call_sign, .signature = "sign(x: number) -> number",
     .help = "-1 for a negative number, 0 for zero, and 1 for a positive number."},
    {"clamp", 3, 3, 1, TAKES_NUMBERS, call_clamp, .kernel = KERNEL_CLAMP,
     .signature = "clamp(x: number, low: number, high: number) -> number",
     .help = "x, but no less than low and no more than high."},
    {"lerp", 3, 3, 1, TAKES_NUMBERS, call_lerp,
     .signature = "lerp(a: number, b: number, t: number) -> number",
     .help = "The float that lies the fraction t of the way from a to b."},
};

const BuiltinGroup number_builtins = BUILTIN_GROUP("Numbers", rows);
