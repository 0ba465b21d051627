#include "container.h"

#include "host.h"

#define FIELD_STEPS 7 // Lua finds the next key through the hash of the last
#define SHORT_LIST 64
#define MOST_CLASSES 8 // a longer chain, or a loop, is left to Lua

static const Column *column_of(const Context *context, Value column) {
  return lua_touserdata(context->L, stack_index(column));
}

// Pushes the float at a position that the column has.
static Value column_get(const Context *context, Value column, int64_t position) {
  double number = column_of(context, column)->values[position - 1];
  lua_pushnumber(context->L, number);
  return float_value(number);
}

// Keys such as `__index` and `__gc` would reach the machinery of the host's objects.
static bool is_reserved_key(lua_State *L, int key) {
  const char *name = lua_type(L, key) == LUA_TSTRING ? lua_tostring(L, key) : "";
  return name[0] == '_' && name[1] == '_';
}

// An `__index` that is a table, as in Lua's classes, runs none of the host's code, and so needs no
// protected call.
Value container_get_inherited(Context *context, Value container) {
  lua_State *L = context->L;
  int key = lua_gettop(L), holder = stack_index(container), type = LUA_TTABLE;
  if (is_reserved_key(L, key)) return MISSING_VALUE;
  for (int classes = 0; classes < MOST_CLASSES; classes++, holder = key + 1) {
    if (!lua_getmetatable(L, holder)) {
      type = LUA_TNIL;
      break;
    }
    lua_pushliteral(L, "__index");
    if ((type = lua_rawget(L, -2)) != LUA_TTABLE) break;
    context->left.steps -= MISS_STEPS;
    lua_pushvalue(L, key);
    int found = lua_rawget(L, -2);
    if (found != LUA_TNIL) {
      lua_copy(L, -1, key);
      lua_settop(L, key);
      return value_at_top(context, found);
    }
    lua_copy(L, -2, key + 1);
    lua_settop(L, key + 1);
  }
  lua_settop(L, key);
  return type == LUA_TNIL ? MISSING_VALUE : host_index(context, container);
}

Value container_get(Context *context, Value container) {
  lua_State *L = context->L;
  if (container.tag == TAG_COLUMN) {
    lua_Integer position = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : 0;
    if (position < 1 || position > column_of(context, container)->length) return MISSING_VALUE;
    lua_pop(L, 1);
    return column_get(context, container, position);
  }
  if (is_table(container)) {
    lua_pushvalue(L, -1);
    int type = lua_rawget(L, stack_index(container));
    if (type != LUA_TNIL) {
      lua_replace(L, -2);
      return value_at_top(context, type);
    }
    lua_pop(L, 1);
  }
  return container_get_inherited(context, container);
}

int64_t last_position(lua_State *L, int index) {
  int64_t last = (int64_t)lua_rawlen(L, index);
  // Lua goes through a table's array in order, and then its other keys. So in a long list, which
  // is an array, only what follows the last element needs a look.
  if (last > SHORT_LIST) {
    lua_pushinteger(L, last);
  } else {
    lua_pushnil(L);
  }
  while (lua_next(L, index)) {
    lua_pop(L, 1);
    if (lua_isinteger(L, -1) && lua_tointeger(L, -1) > last) last = lua_tointeger(L, -1);
  }
  return last;
}

Value list_get_unusual(Context *context, Value list, int64_t position) {
  if (list.tag == TAG_COLUMN) return column_get(context, list, position);
  lua_pushinteger(context->L, position);
  Value element = container_get(context, list);
  if (element.tag != TAG_MISSING) return element;
  lua_pop(context->L, 1);
  lua_pushlightuserdata(context->L, NULL);
  return NULL_VALUE;
}

bool record_snapshot(Context *context, Value *record) {
  if (record->tag != TAG_BUILT && has_metamethod(context, *record, "__pairs")) {
    *record = host_pairs(context, *record, INT64_MAX);
    return !failed(*record);
  }
  return is_table(*record) ||
         fault_set(&context->fault, FAULT_TYPE,
                   "the fields of this object cannot be listed: it has no __pairs");
}

Answer record_next(Context *context, Value snapshot) {
  lua_State *L = context->L;
  int table = stack_index(snapshot), key_type = lua_type(L, -1);
  if (key_type != LUA_TNIL) {
    // Lua raises an error for a key that the host's code has removed since it was given.
    size_t length = key_type == LUA_TSTRING ? lua_rawlen(L, -1) : 0;
    if (!charge_steps(context, FIELD_STEPS + (int64_t)(length / BYTES_PER_STEP)))
      return ANSWER_FAULT;
    lua_pushvalue(L, -1);
    if (lua_rawget(L, table) == LUA_TNIL) {
      fault_set(&context->fault, FAULT_HOST, "the host changed a record while it was being read");
      return ANSWER_FAULT;
    }
    lua_pop(L, 1);
  }
  return lua_next(L, table) ? ANSWER_YES : ANSWER_NO;
}

static bool count_keys(Context *context, Value record, int64_t *count) {
  int top = lua_gettop(context->L);
  if (!record_snapshot(context, &record)) return false;
  lua_pushnil(context->L);
  Answer more;
  for (*count = 0; (more = record_next(context, record)) == ANSWER_YES; ++*count) {
    lua_pop(context->L, 1);
  }
  if (more == ANSWER_FAULT) return false;
  lua_settop(context->L, top);
  return true;
}

bool container_size(Context *context, Value container, Type type, int64_t *size) {
  if (type == TYPE_RECORD) return count_keys(context, container, size);
  if (container.tag == TAG_COLUMN) {
    *size = column_of(context, container)->length;
    return true;
  }
  if (container.tag != TAG_BUILT && has_metamethod(context, container, "__len")) {
    return host_length(context, container, size);
  }
  *size = (int64_t)lua_rawlen(context->L, stack_index(container));
  return true;
}

void suggest_raw_keys(lua_State *L, int table, Suggestion *suggestion) {
  int top = lua_gettop(L);
  lua_pushnil(L);
  // Nothing here allocates, so no finaliser can change the table.
  for (int seen = 0; seen < MAX_CANDIDATES && lua_next(L, table); seen++) {
    lua_pop(L, 1);
    if (lua_type(L, -1) != LUA_TSTRING) continue;
    suggestion_offer(suggestion, text_at(L, -1));
  }
  lua_settop(L, top);
}

void record_suggest(Context *context, Value record, Suggestion *suggestion) {
  if (has_metamethod(context, record, "__pairs"))
    record = host_pairs(context, record, MAX_CANDIDATES);
  if (is_table(record)) suggest_raw_keys(context->L, stack_index(record), suggestion);
}

bool cursor_open(Context *context, Cursor *cursor, Value container, Type type) {
  *cursor = (Cursor){.base = lua_gettop(context->L), .is_list = type != TYPE_RECORD};
  if (cursor->is_list) {
    if (!container_size(context, container, type, &cursor->length)) return false;
  } else {
    if (!record_snapshot(context, &container)) return false;
    lua_pushnil(context->L);
  }
  cursor->container = container;
  cursor->top = lua_gettop(context->L);
  return true;
}

Value cursor_next_field(Context *context, Cursor *cursor) {
  Answer more = record_next(context, cursor->container);
  if (more != ANSWER_YES) return more == ANSWER_NO ? MISSING_VALUE : FAULT_VALUE;
  cursor->position++;
  return value_at_top(context, lua_type(context->L, -1));
}

bool cursor_skip_numbers(Context *context, Cursor *cursor, const double *wanted) {
  if (!is_table(cursor->container)) return true;
  lua_State *L = context->L;
  int64_t start = cursor->position, position = start;
  while (position < cursor->length &&
         lua_rawgeti(L, stack_index(cursor->container), position + 1) == LUA_TNUMBER &&
         !(wanted && lua_tonumber(L, -1) == *wanted)) {
    if (++position % POPPED_TOGETHER == 0) lua_settop(L, cursor->top);
  }
  cursor->position = position;
  return charge_steps(context, position - start);
}
