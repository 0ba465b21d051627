// The meaning of `..`.
#include "number_text.h"
#include "printing.h"
#include "type.h"

bool buffer_add_joinable(Context *context, Buffer *buffer, Value value) {
  if (value.tag == TAG_STRING) return buffer_add(context, buffer, string_text(context, value));
  if (value.tag == TAG_BOOLEAN) {
    return buffer_add(context, buffer, text_of(value.integer ? "true" : "false"));
  }
  NumberText text = number_text(value, NUMBER_AS_TEXT);
  return charge_steps(context, text.steps) &&
         buffer_add(context, buffer, (Text){text.bytes, text.length});
}

static COLD bool refuse_concat(Context *context, Value left, Value right) {
  Fault *fault = &context->fault;
  if (is_number(left) && is_number(right)) {
    bool are_integers = left.tag == TAG_INTEGER && right.tag == TAG_INTEGER;
    return fault_set(
        fault, FAULT_TYPE,
        "'..' joins text, not two numbers; write range(%s, %s) for the whole numbers from one "
        "to the other, or str(x) to make text of one",
        are_integers ? number_text(left, NUMBER_FOR_PEOPLE).bytes : "first",
        are_integers ? number_text(right, NUMBER_FOR_PEOPLE).bytes : "last");
  }
  Value wrong = is_joinable(left) && !is_joinable(right) ? right : left;
  return fault_set(fault, FAULT_TYPE, "'..' joins text, not %s; write %s",
                   describe(context, wrong).text,
                   wrong.tag == TAG_NULL     ? "(x ?? \"\") to give it a default"
                   : is_list(context, wrong) ? "concat(a, b) or join(list, separator)"
                                             : "str(x) to make text of it");
}

bool check_concat(Context *context, Value left, Value right) {
  bool has_string = left.tag == TAG_STRING || right.tag == TAG_STRING;
  return (has_string && is_joinable(left) && is_joinable(right)) ||
         refuse_concat(context, left, right);
}

Value concat(Context *context, const Value *pieces, int count) {
  Buffer buffer;
  buffer_open(context, &buffer);
  for (int i = 0; i < count; i++) {
    if (!buffer_add_joinable(context, &buffer, pieces[i])) return FAULT_VALUE;
  }
  return value_settle(context->L, buffer.anchor - 1, buffer_string(context, &buffer));
}
