// What the C hosts of the specs share.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

int luaopen_expr(lua_State *L);

// Ends the process, with the reason, unless `holds`.
static inline void require(int holds, const char *reason) {
  if (holds) return;
  fprintf(stderr, "failed: %s\n", reason);
  _Exit(EXIT_FAILURE);
}

// Ends the process, with Lua's message, unless `status` is that of a call that succeeded.
static inline void require_ok(lua_State *L, int status) {
  if (status != LUA_OK) require(0, luaL_tolstring(L, -1, NULL));
}

// Runs a script in a new state, where `require "expr"` opens the linked module.
// The script's result is left at index 1.
static inline lua_State *run_script(lua_State *L, const char *path) {
  require(L != NULL, "a new state");
  luaL_openlibs(L);
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, luaopen_expr);
  lua_setfield(L, -2, "expr");
  lua_pop(L, 1);
  require_ok(L, luaL_loadfile(L, path));
  require_ok(L, lua_pcall(L, 0, 1, 0));
  return L;
}

// Runs a job of the list at index 1, which jobs.lua gave. Returns the status of lua_pcall.
static inline int run_job(lua_State *L, int job) {
  lua_settop(L, 1);
  lua_rawgeti(L, 1, job);
  lua_rawgeti(L, -1, 2);
  return lua_pcall(L, 0, 0, 0);
}

static inline int count_jobs(lua_State *L) { return (int)lua_rawlen(L, 1); }
