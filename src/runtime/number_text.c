#include "number_text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#define INTEGER_DIGITS 19 // as many as 64 bits always hold
#define FLOAT_STEPS 4
#define SLOW_FLOAT_STEPS 80

// `digits` times 10^exponent.
typedef struct Decimal {
  uint64_t digits;
  int exponent;
} Decimal;

int float_digits(double real, int count, char *digits) {
  char printed[MAX_FLOAT_DIGITS + 32];
  (void)snprintf(printed, sizeof printed, "%.*e", count - 1, real);
  const char *exponent = strrchr(printed, 'e');
  for (const char *at = printed; at < exponent; at++) {
    if (is_digit(*at)) *digits++ = *at; // what the locale writes for a point is left out
  }
  return (int)strtol(exponent + 1, NULL, 10);
}

// Prices and measurements have few digits, which scaling by a power of ten finds.
static bool find_short_decimal(double real, Decimal *decimal) {
  for (int places = 0; places <= MAX_EXACT_POWER; places++) {
    double scaled = real * powers_of_ten[places];
    if (scaled >= powers_of_ten[DBL_DIG]) break;
    *decimal = (Decimal){(uint64_t)(int64_t)(scaled + 0.5), -places};
    if ((double)(int64_t)decimal->digits / powers_of_ten[places] == real) return true;
  }
  return false;
}

// For a float of ordinary size that has no short decimal, and so needs 16 or 17 digits. Scaled to
// 17 digits it is exactly `high + low`, where `high` is whole. No float here is a power of two, and
// no decimal lies just halfway between two of them.
static bool find_long_decimal(double real, Decimal *decimal) {
  if (real < 1e-6 || real >= powers_of_ten[DBL_DIG]) return false;
  int places = 0;
  while (places < MAX_EXACT_POWER && real * powers_of_ten[places] < 1e16) places++;
  double scale = powers_of_ten[places], high = real * scale, low = fma(real, scale, -high);
  double reach = (nextafter(real, HUGE_VAL) - real) / 2 * scale; // what is nearer reads back
  int64_t nearest = (int64_t)high + (int64_t)rint(low); // `high` is even, so a tie goes to even
  double rest = low - rint(low);
  int64_t last = nearest % 10;
  bool up = last > 5 || (last == 5 && (rest > 0 || (rest == 0 && nearest / 10 % 2 == 1)));
  int64_t to_tens = up ? 10 - last : -last;
  if (fabs((double)to_tens - rest) < reach) nearest += to_tens;
  *decimal = (Decimal){(uint64_t)nearest, -places};
  return true;
}

// Tries ever more digits until a neighbour of `real` reads back. Seventeen always do.
static Decimal search_shortest_decimal(double real) {
  char spelled[INTEGER_DIGITS] = {0};
  int power = float_digits(real, INTEGER_DIGITS, spelled);
  uint64_t all = 0;
  for (int i = 0; i < INTEGER_DIGITS; i++) all = all * 10 + (uint64_t)(spelled[i] - '0');
  // A subnormal float has fewer bits, so fewer digits may tell it from the next.
  int count = real >= DBL_MIN ? DBL_DIG : power + 323 > 1 ? power + 323 : 1;
  for (count = count < DBL_DIG ? count : DBL_DIG;; count++) {
    uint64_t unit = (uint64_t)powers_of_ten[INTEGER_DIGITS - count], below = all / unit;
    uint64_t rest = all % unit;
    bool up = rest > unit / 2;
    if (rest == unit / 2) { // which may be so only because `all` is rounded
      float_digits(real, count, spelled);
      up = (uint64_t)(spelled[count - 1] - '0') != below % 10;
    }
    Decimal nearer = {below + up, power + 1 - count}, further = {below + !up, nearer.exponent};
    if (count == DBL_DECIMAL_DIG || decimal_to_float(nearer.digits, nearer.exponent) == real) {
      return nearer;
    }
    // Above a power of two floats lie twice as far apart, so the further neighbour may serve.
    if (!up && decimal_to_float(further.digits, further.exponent) == real) return further;
  }
}

static void put(NumberText *text, const char *bytes, size_t count) {
  memcpy(text->bytes + text->length, bytes, count);
  text->length = (uint8_t)(text->length + count);
}

static void put_string(NumberText *text, const char *string) { put(text, string, strlen(string)); }

static void put_unsigned(NumberText *text, uint64_t number) {
  char digits[INTEGER_DIGITS + 1], *end = digits + sizeof digits, *start = end;
  do {
    *--start = (char)('0' + number % 10);
    number /= 10;
  } while (number);
  put(text, start, (size_t)(end - start));
}

static void put_integer(NumberText *text, int64_t number) {
  if (number < 0) put_string(text, "-");
  put_unsigned(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

static void put_decimal(NumberText *text, Decimal decimal, NumberStyle style) {
  static const char zeros[] = "000000000000000000000";
  for (; decimal.digits && decimal.digits % 10 == 0; decimal.exponent++) decimal.digits /= 10;
  NumberText digits = {.length = 0};
  put_unsigned(&digits, decimal.digits);
  int point = digits.length + decimal.exponent; // how many digits stand before the point
  bool scientific = point <= -6 || point > 21;
  size_t whole = scientific ? 1 : point < 0 ? 0 : (size_t)point;
  if (whole >= digits.length) {
    put(text, digits.bytes, digits.length);
    put(text, zeros, whole - digits.length);
    if (style == NUMBER_AS_SOURCE && !scientific) put_string(text, ".0");
  } else {
    put(text, whole ? digits.bytes : zeros, whole ? whole : 1);
    put_string(text, ".");
    if (!whole) put(text, zeros, (size_t)-point);
    put(text, digits.bytes + whole, digits.length - whole);
  }
  if (scientific) {
    put_string(text, "e");
    put_integer(text, point - 1);
  }
}

NumberText number_text(Value number, NumberStyle style) {
  NumberText text = {.steps = 1};
  if (number.tag == TAG_INTEGER) {
    bool has_literal = number.integer != INT64_MIN || style != NUMBER_AS_SOURCE;
    if (has_literal) put_integer(&text, number.integer);
    if (!has_literal) put_string(&text, "(-9223372036854775807 - 1)");
  } else if (!isfinite(number.real) && style == NUMBER_FOR_PEOPLE) {
    put_string(&text, isnan(number.real) ? "NaN" : number.real > 0 ? "infinity" : "-infinity");
  } else if (!isfinite(number.real)) {
    put_string(&text, isnan(number.real) ? "(0 / 0)" : number.real > 0 ? "(1 / 0)" : "(-1 / 0)");
  } else {
    Decimal decimal;
    double magnitude = fabs(number.real);
    bool is_quick =
        find_short_decimal(magnitude, &decimal) || find_long_decimal(magnitude, &decimal);
    if (!is_quick) decimal = search_shortest_decimal(magnitude);
    text.steps = is_quick ? FLOAT_STEPS : SLOW_FLOAT_STEPS;
    // Only source needs the sign of a zero; a rounded -0.001 reads better as 0.
    if (style == NUMBER_AS_SOURCE ? signbit(number.real) : number.real < 0) put_string(&text, "-");
    put_decimal(&text, decimal, style);
  }
  return text;
}
