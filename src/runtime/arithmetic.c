#include "arithmetic.h"

#include "number_text.h"
#include "type.h"

#define QUOTIENT_BITS_PER_STEP 4

FaultCode float_fault(const Context *context, double result, double a, double b) {
  if (context->settings->ieee) return FAULT_NONE;
  if (isnan(result)) return isnan(a) || isnan(b) ? FAULT_NONE : FAULT_DOMAIN;
  return isinf(result) && is_finite(a) && is_finite(b) ? FAULT_OVERFLOW : FAULT_NONE;
}

Value integer_overflow(Context *context) {
  return FAIL(context, FAULT_OVERFLOW,
              "the result is too large for an integer; write a number with .0, or use float(x), to "
              "calculate in floats");
}

static COLD Value refuse_operand(Context *context, const char *op, Value operand, bool joins) {
  fault_set(&context->fault, FAULT_TYPE, "'%s' needs numbers, not %s", op,
            describe(context, operand).text);
  const char *advice = NULL;
  if (operand.tag == TAG_STRING) {
    advice = joins ? "write .. to join text, or number(x) to read a number from it"
                   : "write number(x) to read a number from text";
  } else if (operand.tag == TAG_NULL) {
    advice = "write (x ?? 0) to give it a default";
  } else if (operand.tag == TAG_BOOLEAN) {
    advice = "write if(x, 1, 0) to count a condition";
  } else if (is_list(context, operand)) {
    advice = "use sum(list), map(list, f) or concat(a, b)";
  }
  if (advice) fault_append(&context->fault, "; %s", advice);
  return FAULT_VALUE;
}

static COLD Value refuse_result(Context *context, FaultCode code, TokenKind op, Value a, Value b) {
  if (code == FAULT_DIVISION_BY_ZERO) {
    return FAIL(context, code, "division by zero%s",
                op == TOKEN_POWER ? ": zero to a negative power" : "");
  }
  bool bracketed = op == TOKEN_POWER && as_float(a) < 0;
  return FAIL(context, code, "%s%s%s %s %s %s", bracketed ? "(" : "",
              number_text(a, NUMBER_FOR_PEOPLE).bytes, bracketed ? ")" : "",
              token_info[op].spelling, number_text(b, NUMBER_FOR_PEOPLE).bytes,
              code == FAULT_DOMAIN ? "has no real value" : "is too large for a number");
}

Value arithmetic(Context *context, TokenKind op, Value a, Value b) {
  Register result;
  if (ordinary_arithmetic(op, unpack(a), unpack(b), &result)) return pack(result);
  if (!is_number(a) || !is_number(b)) {
    return refuse_operand(context, token_info[op].spelling, is_number(a) ? b : a, op == TOKEN_PLUS);
  }
  double x = as_float(a), y = as_float(b);
  bool by_zero = op == TOKEN_POWER ? x == 0 && y < 0 : op >= TOKEN_DIVIDE && y == 0;
  bool in_integers = a.tag == TAG_INTEGER && b.tag == TAG_INTEGER && keeps_integers(op);
  if (by_zero && (in_integers || !context->settings->ieee)) {
    return refuse_result(context, FAULT_DIVISION_BY_ZERO, op, a, b);
  }
  if (in_integers) return integer_overflow(context);
  if (op == TOKEN_MODULO && is_slow_modulo(x, y) && is_finite(x) && y != 0 &&
      !charge_steps(context, (ilogb(x) - ilogb(y)) / QUOTIENT_BITS_PER_STEP)) {
    return FAULT_VALUE;
  }
  double real = float_arithmetic(op, x, y);
  FaultCode code = float_fault(context, real, x, y);
  return code ? refuse_result(context, code, op, a, b) : float_value(real);
}

Value negate(Context *context, Value value) {
  if (value.tag == TAG_FLOAT) return float_value(-value.real);
  if (value.tag != TAG_INTEGER) return refuse_operand(context, "-", value, false);
  return value.integer == INT64_MIN ? integer_overflow(context) : integer_value(-value.integer);
}
