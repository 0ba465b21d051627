// The options table, which one reader checks for every call.
#ifndef EXPR_OPTIONS_H
#define EXPR_OPTIONS_H

#include "../syntax/parser.h"
#include "module.h"

#define EXPECTS_ANYTHING TYPE_EMPTY

typedef struct Options {
  Settings settings;
  uint8_t syntax, expect; // a Syntax and a Type
  bool node_positions, token_positions, comments, raise, missing_is_null, approximate;
  int vector_bits;
  int name, functions, trace, params, env, into; // stack indexes, or 0
} Options;

INTERNAL const Options default_options;

// Reads the table at `index`, leaving on the stack the values that `options` refers to.
// A mistake in it is the host's bug, and raises.
INTERNAL void options_read(lua_State *L, const Module *module, int index, Options *options);

#endif
