#include "host.h"

#include "table.h"

static int protected_tostring(lua_State *L) {
  luaL_tolstring(L, 1, NULL);
  return 1;
}

// Sets a `host` fault whose cause is at the top of the stack.
static COLD bool refuse(Context *context, const char *who) {
  lua_State *L = context->L;
  int cause = lua_gettop(L);
  Value object = stack_value(TAG_OBJECT, cause);
  lua_pushvalue(L, cause);
  if (!lua_isstring(L, cause) && has_metamethod(context, object, "__tostring")) {
    lua_pushcfunction(L, protected_tostring);
    lua_insert(L, -2);
    (void)lua_pcall(L, 1, 1, 0); // an error in it is as good a message
  }
  fault_set(&context->fault, FAULT_HOST, "%s failed: ", who);
  context->fault.cause = cause;
  if (!lua_isstring(L, -1)) {
    return fault_append(&context->fault, "its error is a %s", luaL_typename(L, cause));
  }
  return fault_append_text(&context->fault, text_at(L, -1));
}

// Like `lua_call`. `who` names what runs, for a message.
static bool call_protected(Context *context, int arguments, int results, Text who) {
  if (!charge_steps(context, HOST_CALL_STEPS) || !charge_memory(context, 0)) return false;
  if (UNLIKELY(context->shuns_host)) return fault_set(&context->fault, FAULT_HOST, "not yet");
  Context *outer = context->runtime->waiting;
  context->runtime->waiting = context;
  int status = lua_pcall(context->L, arguments, results, 0);
  context->runtime->waiting = outer;
  context->known_paths = 0; // the host may have changed its data
  if (UNLIKELY(status == LUA_ERRMEM)) lua_error(context->L);
  // An evaluation that the host started may have spent all that was left.
  if (!charge_steps(context, 0) || !charge_memory(context, 0)) return false;
  return LIKELY(status == LUA_OK) || refuse(context, excerpt(who).text);
}

Value host_call(Context *context, Text name, const Value *arguments, int count) {
  lua_State *L = context->L;
  if (count > WORKING_SLOTS / 2 && !context_reserve_stack(context, count)) return FAULT_VALUE;
  for (int i = 0; i < count; i++) {
    if (!hand_over(context, arguments[i])) return FAULT_VALUE;
    if (arguments[i].tag == TAG_BUILT && !remember_built(context, arguments[i])) return FAULT_VALUE;
    value_push(L, arguments[i]);
  }
  if (!charge_call(context)) return FAULT_VALUE;
  bool returned = call_protected(context, count, 2, name);
  context->left.calls++;
  if (returned) {
    int type = lua_type(L, -2);
    if (type != LUA_TNIL || lua_isnil(L, -1)) {
      lua_pop(L, 1);
      return type == LUA_TNIL ? NULL_VALUE : value_at_top(context, type);
    }
    refuse(context, excerpt(name).text);
  }
  if (context->fault.code == FAULT_HOST) context->fault.name = name;
  return FAULT_VALUE;
}

static int protected_index(lua_State *L) {
  lua_gettable(L, 1);
  return 1;
}

Value host_index(Context *context, Value container) {
  lua_State *L = context->L;
  lua_pushcfunction(L, protected_index);
  lua_pushvalue(L, stack_index(container));
  lua_rotate(L, -3, 2);
  if (!call_protected(context, 2, 1, text_of("reading the host's data"))) return FAULT_VALUE;
  return value_at_top(context, lua_type(L, -1));
}

static int protected_length(lua_State *L) {
  lua_len(L, 1);
  return 1;
}

bool host_length(Context *context, Value container, int64_t *length) {
  lua_State *L = context->L;
  lua_pushcfunction(L, protected_length);
  lua_pushvalue(L, stack_index(container));
  if (!call_protected(context, 1, 1, text_of("the host's __len"))) return false;
  int is_integer = 0;
  *length = lua_type(L, -1) == LUA_TNUMBER ? lua_tointegerx(L, -1, &is_integer) : 0;
  lua_pop(L, 1);
  return (is_integer && *length >= 0) ||
         fault_set(&context->fault, FAULT_HOST, "the host's __len gave a length that is no count");
}

static int protected_equal(lua_State *L) {
  lua_pushboolean(L, lua_compare(L, 1, 2, LUA_OPEQ));
  return 1;
}

Answer host_equal(Context *context, Value a, Value b) {
  lua_State *L = context->L;
  lua_pushcfunction(L, protected_equal);
  lua_pushvalue(L, stack_index(a));
  lua_pushvalue(L, stack_index(b));
  if (!call_protected(context, 2, 1, text_of("the host's __eq"))) return ANSWER_FAULT;
  Answer equal = lua_toboolean(L, -1) ? ANSWER_YES : ANSWER_NO;
  lua_pop(L, 1);
  return equal;
}

// Stops once the budget is overdrawn, which `call_protected` then reports.
static int protected_pairs(lua_State *L) {
  enum { CONTAINER = 1, BUDGET, MOST, COPY, ITERATOR, STATE, KEY };
  Budget *left = lua_touserdata(L, BUDGET);
  lua_newtable(L);
  luaL_getmetafield(L, CONTAINER, "__pairs");
  lua_pushvalue(L, CONTAINER);
  lua_call(L, 1, 3);
  for (lua_Integer most = lua_tointeger(L, MOST); most > 0; most--) {
    if ((left->steps -= HOST_CALL_STEPS) < 0 || (left->memory -= FIELD_BYTES) < 0) break;
    for (int slot = ITERATOR; slot <= KEY; slot++) lua_pushvalue(L, slot);
    lua_call(L, 2, 2);
    if (lua_isnil(L, -2)) break;
    lua_copy(L, -2, KEY);
    lua_rawset(L, COPY);
  }
  lua_pushvalue(L, COPY);
  return 1;
}

Value host_pairs(Context *context, Value container, int64_t most) {
  lua_State *L = context->L;
  if (!charge_allocation(context, TABLE_BYTES, 0, 1)) return FAULT_VALUE;
  lua_pushcfunction(L, protected_pairs);
  lua_pushvalue(L, stack_index(container));
  lua_pushlightuserdata(L, &context->left);
  lua_pushinteger(L, most);
  if (!call_protected(context, 3, 1, text_of("the host's __pairs"))) return FAULT_VALUE;
  return stack_value(TAG_TABLE, lua_gettop(L));
}
