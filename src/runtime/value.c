#include "value.h"

static Tag userdata_tag(const Context *context, int index) {
  if (!lua_getmetatable(context->L, index)) return TAG_OBJECT;
  const void *metatable = lua_topointer(context->L, -1);
  lua_pop(context->L, 1);
  if (metatable == context->runtime->closure_metatable) return TAG_CLOSURE;
  return metatable == context->runtime->column_metatable ? TAG_COLUMN : TAG_OBJECT;
}

Value value_at(Context *context, int index, int type) {
  lua_State *L = context->L;
  switch (type) {
  case LUA_TNONE:
  case LUA_TNIL: return MISSING_VALUE;
  case LUA_TNUMBER: return number_at(L, index);
  case LUA_TBOOLEAN: return boolean_value(lua_toboolean(L, index));
  case LUA_TSTRING: return stack_value(TAG_STRING, index);
  case LUA_TTABLE: return stack_value(TAG_TABLE, index);
  case LUA_TUSERDATA: return stack_value(userdata_tag(context, index), index);
  case LUA_TLIGHTUSERDATA:
    return lua_touserdata(L, index) ? stack_value(TAG_OBJECT, index) : NULL_VALUE;
  default:
    return FAIL(context, FAULT_TYPE,
                "a Lua %s is not data; the host offers functions through the option 'functions'",
                type == LUA_TFUNCTION ? "function" : "coroutine");
  }
}

Value string_new(Context *context, Text text) {
  if (!charge_allocation(context, STRING_BYTES, text.length, 1)) return FAULT_VALUE;
  lua_pushlstring(context->L, text.bytes, text.length);
  return stack_value(TAG_STRING, lua_gettop(context->L));
}
