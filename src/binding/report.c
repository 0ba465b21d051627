#include "report.h"

static void set_count(lua_State *L, const char *field, int64_t count) {
  if (!count) return;
  lua_pushinteger(L, count);
  lua_setfield(L, -2, field);
}

static void set_from_stack(lua_State *L, const char *field, int index) {
  if (!index) return;
  lua_pushvalue(L, index);
  lua_setfield(L, -2, field);
}

// name:line:column: row 7: reason
static void push_message(lua_State *L, const Fault *fault, const Report *report) {
  int top = lua_gettop(L);
  Location location = report->location;
  if (report->name) {
    lua_pushvalue(L, report->name);
    lua_pushliteral(L, ":");
  }
  if (location.line) lua_pushfstring(L, "%I:", (lua_Integer)location.line);
  if (location.line && location.column) lua_pushfstring(L, "%I:", (lua_Integer)location.column);
  if (lua_gettop(L) > top) lua_pushliteral(L, " ");
  lua_pushstring(L, fault->reason);
  if (report->row) lua_pushfstring(L, " (in row %I)", (lua_Integer)report->row);
  lua_concat(L, lua_gettop(L) - top);
}

void push_report(lua_State *L, const Fault *fault, const Report *report) {
  lua_pushnil(L);
  push_message(L, fault, report);
  lua_createtable(L, 0, 8);
  lua_pushstring(L, fault_code_name(fault->code));
  lua_setfield(L, -2, "code");
  lua_pushstring(L, fault->reason);
  lua_setfield(L, -2, "reason");
  if (fault->name.bytes) {
    lua_pushlstring(L, fault->name.bytes, fault->name.length);
    lua_setfield(L, -2, "name");
  }
  set_count(L, "pos", report->location.pos);
  set_count(L, "last", report->location.last);
  set_count(L, "line", report->location.line);
  set_count(L, "column", report->location.column);
  set_count(L, "row", report->row);
  set_from_stack(L, "node", report->node);
  set_from_stack(L, "rest", report->rest);
  set_from_stack(L, "cause", fault->cause);
}

int finish_report(lua_State *L, const Report *report) {
  if (!report->raises) return 3;
  lua_pop(L, 1);
  return lua_error(L);
}
