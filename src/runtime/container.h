// Reading lists and records where they are: the host's tables, objects and columns, and our own.
// Reads are raw first, and only a miss asks a metamethod.
#ifndef EXPR_CONTAINER_H
#define EXPR_CONTAINER_H

#include "../syntax/suggest.h"
#include "type.h"

#define POPPED_TOGETHER (WORKING_SLOTS / 2) // elements, since each call to Lua takes time
#define HASHED_KEY_STEPS 6 // a computed key, its place in a table, and the keys that collide there
#define MISS_STEPS 6       // a miss asks after the container's type and metamethods

// Replaces the key at the top of the stack with what the container holds there.
// Gives MISSING_VALUE where it holds nothing.
INTERNAL Value container_get(Context *context, Value container);
// The same where it is known to hold nothing raw.
INTERNAL Value container_get_inherited(Context *context, Value container);
// The count of a list's elements or a record's keys. `type` is the container's.
INTERNAL bool container_size(Context *context, Value container, Type type, int64_t *size);

// The greatest position in the table at the absolute `index`. Lua's own length may stop at a gap,
// and what follows it would quietly be lost.
INTERNAL int64_t last_position(lua_State *L, int index);

INTERNAL Value list_get_unusual(Context *context, Value list, int64_t position);

// Pushes an element within the list's length, with `expr.null` for a gap.
static ALWAYS_INLINE Value list_get(Context *context, Value list, int64_t position) {
  if (LIKELY(is_table(list))) {
    int type = lua_rawgeti(context->L, stack_index(list), position);
    if (type != LUA_TNUMBER) context->left.steps -= FETCH_STEPS; // the caller's loop checks
    if (LIKELY(type != LUA_TNIL)) return value_at_top(context, type);
    lua_pop(context->L, 1);
  }
  return list_get_unusual(context, list, position);
}

// The same where the element is only to be copied.
static inline bool list_push(Context *context, Value list, int64_t position) {
  if (LIKELY(is_table(list))) {
    int type = lua_rawgeti(context->L, stack_index(list), position);
    if (LIKELY(type != LUA_TNIL && type != LUA_TFUNCTION && type != LUA_TTHREAD)) return true;
    lua_pop(context->L, 1);
  }
  return !failed(list_get(context, list, position));
}

// Makes `*record` a table whose raw pairs are the record's, pushing a copy where it has `__pairs`.
INTERNAL bool record_snapshot(Context *context, Value *record);
// Like `lua_next` on a snapshot, with the key at the top. Charges for the pair.
INTERNAL Answer record_next(Context *context, Value snapshot);
COLD INTERNAL void suggest_raw_keys(lua_State *L, int table, Suggestion *suggestion);
// Offers the keys that `pairs` would show. It may overwrite the fault, so call it first.
COLD INTERNAL void record_suggest(Context *context, Value record, Suggestion *suggestion);

// `container[key]`, which pushes one value at most. Where `is_optional`, gives MISSING_VALUE for
// a missing field or position.
INTERNAL Value index_value(Context *context, Value container, Value key, bool is_optional);
// What that gives where the container holds nothing under the key.
INTERNAL Value index_missed(Context *context, Value container, Value key, bool is_optional);
INTERNAL Answer record_has_key(Context *context, Value record, Value key);

// A place among the elements of a list or the fields of a record. It owns the Lua stack above the
// slot where it was opened.
typedef struct Cursor {
  Value container;
  int64_t position, length; // the position is that of the element last given, from 1
  int base, top;
  bool is_list;
} Cursor;

INTERNAL bool cursor_open(Context *context, Cursor *cursor, Value container, Type type);
INTERNAL Value cursor_next_field(Context *context, Cursor *cursor);
// Passes the raw numbers ahead in a list, more quickly than `cursor_next` would give them. Stops
// before one that, as a float, is `*wanted`, unless that is NULL.
INTERNAL bool cursor_skip_numbers(Context *context, Cursor *cursor, const double *wanted);

// The next element, or MISSING_VALUE after the last. It drops the one before from the stack.
static ALWAYS_INLINE Value cursor_next(Context *context, Cursor *cursor) {
  lua_settop(context->L, cursor->top);
  if (!cursor->is_list) return cursor_next_field(context, cursor);
  if (cursor->position == cursor->length) return MISSING_VALUE;
  if (!charge_steps(context, 1)) return FAULT_VALUE;
  return list_get(context, cursor->container, ++cursor->position);
}

// The stack index of the key of the field last given.
static inline int cursor_key(const Cursor *cursor) { return cursor->top; }

static inline void cursor_close(Context *context, const Cursor *cursor) {
  lua_settop(context->L, cursor->base);
}

#endif
