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

// Moves `*edge` over `count` characters of `text`, backward for a negative count, or to its end.
// No character is shorter than a byte, so each round takes as many bytes as are still wanted.
static bool pass_characters(const Call *call, Text text, int64_t count, const char **edge) {
  const char *end = text.bytes + text.length;
  bool forward = count > 0;
  for (uint64_t left = forward ? (uint64_t)count : 0 - (uint64_t)count; left > 0;) {
    size_t room = (size_t)(forward ? end - *edge : *edge - text.bytes), passed;
    if (room == 0) break;
    const char *from = *edge;
    *edge += (forward ? 1 : -1) * (ptrdiff_t)(left < room ? left : room);
    while (*edge > text.bytes && utf8_continues(**edge)) *edge += forward ? 1 : -1;
    Text part = forward ? text_between(from, *edge) : text_between(*edge, from);
    if (!count_characters(call, part, &passed)) return false;
    left -= passed;
  }
  return true;
}

// Counts from the end that each position names, so the length of the text does not matter.
static Value slice_string(const Call *call, int64_t first, int64_t last) {
  Text text = string_text(call->context, call->arguments[0]);
  const char *start = text.bytes + (first < 0 ? text.length : 0);
  const char *end = text.bytes + (last < 0 ? text.length : 0);
  if (!pass_characters(call, text, first > 0 ? first - 1 : first, &start) ||
      !pass_characters(call, text, last < 0 ? last + 1 : last, &end)) {
    return FAULT_VALUE;
  }
  return string_new(call->context, text_between(start, end < start ? start : end));
}

static Value call_slice(const Call *call) {
  Value list = call->arguments[0];
  int64_t length = 0, first, last = -1;
  if ((list.tag != TAG_STRING && !list_argument(call, 0, false, &length)) ||
      !clipped_integer_argument(call, 1, &first) ||
      (call->count == 3 && !clipped_integer_argument(call, 2, &last))) {
    return FAULT_VALUE;
  }
  if (list.tag == TAG_STRING) return slice_string(call, first, last);
  if (first < 0) first = first + length + 1;
  if (last < 0) last = last + length + 1;
  int64_t skipped = first < 1 ? 0 : first > length ? length : first - 1;
  int64_t taken = last <= skipped ? 0 : (last < length ? last : length) - skipped;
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
