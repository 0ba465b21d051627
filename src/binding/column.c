#include "column.h"

#include "../runtime/container.h"
#include "api.h"
#include "job.h"

// Pushes a column whose values are not yet set.
static Column *push_column(lua_State *L, const Module *module, lua_Integer length) {
  if ((lua_Unsigned)length > (SIZE_MAX / 2 - CACHE_LINE) / sizeof(double))
    luaL_error(L, "not enough memory");
  Column *column =
      lua_newuserdata(L, sizeof *column + CACHE_LINE + (size_t)length * sizeof(double));
  *column = (Column){length, aligned_floats((char *)(column + 1))};
  lua_rawgetp(L, LUA_REGISTRYINDEX, &module->runtime.column_metatable);
  lua_setmetatable(L, -2);
  return column;
}

// The methods have the metatable as their upvalue.
static Column *check_column(lua_State *L) {
  if (!lua_getmetatable(L, 1) || !lua_rawequal(L, -1, lua_upvalueindex(1)) ||
      !lua_touserdata(L, 1)) {
    luaL_argerror(L, 1, "packed column expected");
  }
  lua_pop(L, 1);
  return lua_touserdata(L, 1);
}

// The row that the second argument names, or 0.
static lua_Integer row_argument(lua_State *L, const Column *column) {
  lua_Integer row = lua_type(L, 2) == LUA_TNUMBER ? lua_tointeger(L, 2) : 0;
  return row >= 1 && row <= column->length ? row : 0;
}

static int column_index(lua_State *L) {
  const Column *column = check_column(L);
  lua_Integer row = row_argument(L, column);
  if (row) {
    lua_pushnumber(L, column->values[row - 1]);
  } else {
    lua_settop(L, 2);
    lua_rawget(L, lua_upvalueindex(2));
  }
  return 1;
}

static int column_newindex(lua_State *L) {
  Column *column = check_column(L);
  lua_Integer row = row_argument(L, column);
  if (!row) {
    luaL_error(L, "a column of %I rows has no row %s", (lua_Integer)column->length,
               luaL_tolstring(L, 2, NULL));
  }
  if (lua_type(L, 3) != LUA_TNUMBER || !fits_float(number_at(L, 3))) {
    luaL_error(L, "a column holds only floats, and row %I cannot hold this %s exactly", row,
               luaL_typename(L, 3));
  }
  column->values[row - 1] = lua_tonumber(L, 3);
  return 0;
}

static int column_length(lua_State *L) {
  lua_pushinteger(L, check_column(L)->length);
  return 1;
}

static int column_totable(lua_State *L) {
  const Column *column = check_column(L);
  lua_createtable(L, column->length < INT32_MAX ? (int)column->length : 0, 0);
  for (lua_Integer row = 1; row <= column->length; row++) {
    lua_pushnumber(L, column->values[row - 1]);
    lua_rawseti(L, -2, row);
  }
  return 1;
}

static int column_bytes(lua_State *L) {
  const Column *column = check_column(L);
  lua_pushlstring(L, (const char *)column->values, (size_t)column->length * sizeof(double));
  return 1;
}

void push_column_metatable(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"totable", column_totable}, {"bytes", column_bytes}, {NULL, NULL}};
  static const luaL_Reg metamethods[] = {{"__index", column_index},
                                         {"__newindex", column_newindex},
                                         {"__len", column_length},
                                         {NULL, NULL}};
  lua_newtable(L);
  lua_pushliteral(L, "expr.column");
  lua_setfield(L, -2, "__name");
  lua_pushliteral(L, "expr.column"); // hidden, so that no other userdata can be given it
  lua_setfield(L, -2, "__metatable");
  lua_pushvalue(L, -1);
  lua_newtable(L);
  lua_pushvalue(L, -2);
  luaL_setfuncs(L, methods, 1);
  luaL_setfuncs(L, metamethods, 2);
}

bool refuse_for_column(Context *context, Value value) {
  if (failed(value)) return false;
  return fault_set(&context->fault, FAULT_TYPE,
                   "a packed column holds floats, and cannot hold %s%s",
                   describe(context, value).text, is_number(value) ? " exactly" : "");
}

bool count_rows(Context *context, int index, Text name, int64_t *rows) {
  Value column = value_at(context, index, lua_type(context->L, index));
  if (is_table(column) && !has_metamethod(context, column, "__len")) {
    *rows = last_position(context->L, stack_index(column));
    if (*rows > 0 || type_of(context, column) == TYPE_EMPTY) return true;
  } else if (is_list(context, column)) {
    return container_size(context, column, TYPE_LIST, rows);
  }
  return luaL_error(context->L, "'%s' must be a list or a packed column, not a %s",
                    excerpt(name).text,
                    is_table(column) ? "record" : luaL_typename(context->L, index));
}

// Pushes a column of the list at INPUT. Gives the row at fault in `*row`.
static bool pack_list(Context *context, const Module *module, int64_t *row) {
  lua_State *L = context->L;
  Value list = value_at(context, INPUT, lua_type(L, INPUT));
  int64_t length = 0;
  if (!count_rows(context, INPUT, text_of("column"), &length)) return false;
  Column *column = push_column(L, module, length);
  for (*row = 1; *row <= length; ++*row) {
    Value value = list_get(context, list, *row);
    if (!is_number(value) || !fits_float(value)) return refuse_for_column(context, value);
    column->values[*row - 1] = as_float(value);
    lua_pop(L, 1);
  }
  return true;
}

int api_column(lua_State *L) {
  if (lua_type(L, INPUT) == LUA_TNUMBER) {
    lua_Integer length = luaL_checkinteger(L, INPUT);
    luaL_argcheck(L, length >= 0, INPUT, "a length cannot be negative");
    Column *column = push_column(L, module_of_call(L), length);
    memset(column->values, 0, (size_t)length * sizeof(double));
    return 1;
  }
  Context context;
  Job job;
  int64_t row = 0;
  job_open(&job, L, 2, &context.fault);
  context_open(&context, L, &job.module->runtime, &job.options->settings);
  context.left.steps = MAX_BUDGET; // the list is the host's own, and so is the time
  if (!pack_list(&context, job.module, &row)) return job_fail_in_row(&job, row);
  job_close(&job);
  return 1;
}

int api_column_from_bytes(lua_State *L) {
  luaL_checktype(L, INPUT, LUA_TSTRING);
  size_t size;
  const char *bytes = lua_tolstring(L, INPUT, &size);
  lua_Integer length = (lua_Integer)(size / sizeof(double));
  if (size % sizeof(double) == 0) {
    memcpy(push_column(L, module_of_call(L), length)->values, bytes, size);
    return 1;
  }
  Fault fault;
  Job job;
  job_open(&job, L, 2, &fault);
  fault_set(&fault, FAULT_DOMAIN,
            "a packed column takes 8 bytes a row, and %zu bytes are no multiple of 8", size);
  return job_fail_in_row(&job, length + 1);
}
