#include "type.h"

#include "number_text.h"

#include <stdio.h>

bool has_metamethod(const Context *context, Value container, const char *name) {
  if (luaL_getmetafield(context->L, stack_index(container), name) == LUA_TNIL) return false;
  lua_pop(context->L, 1);
  return true;
}

static Type table_type(const Context *context, Value table) {
  lua_State *L = context->L;
  int first = lua_rawgeti(L, stack_index(table), 1);
  lua_pop(L, 1);
  if (first != LUA_TNIL || has_metamethod(context, table, "__len")) return TYPE_LIST;
  lua_pushnil(L);
  if (lua_next(L, stack_index(table))) {
    lua_pop(L, 2);
    return TYPE_RECORD;
  }
  bool is_proxy =
      has_metamethod(context, table, "__index") || has_metamethod(context, table, "__pairs");
  return is_proxy ? TYPE_RECORD : TYPE_EMPTY;
}

Type type_of(const Context *context, Value value) {
  switch (value.tag) {
  case TAG_FLOAT:
  case TAG_INTEGER: return TYPE_NUMBER;
  case TAG_BOOLEAN: return TYPE_BOOLEAN;
  case TAG_STRING: return TYPE_STRING;
  case TAG_CLOSURE: return TYPE_FUNCTION;
  case TAG_COLUMN: return TYPE_LIST;
  case TAG_OBJECT: return has_metamethod(context, value, "__len") ? TYPE_LIST : TYPE_RECORD;
  case TAG_TABLE:
  case TAG_BUILT: return table_type(context, value);
  default: return TYPE_NULL;
  }
}

const char *type_name(Type type) {
  static const char *const names[] = {
      [TYPE_NUMBER] = "number",     [TYPE_STRING] = "string", [TYPE_BOOLEAN] = "boolean",
      [TYPE_NULL] = "null",         [TYPE_LIST] = "list",     [TYPE_RECORD] = "record",
      [TYPE_FUNCTION] = "function", [TYPE_EMPTY] = "list",
  };
  return names[type];
}

Description describe(const Context *context, Value value) {
  Description result;
  char *text = result.text;
  size_t size = sizeof result.text;
  Type type = type_of(context, value);
  if (type == TYPE_NUMBER) {
    (void)snprintf(text, size, "the number %s", number_text(value, NUMBER_FOR_PEOPLE).bytes);
  } else if (type == TYPE_STRING) {
    (void)snprintf(text, size, "the string \"%s\"", excerpt(string_text(context, value)).text);
  } else if (type == TYPE_BOOLEAN) {
    (void)snprintf(text, size, "the boolean %s", value.integer ? "true" : "false");
  } else {
    (void)snprintf(text, size, "%s%s", type == TYPE_NULL ? "" : "a ", type_name(type));
  }
  return result;
}

Answer unusual_condition(Context *context, Value value) {
  if (value.tag == TAG_NULL) return ANSWER_NO;
  if (context->settings->truthy) return ANSWER_YES;
  const char *test = is_number(value)          ? "x != 0"
                     : value.tag == TAG_STRING ? "x != \"\""
                                               : "x != null";
  fault_set(&context->fault, FAULT_TYPE,
            "a condition must be true or false, not %s; write a comparison, such as %s",
            describe(context, value).text, is_list(context, value) ? "len(x) > 0" : test);
  return ANSWER_FAULT;
}
