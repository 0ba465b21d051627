// Rounding. `round` and `fixed` work on decimal digits, as a spreadsheet does: 1.005 is a little
// less than it looks, but to 15 digits it is a half, and so rounds up.
#include "../runtime/arithmetic.h"
#include "../runtime/buffer.h"
#include "../runtime/number_text.h"
#include "builtin.h"

#define MAX_FIXED_PLACES 100
#define GUARD_DIGITS 30 // so many after a cut that printf's own rounding cannot reach it
#define DIGITS_PER_STEP 2
#define PRINTING_STEPS 80

// A magnitude: the integer that `digit` spells, times 10^exponent. No digits is zero.
typedef struct Digits {
  char digit[MAX_FLOAT_DIGITS + 1];
  int count, exponent;
} Digits;

static Value integer_if_it_fits(double whole) {
  int64_t integer;
  return float_to_integer(whole, &integer) ? integer_value(integer) : float_value(whole);
}

static ALWAYS_INLINE Value round_with(const Call *call, double (*to_whole)(double)) {
  Value x = call->arguments[0];
  return x.tag == TAG_INTEGER ? x : integer_if_it_fits(to_whole(x.real));
}

static Value call_floor(const Call *call) { return round_with(call, floor); }
static Value call_ceil(const Call *call) { return round_with(call, ceil); }
static Value call_trunc(const Call *call) { return round_with(call, trunc); }

// Cuts the digits to a multiple of 10^-places, rounding a half up.
static void cut(Digits *digits, int places) {
  int kept = digits->count + digits->exponent + places;
  if (kept >= digits->count) return;
  bool carry = kept >= 0 && digits->digit[kept] >= '5';
  digits->count = kept < 0 ? 0 : kept;
  digits->exponent = -places;
  for (int i = digits->count - 1; carry && i >= 0; i--) {
    carry = digits->digit[i] == '9';
    digits->digit[i] = (char)(carry ? '0' : digits->digit[i] + 1);
  }
  if (carry) {
    digits->digit[digits->count++] = '0';
    digits->digit[0] = '1';
  }
}

static void spell_float(Digits *digits, double magnitude, int count) {
  digits->count = count;
  digits->exponent = float_digits(magnitude, count, digits->digit) + 1 - count;
}

static void spell_integer(Digits *digits, int64_t integer, int exponent) {
  NumberText text = number_text(integer_value(integer), NUMBER_FOR_PEOPLE);
  digits->count = integer ? text.length - (integer < 0) : 0;
  digits->exponent = exponent;
  memcpy(digits->digit, text.bytes + (integer < 0), (size_t)digits->count);
}

// The whole number nearest to magnitude times 10^places, where floats alone can tell it.
static bool round_far_from_half(double magnitude, int places, int64_t *rounded) {
  if (places < -MAX_EXACT_POWER || places > MAX_EXACT_POWER) return false;
  double scaled =
      places < 0 ? magnitude / powers_of_ten[-places] : magnitude * powers_of_ten[places];
  if (!(scaled < 1e13)) return false;
  *rounded = (int64_t)scaled;
  double from_half = scaled - (double)*rounded - 0.5;
  *rounded += from_half >= 0;
  return from_half == 0 || fabs(from_half) > scaled * 2e-14;
}

// The magnitude of a finite `number`, rounded to `places` decimal places.
static bool round_digits(Context *context, Value number, int places, Digits *digits) {
  int64_t rounded;
  if (number.tag == TAG_INTEGER) {
    spell_integer(digits, number.integer, 0);
  } else if (round_far_from_half(fabs(number.real), places, &rounded)) {
    spell_integer(digits, rounded, -places);
  } else {
    spell_float(digits, fabs(number.real), DBL_DIG);
    int kept = DBL_DIG + digits->exponent + places;
    bool is_half = kept >= 0 && kept < DBL_DIG && digits->digit[kept] == '5';
    for (int i = kept + 1; is_half && i < DBL_DIG; i++) is_half = digits->digit[i] == '0';
    if (!is_half && kept >= 0) spell_float(digits, fabs(number.real), kept + GUARD_DIGITS);
    if (!charge_steps(context, PRINTING_STEPS + digits->count / DIGITS_PER_STEP)) return false;
  }
  cut(digits, places);
  return true;
}

static NOINLINE Value round_to_places(const Call *call, Value x, int places) {
  Digits digits;
  if (!round_digits(call->context, x, places, &digits)) return FAULT_VALUE;
  uint64_t magnitude = 0;
  for (int i = 0; i < digits.count; i++)
    magnitude = magnitude * 10 + (uint64_t)(digits.digit[i] - '0');
  if (x.tag == TAG_FLOAT) {
    return float_result(call, copysign(decimal_to_float(magnitude, digits.exponent), x.real));
  }
  int64_t result = x.integer < 0 ? -(int64_t)magnitude : (int64_t)magnitude;
  for (int i = 0; result != 0 && i < digits.exponent; i++) {
    if (!checked_multiply(result, 10, &result)) return integer_overflow(call->context);
  }
  return integer_value(result);
}

static Value call_round(const Call *call) {
  Value x = call->arguments[0];
  int64_t places = 0, rounded;
  if (call->count == 2 && !clipped_integer_argument(call, 1, &places)) return FAULT_VALUE;
  places = places < -400 ? -400 : places > 400 ? 400 : places; // beyond any float's digits
  if (x.tag == TAG_INTEGER) return places >= 0 ? x : round_to_places(call, x, (int)places);
  double magnitude = fabs(x.real);
  if (round_far_from_half(magnitude, (int)places, &rounded)) {
    x.real = copysign(decimal_to_float((uint64_t)rounded, -places), x.real);
  } else if (magnitude > 0 && log10(magnitude) + (double)places < DBL_DECIMAL_DIG) {
    x = round_to_places(call, x, (int)places); // otherwise the cut is past the last digit
  }
  return call->count == 1 && !failed(x) ? integer_if_it_fits(x.real) : x;
}

static Value call_fixed(const Call *call) {
  Context *context = call->context;
  Value x = call->arguments[0];
  int64_t places;
  if (!is_number(x)) return refuse_argument(call, "a number", x);
  if (!clipped_integer_argument(call, 1, &places)) return FAULT_VALUE;
  if (places < -MAX_FIXED_PLACES || places > MAX_FIXED_PLACES) {
    return refuse_call(call, FAULT_DOMAIN, "asks for too many digits; the most is 100");
  }
  if (!is_finite(as_float(x))) return refuse_call(call, FAULT_DOMAIN, "has no digits");
  Digits digits;
  if (!round_digits(context, x, (int)places, &digits)) return FAULT_VALUE;

  char text[MAX_FLOAT_DIGITS], *out = text;
  bool is_zero = digits.count == 0 || digits.digit[0] == '0';
  int whole = is_zero ? 0 : digits.count + digits.exponent; // how many stand before the point
  if (as_float(x) < 0 && !is_zero) *out++ = '-';
  for (int power = whole > 1 ? whole - 1 : 0; power >= 0 || power >= -places; power--) {
    int i = whole - 1 - power;
    if (power == -1) *out++ = '.';
    *out++ = (char)(i >= 0 && i < digits.count ? digits.digit[i] : '0');
  }
  return charge_steps(context, (out - text) / BYTES_PER_STEP)
             ? string_new(context, text_between(text, out))
             : FAULT_VALUE;
}

static const Builtin rows[] = {
    {"floor", 1, 1, 1, TAKES_NUMBERS, call_floor, .kernel = KERNEL_FLOOR,
     .signature = "floor(x: number) -> number",
     .help = "The nearest whole number that is not above x."},
    {"ceil", 1, 1, 1, TAKES_NUMBERS, call_ceil, .kernel = KERNEL_CEIL,
     .signature = "ceil(x: number) -> number",
     .help = "The nearest whole number that is not below x."},
    {"trunc", 1, 1, 1, TAKES_NUMBERS, call_trunc, .kernel = KERNEL_TRUNC,
     .signature = "trunc(x: number) -> number", .help = "x without its fraction."},
    {"round", 1, 2, 3, TAKES_NUMBERS, call_round,
     .signature = "round(x: number, digits?: number) -> number",
     .help =
         "x rounded to a whole number, or to that many decimal places; halves go away from zero."},
};

static const Builtin text_rows[] = {
    {"fixed", 2, 2, 3, TAKES_ANYTHING, call_fixed,
     .signature = "fixed(x: number, digits: number) -> string",
     .help = "x as text with exactly that many decimal places, rounded as round does."},
};

const BuiltinGroup rounding_builtins = BUILTIN_GROUP("Numbers", rows);
const BuiltinGroup rounded_text_builtins = BUILTIN_GROUP("Types", text_rows);
