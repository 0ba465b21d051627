// One step of a path, and what it means when that step finds nothing.
#include "container.h"
#include "number_text.h"

#include <inttypes.h>

static Value look_up(Context *context, Value container, Value key) {
  bool is_paid = key.tag == TAG_STRING
                     ? charge_steps(context, HASHED_KEY_STEPS) &&
                           charge_bytes_visited(context, string_text(context, key).length)
                     : charge_steps(context, FETCH_STEPS);
  if (!is_paid) return FAULT_VALUE;
  value_push(context->L, key);
  Value found = container_get(context, container);
  if (found.tag != TAG_MISSING) return found;
  lua_pop(context->L, 1);
  return charge_steps(context, MISS_STEPS) ? found : FAULT_VALUE;
}

// Makes a whole float an integer, and refuses what is no key.
static bool check_key(Context *context, Value *key) {
  int64_t whole;
  if (key->tag == TAG_FLOAT && float_to_integer(key->real, &whole)) *key = integer_value(whole);
  return is_number(*key) || key->tag == TAG_STRING ||
         fault_set(&context->fault, FAULT_TYPE, "a key must be a string or a number, not %s",
                   describe(context, *key).text);
}

// JSON has only text keys, so `tiers[2]` would quietly miss the key "2".
static bool refuse_number_for_text(Context *context, Value container, Value number) {
  if (!is_table(container)) return true;
  NumberText text = number_text(number, NUMBER_AS_TEXT);
  if (!charge_steps(context, text.steps + ALLOCATION_STEPS)) return false;
  lua_pushstring(context->L, text.bytes);
  int type = lua_rawget(context->L, stack_index(container));
  lua_pop(context->L, 1);
  return type == LUA_TNIL ||
         fault_set(&context->fault, FAULT_TYPE,
                   "the key here is the text \"%s\", not the number %s; write str(%s)", text.bytes,
                   text.bytes, text.bytes);
}

static COLD Value refuse_step(Context *context, Value container, Value key) {
  Fault *fault = &context->fault;
  if (key.tag == TAG_STRING) {
    Text name = string_text(context, key);
    fault_set(fault, FAULT_TYPE, "cannot read the field '%s'", excerpt(name).text);
    fault->name = name;
  } else {
    fault_set(fault, FAULT_TYPE, "cannot read a position");
  }
  fault_append(fault, " of %s", describe(context, container).text);
  if (container.tag == TAG_NULL) fault_append(fault, "; write ?. or ?? where it may be null");
  if (container.tag == TAG_STRING) fault_append(fault, "; use len(s) or slice(s, first, last)");
  return FAULT_VALUE;
}

static COLD Value refuse_field(Context *context, Value container, Text name) {
  Fault *fault = &context->fault;
  Suggestion suggestion = {.typed = name};
  record_suggest(context, container, &suggestion);
  bool in_list = type_of(context, container) == TYPE_LIST;
  fault_set(fault, FAULT_MISSING_FIELD, "%s field '%s'", in_list ? "a list has no" : "there is no",
            excerpt(name).text);
  fault->name = name;
  if (suggestion_append(&suggestion, fault)) return FAULT_VALUE;
  fault_append(fault, in_list ? "; use len(list), list[1] or map(list, x => x.field)"
                              : "; write ?. or ?? where it may be missing");
  return FAULT_VALUE;
}

static Value missing_position(Context *context, Value container, Value key, bool is_optional) {
  if (!refuse_number_for_text(context, container, key)) return FAULT_VALUE;
  if (type_of(context, container) == TYPE_RECORD) {
    if (is_optional) return MISSING_VALUE;
    return FAIL(context, FAULT_INDEX, "this record has no key %s",
                number_text(key, NUMBER_FOR_PEOPLE).bytes);
  }
  if (key.tag == TAG_FLOAT && key.real != floor(key.real)) {
    return FAIL(context, FAULT_INDEX,
                "a position must be a whole number, not %s; use floor or round",
                number_text(key, NUMBER_FOR_PEOPLE).bytes);
  }
  if (as_float(key) == 0) {
    return FAIL(context, FAULT_INDEX,
                "there is no position 0: lists count from 1, and -1 is the last");
  }
  int64_t length;
  if (!container_size(context, container, TYPE_LIST, &length)) return FAULT_VALUE;
  if (key.tag == TAG_INTEGER && key.integer >= -length && key.integer <= length) {
    return key.integer > 0 ? NULL_VALUE : list_get(context, container, length + key.integer + 1);
  }
  if (is_optional) return MISSING_VALUE;
  return FAIL(context, FAULT_INDEX, "there is no position %s in a list of length %" PRId64,
              number_text(key, NUMBER_FOR_PEOPLE).bytes, length);
}

Value index_missed(Context *context, Value container, Value key, bool is_optional) {
  if (container.tag == TAG_OBJECT && !has_metamethod(context, container, "__index")) {
    return FAIL(context, FAULT_TYPE, "this object has no fields: it has no __index");
  }
  if (is_number(key)) return missing_position(context, container, key, is_optional);
  return is_optional ? MISSING_VALUE : refuse_field(context, container, string_text(context, key));
}

Value index_value(Context *context, Value container, Value key, bool is_optional) {
  if (!is_container(container)) return refuse_step(context, container, key);
  if (!check_key(context, &key)) return FAULT_VALUE;
  Value found = look_up(context, container, key);
  return found.tag != TAG_MISSING ? found : index_missed(context, container, key, is_optional);
}

Answer record_has_key(Context *context, Value record, Value key) {
  if (key.tag == TAG_NULL) return ANSWER_NO;
  if (!check_key(context, &key)) return ANSWER_FAULT;
  Value found = look_up(context, record, key);
  if (failed(found)) return ANSWER_FAULT;
  if (found.tag != TAG_MISSING) {
    lua_pop(context->L, 1);
    return ANSWER_YES;
  }
  return !is_number(key) || refuse_number_for_text(context, record, key) ? ANSWER_NO : ANSWER_FAULT;
}
