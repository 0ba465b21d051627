// Building lists and records, and handing values to the host.
//
// What an evaluation built is checked before the host gets it, and the host's own tables are not
// read. So we must know which is which. A new table's Value has TAG_BUILT; once it is stored in
// another table that tag is lost, and the table joins a set at `context->built_tables`.
#ifndef EXPR_TABLE_H
#define EXPR_TABLE_H

#include "value.h"

// Each pushes an empty table with room for `count` entries, charged to the limits.
INTERNAL Value list_new(Context *context, uint64_t count);
INTERNAL Value record_new(Context *context, uint64_t count);

INTERNAL bool remember_built(Context *context, Value table);

// Pushes a value as a list or a record stores it, with `expr.null` for null.
static ALWAYS_INLINE bool push_stored(Context *context, Value value) {
  if (value.tag == TAG_NULL) {
    lua_pushlightuserdata(context->L, NULL);
    return true;
  }
  value_push(context->L, value);
  return value.tag != TAG_BUILT || remember_built(context, value);
}

// Sets a position for which the list has room.
static ALWAYS_INLINE bool list_set(Context *context, Value list, int64_t position, Value element) {
  if (!push_stored(context, element)) return false;
  lua_rawseti(context->L, stack_index(list), position);
  return true;
}

// Charges for more elements of a list that grows by doubling.
static inline bool charge_growth(Context *context, int64_t count) {
  if (count > INT32_MAX) return context_exceeds(context, LIMIT_MEMORY);
  return charge_memory(context, count * 2 * ELEMENT_BYTES);
}

INTERNAL bool hand_over_contents(Context *context, Value value);

// Checks that a value may leave the evaluation: it holds no function, and is within the limits
// with its shared parts counted at each use.
static inline bool hand_over(Context *context, Value value) {
  return value.tag <= TAG_STRING || hand_over_contents(context, value);
}

#endif
