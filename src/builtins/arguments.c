// Reading a built-in's arguments, and the faults that all built-ins share.
#include "../runtime/arithmetic.h"
#include "../runtime/container.h"
#include "../runtime/number_text.h"
#include "builtin.h"

#define WIDE_CHARACTERS_PER_STEP 2

Value refuse_argument(const Call *call, const char *wanted, Value value) {
  Fault *fault = &call->context->fault;
  fault_set(fault, FAULT_TYPE, "%s needs %s, not %s", call->builtin->name, wanted,
            describe(call->context, value).text);
  if (value.tag == TAG_NULL) {
    fault_append(fault, "; write ?? to give it a default");
  } else if (value.tag == TAG_STRING && strstr(wanted, "number")) {
    fault_append(fault, "; write number(x) to read a number from text");
  } else if (is_number(value) && strcmp(wanted, "a string") == 0) {
    fault_append(fault, "; write str(x) to make text of it");
  } else if (strcmp(call->builtin->name, "contains") == 0 && is_container(value)) {
    fault_append(fault, "; write x in list to search a list");
  } else if (strcmp(call->builtin->name, "find") == 0 && value.tag == TAG_STRING) {
    fault_append(fault, "; write index_of(text, part) to search text");
  }
  return FAULT_VALUE;
}

Value refuse_call(const Call *call, FaultCode code, const char *complaint) {
  Fault *fault = &call->context->fault;
  fault_set(fault, code, "%s(", call->builtin->name);
  for (int i = 0; i < call->count; i++) {
    NumberText number = number_text(call->arguments[i], NUMBER_FOR_PEOPLE);
    fault_append(fault, "%s%s", i ? ", " : "", number.bytes);
  }
  fault_append(fault, ") %s", complaint);
  return FAULT_VALUE;
}

Value float_result(const Call *call, double result) {
  if (LIKELY(is_finite(result))) return float_value(result);
  double worst = 0; // a NaN among the arguments, or else an infinity
  for (int i = 0; i < call->count; i++) worst += fabs(as_float(call->arguments[i])) / 4;
  FaultCode code = float_fault(call->context, result, worst, worst);
  if (!code) return float_value(result);
  return refuse_call(call, code,
                     code == FAULT_DOMAIN ? "has no real value" : "is too large for a number");
}

bool count_characters(const Call *call, Text text, size_t *count) {
  Context *context = call->context;
  if (!charge_bytes_visited(context, text.length)) return false;
  if (!utf8_count(text, count)) {
    return fault_set(&context->fault, FAULT_DOMAIN, "%s needs UTF-8 text, which \"%s\" is not",
                     call->builtin->name, excerpt(text).text);
  }
  return *count == text.length ||
         charge_steps(context, (int64_t)(*count / WIDE_CHARACTERS_PER_STEP));
}

bool characters_argument(const Call *call, int position, Text *text, size_t *count) {
  return text_argument(call, position, text) && count_characters(call, *text, count);
}

// A fraction is a `domain` fault, so that a `type` fault depends on types alone.
static COLD bool refuse_number(const Call *call, const char *wanted, Value value) {
  refuse_argument(call, wanted, value);
  if (is_number(value)) call->context->fault.code = FAULT_DOMAIN;
  return false;
}

bool clipped_integer_argument(const Call *call, int position, int64_t *integer) {
  Value value = call->arguments[position];
  *integer = value.integer;
  if (value.tag == TAG_INTEGER) return true;
  if (value.tag != TAG_FLOAT || value.real != floor(value.real)) {
    return refuse_number(call, "a whole number", value);
  }
  if (!float_to_integer(value.real, integer)) *integer = value.real < 0 ? INT64_MIN : INT64_MAX;
  return true;
}

bool integer_argument(const Call *call, int position, int64_t *integer) {
  Value value = call->arguments[position];
  return clipped_integer_argument(call, position, integer) &&
         (value.tag == TAG_INTEGER || float_to_integer(value.real, integer) ||
          refuse_number(call, "a whole number within 64 bits", value));
}

bool list_argument(const Call *call, int position, bool will_visit_all, int64_t *length) {
  Context *context = call->context;
  Value list = call->arguments[position];
  if (!is_list(context, list)) {
    refuse_argument(call, "a list", list);
    return false;
  }
  if (!container_size(context, list, TYPE_LIST, length)) return false;
  return !will_visit_all || charge_steps(context, *length <= MAX_BUDGET ? *length : MAX_BUDGET + 1);
}
