// The meaning of + - * / // % ^ and of negation. The machine, constant folding and the built-ins
// all compute through these, which is why they agree to the bit.
#ifndef EXPR_ARITHMETIC_H
#define EXPR_ARITHMETIC_H

#include "../syntax/token.h"
#include "value.h"

#include <float.h>

// The operators that C spells as we do, for scalars and vectors alike.
#define PLAIN_ARITHMETIC(X) X(PLUS, +) X(MINUS, -) X(MULTIPLY, *) X(DIVIDE, /)

static inline bool is_finite(double real) { return fabs(real) <= DBL_MAX; }

// The remainder takes the sign of the divisor.
static inline double float_modulo(double a, double b) {
  double rest = fmod(a, b);
  return (rest > 0 ? b < 0 : rest < 0 && b > 0) ? rest + b : rest;
}

// `fmod` takes time in proportion to the bits of the quotient.
static inline bool is_slow_modulo(double a, double b) { return fabs(a) > fabs(b) * 0x1p24; }

static ALWAYS_INLINE double float_arithmetic(TokenKind op, double a, double b) {
  switch (op) {
#define X(id, symbol) \
  case TOKEN_##id: return a symbol b;
    PLAIN_ARITHMETIC(X)
#undef X
  case TOKEN_FLOOR_DIVIDE: return floor(a / b);
  case TOKEN_MODULO: return float_modulo(a, b);
  default: return b == 2 ? a * a : pow(a, b);
  }
}

static inline bool keeps_integers(TokenKind op) { return op != TOKEN_DIVIDE && op != TOKEN_POWER; }

// For an operator that keeps integers. Returns false for a zero divisor or an overflow.
static ALWAYS_INLINE bool integer_arithmetic(TokenKind op, int64_t a, int64_t b, int64_t *result) {
  if (op == TOKEN_PLUS) return checked_add(a, b, result);
  if (op == TOKEN_MINUS) return checked_subtract(a, b, result);
  if (op == TOKEN_MULTIPLY) return checked_multiply(a, b, result);
  if (b == 0) return false;
  if (b == -1) return checked_multiply(op == TOKEN_MODULO ? 0 : a, b, result); // C would trap
  int64_t rest = a % b;
  bool rounded_up = rest != 0 && (rest < 0) != (b < 0);
  *result = op == TOKEN_MODULO ? rest + (rounded_up ? b : 0) : a / b - rounded_up;
  return true;
}

// Gives the ordinary results: finite, quick to find, and the same under every option.
// Returns false for the rest, which `arithmetic` gives.
static ALWAYS_INLINE bool ordinary_arithmetic(TokenKind op, Register a, Register b,
                                              Register *result) {
  if (UNLIKELY((a.tag | b.tag) != TAG_FLOAT)) {
    if ((a.tag | b.tag) != TAG_INTEGER) return false;
    if (a.tag == b.tag && keeps_integers(op)) {
      *result = (Register){.tag = TAG_INTEGER};
      return integer_arithmetic(op, a.integer, b.integer, &result->integer);
    }
    if (a.tag == TAG_INTEGER) a.real = (double)a.integer;
    if (b.tag == TAG_INTEGER) b.real = (double)b.integer;
  }
  if (op == TOKEN_MODULO && is_slow_modulo(a.real, b.real)) return false;
  *result = (Register){.tag = TAG_FLOAT, .real = float_arithmetic(op, a.real, b.real)};
  return is_finite(result->real);
}

INTERNAL Value arithmetic(Context *context, TokenKind op, Value a, Value b);
INTERNAL Value negate(Context *context, Value value);

// What is wrong with the infinity or NaN that finite or other operands gave; FAULT_NONE where it
// only flows through, or `ieee` allows it. For one operand, pass it twice.
INTERNAL FaultCode float_fault(const Context *context, double result, double a, double b);
// Sets the `overflow` fault of an integer result.
COLD INTERNAL Value integer_overflow(Context *context);

#endif
