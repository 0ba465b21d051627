// The function that `expr.compile` gives: a C closure over a copy of all that it needs.
#ifndef EXPR_COMPILED_H
#define EXPR_COMPILED_H

#include "../machine/scalar_kernel.h"
#include "location.h"

typedef enum Way { WAY_SCALAR, WAY_FORMULA, WAY_GENERAL } Way;

// All that a function needs besides its code.
typedef struct Recipe {
  Module *module;
  uint8_t syntax, expect;
  bool raises;
  Settings settings;
  Target target;
  Tree tree; // empty where the scalar kernel needs none, and the source text can be read again
  const Location *locations; // of each node, unless the input was text
} Recipe;

// A userdata, followed by what it points to.
typedef struct Compiled Compiled;
struct Compiled {
  union {
    ScalarKernel scalar;
    Program program;
  };
  // The way for any data, which may be this. Behind a quicker way it is made when first needed.
  const Compiled *general;
  Recipe *recipe; // NULL for the scalar kernel, given text and no options
  Way way;
};

enum {
  UPVALUE_COMPILED = 1,
  UPVALUE_ORIGIN, // the source text, or the tables of a tree's nodes
  UPVALUE_NAME,
  UPVALUE_GENERAL, // keeps a general way that was made later alive
  // The table of the general way's constants. Its direct ones follow, if it is the only way;
  // otherwise the names of the variables do.
  UPVALUE_CONSTANTS,
  UPVALUE_VARIABLES,
};

// Pushes a copy of `draft`, with copies of all that it points to outside the `source`.
INTERNAL Compiled *push_compiled(lua_State *L, Compiled *draft, Text source);

// Makes the general way of the running function, which has a quicker one.
COLD INTERNAL bool compile_general(lua_State *L, Compiled *compiled, Fault *fault);

// The C function that suits it.
INTERNAL lua_CFunction compiled_entry(const Compiled *compiled, const Target *target);

#endif
