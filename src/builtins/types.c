// Built-ins that name a value's type, or convert it to another.
#include "../runtime/printing.h"
#include "../syntax/lexer.h"
#include "../syntax/unicode.h"
#include "builtin.h"

#define FLOAT_READING_STEPS 12

static Value call_type(const Call *call) {
  return string_new(call->context, text_of(type_name(type_of(call->context, call->arguments[0]))));
}

static Value call_str(const Call *call) {
  Value value = call->arguments[0];
  if (value.tag == TAG_STRING) return value;
  return is_joinable(value) ? concat(call->context, &value, 1) : inspect(call->context, value);
}

// A signed literal with spaces around it. `as_float` also takes an integer that is too large.
static Value read_number(const Call *call, Text text, bool as_float) {
  Context *context = call->context;
  Text trimmed = unicode_trim(text);
  const char *at = trimmed.bytes, *end = at + trimmed.length;
  size_t minus = lexer_minus_length(at, end);
  at += minus ? minus : at < end && *at == '+';
  Numeral numeral = {.flaw = NUMERAL_NO_DIGITS};
  if (at < end) numeral_read(text_between(at, end), &numeral);
  int64_t steps = (int64_t)text.length / 2 + (numeral.is_float ? FLOAT_READING_STEPS : 0);
  if (!charge_steps(context, steps)) return FAULT_VALUE;

  if (numeral.flaw == NUMERAL_NO_DIGITS || numeral.end != end) {
    return FAIL(context, FAULT_DOMAIN, "\"%s\" is not a number; write one like \"12\" or \"-1.5\"",
                excerpt(text).text);
  }
  if (!numeral.flaw && !numeral.is_float) {
    if (minus) return integer_value((int64_t)(0 - numeral.integer));
    if (numeral.integer <= INT64_MAX) return integer_value((int64_t)numeral.integer);
    numeral.real = (double)numeral.integer;
  }
  if ((numeral.is_float || as_float) && isfinite(numeral.real)) {
    return float_value(minus ? -numeral.real : numeral.real);
  }
  return FAIL(context, FAULT_DOMAIN, "\"%s\" is too large for %s", excerpt(text).text,
              numeral.is_float || as_float ? "a number" : "an integer; use float(x)");
}

static Value to_number(const Call *call, bool as_float) {
  Value value = call->arguments[0];
  if (is_number(value)) return value;
  if (value.tag != TAG_STRING) return refuse_argument(call, "a number or a string", value);
  return read_number(call, string_text(call->context, value), as_float);
}

static Value call_number(const Call *call) { return to_number(call, false); }

static Value call_float(const Call *call) {
  Value number = to_number(call, true);
  return failed(number) ? number : float_value(as_float(number));
}

static Value call_int(const Call *call) {
  Value number = to_number(call, false);
  if (number.tag != TAG_FLOAT) return number;
  int64_t integer;
  if (float_to_integer(trunc(number.real), &integer)) return integer_value(integer);
  Call shown = {call->context, call->builtin, &number, 1};
  return isnan(number.real) ? refuse_call(&shown, FAULT_DOMAIN, "has no value")
                            : refuse_call(&shown, FAULT_OVERFLOW, "is too large for an integer");
}

static const Builtin rows[] = {
    {"type", 1, 1, 3, .call = call_type, .signature = "type(x: any) -> string",
     .help = "The name of x's type: number, string, boolean, null, list, record or function."},
    {"str", 1, 1, 2, .call = call_str, .signature = "str(x: any) -> string",
     .help = "x as text; a float in the shortest form that reads back."},
    {"int", 1, 1, 2, TAKES_NUMBERS_OR_MORE, call_int,
     .signature = "int(x: number|string) -> number",
     .help = "A number, or text that spells one, as an integer without its fraction."},
    {"float", 1, 1, 2, TAKES_NUMBERS_OR_MORE, call_float,
     .signature = "float(x: number|string) -> number",
     .help = "A number, or text that spells one, as a float."},
    {"number", 1, 1, 2, TAKES_NUMBERS_OR_MORE, call_number,
     .signature = "number(x: number|string) -> number",
     .help =
         "The number that the text spells, with any spaces around it; a number stays as it is."},
};

const BuiltinGroup type_builtins = BUILTIN_GROUP("Types", rows);
