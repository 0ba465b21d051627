// Built-ins that give a float, from the C library's mathematics.
#include "../runtime/arithmetic.h"
#include "builtin.h"

#define PI 3.141592653589793

static double argument(const Call *call, int position) {
  return as_float(call->arguments[position]);
}

static Value call_float(const Call *call) {
  return float_result(call, call->builtin->of_float(argument(call, 0)));
}

// For the logarithms and atanh, an infinite result means that there is none, not a large one.
static Value result_near_pole(const Call *call, double result) {
  Value value = float_result(call, result);
  return failed(value) ? refuse_call(call, FAULT_DOMAIN, "has no real value") : value;
}

static Value call_with_pole(const Call *call) {
  return result_near_pole(call, call->builtin->of_float(argument(call, 0)));
}

static Value call_log(const Call *call) {
  if (call->count == 1) return call_with_pole(call);
  double x = argument(call, 0), base = argument(call, 1);
  if ((x == 0 || base == 0 || base == 1) && !call->context->settings->ieee) {
    return refuse_call(call, FAULT_DOMAIN, "has no real value");
  }
  return result_near_pole(call, base == 2 ? log2(x) : base == 10 ? log10(x) : log(x) / log(base));
}

static Value call_pow(const Call *call) {
  return arithmetic(call->context, TOKEN_POWER, call->arguments[0], call->arguments[1]);
}

static Value call_hypot(const Call *call) {
  return float_result(call, hypot(argument(call, 0), argument(call, 1)));
}

static Value call_atan2(const Call *call) {
  return float_result(call, atan2(argument(call, 0), argument(call, 1)));
}

// The C library may miss the root of a perfect cube by a unit in the last place.
static double cube_root(double x) {
  double root = cbrt(x), whole = rint(root);
  return whole * whole * whole == x ? whole : root;
}

static double to_degrees(double radians) { return radians * (180 / PI); }
static double to_radians(double degrees) { return degrees * (PI / 180); }

// A function of one float.
#define UNARY(name, cost, call, function, help_text)                                            \
  {                                                                                             \
    name, 1, 1, cost, TAKES_NUMBERS, call, function, .signature = name "(x: number) -> number", \
                                                     .help = (help_text)                        \
  }

static const Builtin rows[] = {
    {"sqrt", 1, 1, 1, TAKES_NUMBERS, call_float, sqrt, .kernel = KERNEL_SQRT,
     .signature = "sqrt(x: number) -> number", .help = "The square root of x."},
    UNARY("cbrt", 2, call_float, cube_root, "The cube root of x."),
    UNARY("exp", 2, call_float, exp, "e to the power x."),
    {"pow", 2, 2, 2, TAKES_NUMBERS, call_pow, .kernel = KERNEL_POWER,
     .signature = "pow(x: number, y: number) -> number", .help = "x to the power y, as x ^ y."},
    UNARY("ln", 2, call_with_pole, log, "The natural logarithm of x."),
    {"log", 1, 2, 2, TAKES_NUMBERS, call_log, log,
     .signature = "log(x: number, base?: number) -> number",
     .help = "The logarithm of x to that base; without one, the natural logarithm."},
    UNARY("log2", 2, call_with_pole, log2, "The logarithm of x to base 2."),
    UNARY("log10", 2, call_with_pole, log10, "The logarithm of x to base 10."),
    {"hypot", 2, 2, 2, TAKES_NUMBERS, call_hypot,
     .signature = "hypot(x: number, y: number) -> number",
     .help = "The distance from the origin to the point x, y."},
    UNARY("sin", 4, call_float, sin, "The sine of x radians."),
    UNARY("cos", 4, call_float, cos, "The cosine of x radians."),
    UNARY("tan", 4, call_float, tan, "The tangent of x radians."),
    UNARY("asin", 2, call_float, asin, "The angle in radians whose sine is x."),
    UNARY("acos", 2, call_float, acos, "The angle in radians whose cosine is x."),
    UNARY("atan", 2, call_float, atan, "The angle in radians whose tangent is x."),
    {"atan2", 2, 2, 3, TAKES_NUMBERS, call_atan2,
     .signature = "atan2(y: number, x: number) -> number",
     .help = "The angle in radians from the x axis to the point x, y."},
    UNARY("sinh", 2, call_float, sinh, "The hyperbolic sine of x."),
    UNARY("cosh", 2, call_float, cosh, "The hyperbolic cosine of x."),
    UNARY("tanh", 2, call_float, tanh, "The hyperbolic tangent of x."),
    UNARY("asinh", 2, call_float, asinh, "The inverse hyperbolic sine of x."),
    UNARY("acosh", 2, call_float, acosh, "The inverse hyperbolic cosine of x."),
    UNARY("atanh", 2, call_with_pole, atanh, "The inverse hyperbolic tangent of x."),
    UNARY("deg", 1, call_float, to_degrees, "x radians in degrees."),
    UNARY("rad", 1, call_float, to_radians, "x degrees in radians."),
};

const BuiltinGroup float_builtins = BUILTIN_GROUP("Floats", rows);
