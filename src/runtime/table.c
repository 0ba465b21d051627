#include "table.h"

#include "walk.h"

static Value table_new(Context *context, uint64_t elements, uint64_t fields) {
  if (!charge_allocation(context, TABLE_BYTES, elements + fields,
                         fields ? FIELD_BYTES : ELEMENT_BYTES)) {
    return FAULT_VALUE;
  }
  lua_createtable(context->L, (int)elements, (int)fields);
  return stack_value(TAG_BUILT, lua_gettop(context->L));
}

Value list_new(Context *context, uint64_t count) { return table_new(context, count, 0); }
Value record_new(Context *context, uint64_t count) { return table_new(context, 0, count); }

bool remember_built(Context *context, Value table) {
  lua_State *L = context->L;
  if (!charge_allocation(context, FIELD_BYTES, 0, 1)) return false;
  if (lua_isnil(L, context->built_tables)) {
    lua_newtable(L);
    lua_replace(L, context->built_tables);
  }
  lua_pushvalue(L, stack_index(table));
  lua_pushboolean(L, true);
  lua_rawset(L, context->built_tables);
  return true;
}

static bool was_built(const Context *context, Value value) {
  lua_State *L = context->L;
  if (value.tag != TAG_TABLE) return value.tag == TAG_BUILT;
  if (!context->built_tables || lua_isnil(L, context->built_tables)) return false;
  lua_pushvalue(L, stack_index(value));
  bool found = lua_rawget(L, context->built_tables) != LUA_TNIL;
  lua_pop(L, 1);
  return found;
}

static bool refuse_function(Context *context) {
  return fault_set(&context->fault, FAULT_TYPE,
                   "a function cannot be a result or go to the host; call it, or write >= if '=>' "
                   "was meant to compare");
}

static NOINLINE bool check_built(Context *context, Value value) {
  Walk walk;
  walk_open(context, &walk);
  if (!walk_enter(context, &walk, value, type_of(context, value))) return false;
  while (walk.level) {
    value = cursor_next(context, &walk.level->cursor);
    if (failed(value)) return false;
    if (value.tag == TAG_CLOSURE) return refuse_function(context);
    if (value.tag == TAG_STRING) {
      if (!charge_bytes_visited(context, string_text(context, value).length)) return false;
    } else if (value.tag == TAG_MISSING) {
      walk_leave(&walk);
    } else if (is_number(value)) {
      if (!cursor_skip_numbers(context, &walk.level->cursor, NULL)) return false;
    } else if (was_built(context, value)) {
      if (!walk_enter(context, &walk, value, type_of(context, value))) return false;
    }
  }
  walk_close(context, &walk);
  return true;
}

bool hand_over_contents(Context *context, Value value) {
  if (value.tag == TAG_CLOSURE) return refuse_function(context);
  return !was_built(context, value) || check_built(context, value);
}
