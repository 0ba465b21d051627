// A fault as Lua gets it: `nil, message, detail`, or the message raised.
#ifndef EXPR_REPORT_H
#define EXPR_REPORT_H

#include "location.h"

typedef struct Report {
  Location location;
  int name, node, rest; // stack indexes, or 0
  int64_t row;          // or 0
  bool raises;
} Report;

// Pushes the three values. After this, nothing that the fault points to is needed.
COLD INTERNAL void push_report(lua_State *L, const Fault *fault, const Report *report);
// What a C function returns after `push_report`.
COLD INTERNAL int finish_report(lua_State *L, const Report *report);

#endif
