#include "numeral.h"

#include "unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The middle between two floats has at most 768 digits. Later ones only say "a little more".
#define DECIDING_DIGITS 780
#define EXPONENT_ROOM 24
#define INTEGER_CEILING (UINT64_C(1) << 63)

const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

// `digits` has EXPONENT_ROOM after its `count`.
static double spelled_decimal_to_float(char *digits, size_t count, int64_t exponent) {
  // Without a decimal point, the text means the same to strtod in every locale.
  (void)snprintf(digits + count, EXPONENT_ROOM, "e%" PRId64, exponent);
  return count ? strtod(digits, NULL) : 0;
}

static NOINLINE double inexact_decimal_to_float(uint64_t digits, int64_t exponent) {
  char spelled[2 * EXPONENT_ROOM];
  int count = snprintf(spelled, sizeof spelled, "%" PRIu64, digits);
  return spelled_decimal_to_float(spelled, (size_t)count, exponent);
}

double decimal_to_float(uint64_t digits, int64_t exponent) {
  if (digits > MAX_EXACT_INTEGER || exponent < -MAX_EXACT_POWER || exponent > MAX_EXACT_POWER) {
    return inexact_decimal_to_float(digits, exponent);
  }
  // Both operands are exact, so the one rounding gives the nearest float.
  double exact = (double)(int64_t)digits;
  return exponent < 0 ? exact / powers_of_ten[-exponent] : exact * powers_of_ten[exponent];
}

// Reads digits, with single underscores between them, into `*value`, which sticks at UINT64_MAX
// once it is too large. Adds their count to `*count`.
static ALWAYS_INLINE const char *read_digits(const char *at, int base, uint64_t *value,
                                             int64_t *count) {
  for (int digit; (digit = base == 10 ? (unsigned char)(*at - '0') : digit_value(*at)) < base;) {
    bool fits = *value <= INTEGER_CEILING / (unsigned)base;
    *value = fits ? *value * (unsigned)base + (unsigned)digit : UINT64_MAX;
    ++*count;
    at++;
    if (UNLIKELY(*at == '_') && digit_value(at[1]) < base) at++;
  }
  return at;
}

// The digits in `mantissa`, taken as one integer, times 10^exponent.
static NOINLINE double long_decimal_to_float(Text mantissa, int64_t exponent) {
  char digits[DECIDING_DIGITS + 1 + EXPONENT_ROOM];
  size_t count = 0;
  for (size_t i = 0; i < mantissa.length; i++) {
    char digit = mantissa.bytes[i];
    if (!is_digit(digit) || (digit == '0' && count == 0)) continue;
    if (count <= DECIDING_DIGITS) {
      digits[count++] = digit;
      continue;
    }
    exponent++;
    if (digit != '0') digits[DECIDING_DIGITS] = '1';
  }
  return spelled_decimal_to_float(digits, count, exponent);
}

// A point before a name or another point belongs to `5.abs()` or `1..n`.
static bool has_decimal_point(const char *at, const char *end) {
  if (*at != '.') return false;
  const char *next = at + 1;
  if (is_digit(*next) || next >= end) return true;
  return *next != '.' && *next != '`' && !unicode_starts_name(utf8_decode(&next, end));
}

static const char *read_exponent(const char *at, int64_t *exponent) {
  const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
  if (!is_digit(*digits)) return at;
  uint64_t size = 0;
  int64_t count = 0;
  const char *end = read_digits(digits, 10, &size, &count);
  if (size > UINT32_MAX) size = UINT32_MAX;
  *exponent += at[1] == '-' ? -(int64_t)size : (int64_t)size;
  return end;
}

static void read_decimal(Text text, Numeral *numeral) {
  uint64_t digits = 0;
  int64_t whole_count = 0, fraction_count = 0;
  const char *whole_end = read_digits(text.bytes, 10, &digits, &whole_count);
  const char *at = whole_end;
  if (has_decimal_point(at, text.bytes + text.length)) {
    at = read_digits(at + 1, 10, &digits, &fraction_count);
  }
  Text mantissa = text_between(text.bytes, at);
  int64_t exponent = -fraction_count;
  if (*at == 'e' || *at == 'E') at = read_exponent(at, &exponent);

  *numeral = (Numeral){.end = at, .base = 10, .is_float = at != whole_end, .integer = digits};
  if (UNLIKELY(whole_count + fraction_count == 0)) numeral->flaw = NUMERAL_NO_DIGITS;
  if (!numeral->is_float && digits <= INTEGER_CEILING) return;
  numeral->real = digits == UINT64_MAX ? long_decimal_to_float(mantissa, exponent)
                                       : decimal_to_float(digits, exponent);
  if (!numeral->is_float || isinf(numeral->real)) numeral->flaw = NUMERAL_TOO_LARGE;
}

void numeral_read(Text text, Numeral *numeral) {
  char prefix = (char)(text.bytes[0] == '0' ? ascii_lower(text.bytes[1]) : 0);
  int base = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
  if (base == 10) {
    read_decimal(text, numeral);
    return;
  }
  int64_t count = 0;
  *numeral = (Numeral){.base = base, .real = HUGE_VAL};
  numeral->end = read_digits(text.bytes + 2, base, &numeral->integer, &count);
  if (count == 0) numeral->flaw = NUMERAL_NO_DIGITS;
  if (numeral->integer > INTEGER_CEILING) numeral->flaw = NUMERAL_TOO_LARGE;
}
