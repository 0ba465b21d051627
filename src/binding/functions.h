// The option `functions`. To go through a table of forty takes longer than a short `eval`, so that
// is done only where it is needed.
#ifndef EXPR_FUNCTIONS_H
#define EXPR_FUNCTIONS_H

#include "module.h"

// Of the value at the top of the stack.
INTERNAL bool is_callable(lua_State *L);

// Gives a new Module its memory of the table that was checked last.
INTERNAL void open_function_checks(lua_State *L, const Module *module);
// Raises unless the table at the index `functions` maps names to functions, or did so at the last
// check. All are checked at once, so that no one's text decides whether the host's mistake raises.
INTERNAL void check_functions(lua_State *L, const Module *module, int functions);

// Pushes a table of those that replace built-ins, by built-in name, and gives its index. Gives 0
// where the tree can call none such, and may still push one value.
INTERNAL int push_overrides(lua_State *L, const Module *module, int functions, const Tree *tree);

#endif
