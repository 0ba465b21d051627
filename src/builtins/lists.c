// Built-ins that make a list from lists, or from numbers.
#include "../runtime/buffer.h"
#include "../runtime/comparison.h"
#include "../runtime/container.h"
#include "../runtime/table.h"
#include "builtin.h"

// Copies `count` elements of `from`, after the first `skipped`, to the positions of `to` that
// begin at `position` and go in steps of `direction`.
static bool copy_elements(Context *context, Value from, int64_t skipped, int64_t count, Value to,
                          int64_t position, int64_t direction) {
  if (failed(to) || !charge_steps(context, count)) return false;
  for (int64_t i = 0; i < count; i++) {
    if (!list_push(context, from, skipped + i + 1)) return false;
    lua_rawseti(context->L, stack_index(to), position + i * direction);
  }
  return true;
}

static Value call_reverse(const Call *call) {
  int64_t length;
  if (!list_argument(call, 0, false, &length)) return FAULT_VALUE;
  Value result = list_new(call->context, (uint64_t)length);
  bool copied = copy_elements(call->context, call->arguments[0], 0, length, result, length, -1);
  return copied ? result : FAULT_VALUE;
}

static Value call_concat(const Call *call) {
  Context *context = call->context;
  int64_t first, second;
  if (call->arguments[0].tag == TAG_STRING) {
    return FAIL(context, FAULT_TYPE, "concat joins two lists; write .. to join text");
  }
  if (!list_argument(call, 0, false, &first) || !list_argument(call, 1, false, &second)) {
    return FAULT_VALUE;
  }
  Value result = list_new(context, (uint64_t)first + (uint64_t)second);
  bool copied = copy_elements(context, call->arguments[0], 0, first, result, 1, 1) &&
                copy_elements(context, call->arguments[1], 0, second, result, first + 1, 1);
  return copied ? result : FAULT_VALUE;
}

// Reads `first` and `last` of a call to `slice`, as how many of `length` to skip and to take.
static bool slice_bounds(const Call *call, int64_t length, int64_t *skipped, int64_t *taken) {
  int64_t first, last = -1;
  if (!clipped_integer_argument(call, 1, &first) ||
      (call->count == 3 && !clipped_integer_argument(call, 2, &last))) {
    return false;
  }
  if (first < 0) first = first + length + 1;
  if (last < 0) last = last + length + 1;
  *skipped = first < 1 ? 0 : first > length ? length : first - 1;
  *taken = last <= *skipped ? 0 : (last < length ? last : length) - *skipped;
  return true;
}

static const char *skip_characters(const char *at, int64_t count) {
  while (count-- > 0) at = utf8_next(at);
  return at;
}

static Value slice_string(const Call *call) {
  Text text;
  size_t count;
  int64_t skipped, taken;
  if (!characters_argument(call, 0, &text, &count) ||
      !slice_bounds(call, (int64_t)count, &skipped, &taken)) {
    return FAULT_VALUE;
  }
  bool is_ascii = count == text.length;
  const char *start = is_ascii ? text.bytes + skipped : skip_characters(text.bytes, skipped);
  const char *end = is_ascii ? start + taken : skip_characters(start, taken);
  return string_new(call->context, text_between(start, end));
}

static Value call_slice(const Call *call) {
  Value list = call->arguments[0];
  if (list.tag == TAG_STRING) return slice_string(call);
  int64_t length, skipped, taken;
  if (!list_argument(call, 0, false, &length) || !slice_bounds(call, length, &skipped, &taken)) {
    return FAULT_VALUE;
  }
  Value result = list_new(call->context, (uint64_t)taken);
  return copy_elements(call->context, list, skipped, taken, result, 1, 1) ? result : FAULT_VALUE;
}

static Value call_flatten(const Call *call) {
  Context *context = call->context;
  int64_t length, count = 0;
  Value result = list_argument(call, 0, true, &length) ? list_new(context, 0) : FAULT_VALUE;
  for (int64_t position = 1; position <= length && !failed(result); position++) {
    Value element = list_get(context, call->arguments[0], position);
    if (failed(element) || !charge_steps(context, is_container(element) ? 3 : 0))
      return FAULT_VALUE;
    if (!is_list(context, element)) {
      if (!charge_growth(context, 1)) return FAULT_VALUE;
      lua_rawseti(context->L, stack_index(result), ++count);
      continue;
    }
    int64_t inner;
    if (!container_size(context, element, TYPE_LIST, &inner) || !charge_growth(context, inner) ||
        !copy_elements(context, element, 0, inner, result, count + 1, 1)) {
      return FAULT_VALUE;
    }
    count += inner;
    lua_pop(context->L, 1);
  }
  return result;
}

static Value call_range(const Call *call) {
  Context *context = call->context;
  int64_t first, last, step = 1;
  if (!integer_argument(call, 0, &first) || !integer_argument(call, 1, &last) ||
      (call->count == 3 && !integer_argument(call, 2, &step))) {
    return FAULT_VALUE;
  }
  if (step == 0) return refuse_call(call, FAULT_DOMAIN, "would never end; the step cannot be 0");
  if (step > 0 ? first > last : first < last) return list_new(context, 0);
  // Unsigned, since the distance may not fit an integer.
  uint64_t distance =
      step > 0 ? (uint64_t)last - (uint64_t)first : (uint64_t)first - (uint64_t)last;
  uint64_t strides = distance / (step > 0 ? (uint64_t)step : 0 - (uint64_t)step);
  Value result = list_new(context, strides + (strides < UINT64_MAX));
  if (failed(result) || !charge_steps(context, (int64_t)strides + 1)) return FAULT_VALUE;
  for (uint64_t i = 0; i <= strides; i++) {
    lua_pushinteger(context->L, (int64_t)((uint64_t)first + i * (uint64_t)step));
    lua_rawseti(context->L, stack_index(result), (int64_t)i + 1);
  }
  return result;
}

// A slot of the hash table of elements kept so far.
typedef struct Seen {
  uint32_t hash, position; // in the result; 0 for an empty slot
} Seen;

#define LOOKUP_STEPS 3

static Value call_unique(const Call *call) {
  Context *context = call->context;
  lua_State *L = context->L;
  int64_t length;
  Value result = list_argument(call, 0, true, &length) ? list_new(context, 0) : FAULT_VALUE;
  if (failed(result) || !charge_allocation(context, 0, (uint64_t)length, 4 * sizeof(Seen))) {
    return FAULT_VALUE;
  }
  size_t capacity = 1;
  while (capacity < (size_t)length * 2) capacity *= 2;
  // Lua's own tables collide on ordinary runs of floats. This one's seed is its address.
  Seen *table = memset(lua_newuserdata(L, capacity * sizeof(Seen)), 0, capacity * sizeof(Seen));
  int top = lua_gettop(L);
  uint32_t count = 0;
  for (int64_t position = 1; position <= length; position++) {
    Value element = list_get(context, call->arguments[0], position);
    uint64_t hash;
    if (failed(element) || !value_hash(context, element, (uintptr_t)table, &hash))
      return FAULT_VALUE;
    Seen *slot, fresh = {(uint32_t)(hash >> 32), count + 1};
    Answer repeated = ANSWER_NO;
    for (; repeated == ANSWER_NO && (slot = &table[hash & (capacity - 1)])->position; hash++) {
      if (slot->hash != fresh.hash) continue;
      repeated = values_equal(context, element, list_get(context, result, slot->position));
      if (repeated == ANSWER_FAULT || !charge_steps(context, 1)) return FAULT_VALUE;
      lua_pop(L, 1);
    }
    if (!charge_steps(context, LOOKUP_STEPS)) return FAULT_VALUE;
    if (repeated == ANSWER_NO) {
      if (!charge_growth(context, 1)) return FAULT_VALUE;
      *slot = fresh;
      lua_rawseti(L, stack_index(result), ++count);
    }
    lua_settop(L, top);
  }
  return result;
}

static const Builtin rows[] = {
    {"reverse", 1, 1, 3, .call = call_reverse, .signature = "reverse(l: [T]) -> [T]",
     .help = "The elements from last to first."},
    {"unique", 1, 1, 6, .call = call_unique, .signature = "unique(l: [T]) -> [T]",
     .help = "The elements in order, without those that equal an earlier one."},
    {"flatten", 1, 1, 3, .call = call_flatten, .signature = "flatten(l: [[T]|T]) -> [T]",
     .help = "The list with each list in it replaced by its elements, one level deep."},
    {"concat", 2, 2, 6, .call = call_concat, .signature = "concat(a: [T], b: [U]) -> [T|U]",
     .help = "The elements of a, then those of b."},
    {"slice", 2, 3, 3, .call = call_slice,
     .signature = "slice(s: string, first: number, last?: number) -> string; "
                  "slice(l: [T], first: number, last?: number) -> [T]",
     .help = "The characters or elements from first to last, both included; -1 is the last one."},
    {"range", 2, 3, 2, .call = call_range,
     .signature = "range(first: number, last: number, step?: number) -> [number]",
     .help = "The integers from first to last, both included, in steps of 1 or of step."},
};

const BuiltinGroup list_builtins = BUILTIN_GROUP("Lists", rows);
