#include "sorting.h"

#include "comparison.h"
#include "container.h"
#include "table.h"

#define NUMBER_MARK (UINT32_MAX - TAG_INTEGER) // plus the tag; no string is so long
#define COMPARISONS_PER_STEP 3
// So many are sorted at a time, while their strings are in the cache. As a power of four, it takes
// an even count of merges, which leaves them where they were.
#define CACHED_KEYS 16384

SortKey *sort_keys_new(Context *context, int64_t count) {
  size_t each = 2 * sizeof(SortKey); // merging needs a second array
  if (!charge_allocation(context, STRING_BYTES, (uint64_t)count, (int64_t)each)) return NULL;
  return lua_newuserdata(context->L, (size_t)count * each);
}

bool sort_key_set(Context *context, SortKey *key, Value value, int64_t position) {
  key->position = (uint32_t)position;
  if (is_number(value)) {
    key->number_bits = value.integer;
    key->length = NUMBER_MARK + value.tag;
    return true;
  }
  Text text = string_text(context, value);
  key->bytes = text.bytes;
  key->length = (uint32_t)text.length;
  return text.length < NUMBER_MARK || context_exceeds(context, LIMIT_MEMORY);
}

static inline Value number_of(const SortKey *key) {
  return (Value){.tag = key->length - NUMBER_MARK, .integer = key->number_bits};
}

// Charges for strings without checking: the merge does that.
static inline bool comes_before(Context *context, const SortKey *a, const SortKey *b) {
  bool a_is_number = a->length >= NUMBER_MARK, b_is_number = b->length >= NUMBER_MARK;
  if (a_is_number && b_is_number) return number_order(number_of(a), number_of(b)) == ORDER_LESS;
  if (a_is_number || b_is_number) return a_is_number;
  uint32_t shorter = a->length < b->length ? a->length : b->length;
  context->left.steps -= 1 + shorter / (4 * BYTES_PER_STEP);
  return text_compare((Text){a->bytes, a->length}, (Text){b->bytes, b->length}) < 0;
}

static void merge(Context *context, const SortKey *left, const SortKey *middle, const SortKey *end,
                  SortKey *out) {
  const SortKey *right = middle;
  while (left < middle && right < end && context->left.steps >= 0) {
    bool takes_right = comes_before(context, right, left);
    *out++ = *(takes_right ? right : left);
    right += takes_right;
    left += !takes_right;
  }
  while (left < middle) *out++ = *left++;
  while (right < end) *out++ = *right++;
}

// Merges sorted runs of `run` keys in pairs, to and fro between the arrays, until they are
// `longest`.
static const SortKey *merge_runs(Context *context, SortKey *keys, SortKey *spare, int64_t count,
                                 int64_t run, int64_t longest) {
  for (; run < longest; run *= 2) {
    for (int64_t start = 0; start < count; start += 2 * run) {
      int64_t middle = start + run < count ? start + run : count;
      int64_t end = middle + run < count ? middle + run : count;
      merge(context, keys + start, keys + middle, keys + end, spare + start);
    }
    if (!charge_steps(context, count / COMPARISONS_PER_STEP)) return NULL;
    SortKey *merged = spare;
    spare = keys;
    keys = merged;
  }
  return keys;
}

const SortKey *sort_keys(Context *context, SortKey *keys, int64_t count) {
  SortKey *spare = keys + count;
  if (count <= CACHED_KEYS) return merge_runs(context, keys, spare, count, 1, count);
  for (int64_t start = 0; start < count; start += CACHED_KEYS) {
    int64_t size = count - start < CACHED_KEYS ? count - start : CACHED_KEYS;
    if (!merge_runs(context, keys + start, spare + start, size, 1, CACHED_KEYS)) return NULL;
  }
  return merge_runs(context, keys, spare, count, CACHED_KEYS, count);
}

Value list_sorted(Context *context, Value list, SortKey *keys, int64_t count) {
  const SortKey *sorted = sort_keys(context, keys, count);
  Value result =
      sorted && charge_steps(context, count) ? list_new(context, (uint64_t)count) : FAULT_VALUE;
  for (int64_t i = 0; i < count && !failed(result); i++) {
    lua_rawgeti(context->L, stack_index(list), sorted[i].position);
    lua_rawseti(context->L, stack_index(result), i + 1);
  }
  return result;
}

Value record_sorted_keys(Context *context, Value snapshot) {
  lua_State *L = context->L;
  int top = lua_gettop(L);
  int64_t count, found = 0;
  if (!container_size(context, snapshot, TYPE_RECORD, &count)) return FAULT_VALUE;
  Value unsorted = list_new(context, (uint64_t)count);
  SortKey *keys = failed(unsorted) ? NULL : sort_keys_new(context, count);
  if (!keys) return FAULT_VALUE;
  lua_pushnil(L);
  for (Answer more; found < count && (more = record_next(context, snapshot)) != ANSWER_NO;
       found++) {
    if (more == ANSWER_FAULT) return FAULT_VALUE;
    lua_pop(L, 1);
    int type = lua_type(L, -1);
    if (type != LUA_TSTRING && type != LUA_TNUMBER) {
      return FAIL(context, FAULT_TYPE, "this record has a %s as a key; keys are strings or numbers",
                  lua_typename(L, type));
    }
    Value key = value_at_top(context, type);
    if (!sort_key_set(context, &keys[found], key, found + 1)) return FAULT_VALUE;
    list_set(context, unsorted, found + 1, key);
  }
  return value_settle(L, top, list_sorted(context, unsorted, keys, found));
}
