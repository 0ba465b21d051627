// Numerals: the text of numbers. The lexer and the built-in `number` both read them here.
#ifndef EXPR_NUMERAL_H
#define EXPR_NUMERAL_H

#include "text.h"

#include <float.h>

typedef enum NumeralFlaw {
  NUMERAL_FINE,
  NUMERAL_NO_DIGITS, // `0x`
  NUMERAL_TOO_LARGE, // for its type; `real` then holds a decimal numeral's nearest float
} NumeralFlaw;

typedef struct Numeral {
  const char *end; // the first byte that is not part of it
  NumeralFlaw flaw;
  int base;
  bool is_float;
  uint64_t integer; // up to 2^63, which is an integer only once it is negated
  double real;
} Numeral;

// Reads the longest unsigned numeral at the front of `text`, which must be followed, at the
// latest at its end, by a byte that is no part of a numeral.
INTERNAL void numeral_read(Text text, Numeral *numeral);

// The value of a digit in bases up to 16, or 16 for any other byte.
static inline int digit_value(char c) {
  char letter = ascii_lower(c);
  return is_digit(c) ? c - '0' : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : 16;
}

// A float holds every integer up to this one, and every power of ten up to this one, exactly.
#define MAX_EXACT_INTEGER (INT64_C(1) << 53)
#define MAX_EXACT_POWER 22
INTERNAL const double powers_of_ten[MAX_EXACT_POWER + 1];

// The float nearest to `digits` times 10^exponent.
INTERNAL double decimal_to_float(uint64_t digits, int64_t exponent);

// Reads the digits at `at`, and a point and digits if they follow. Returns their end, or NULL where
// there are too many for a float to hold them all. Sets `*integer` or `*real`.
static ALWAYS_INLINE const char *numeral_read_short(const char *at, bool *is_float,
                                                    int64_t *integer, double *real) {
  const char *start = at;
  uint64_t digits = 0;
  while (is_digit(*at)) digits = digits * 10 + (uint64_t)(*at++ - '0');
  const char *point = at;
  if (*at == '.' && is_digit(at[1])) {
    while (is_digit(*++at)) digits = digits * 10 + (uint64_t)(*at - '0');
  }
  if (at - start > DBL_DIG) return NULL;
  *is_float = at != point;
  *integer = (int64_t)digits;
  if (at != point) *real = (double)(int64_t)digits / powers_of_ten[at - point - 1];
  return at;
}

#endif
