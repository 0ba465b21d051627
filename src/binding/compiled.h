// The function that `expr.compile` gives: a C closure over a copy of all that it needs.
#ifndef EXPR_COMPILED_H
#define EXPR_COMPILED_H

#include "../machine/scalar_kernel.h"
#include "location.h"

// A userdata, followed by the arrays that it points to.
typedef struct Compiled {
  enum { FIRST_SCALAR, FIRST_FORMULA, FIRST_GENERAL } way; // which a call tries first
  union {
    ScalarKernel scalar;
    Program first;
  };
  const Program *general; // for any data; behind a quicker way, it is compiled when first needed
  Module *module;
  Settings settings;
  uint8_t expect;
  bool raises;
  Target target;
  Tree tree;
  const Location *locations; // of each node, unless the input was text
} Compiled;

enum {
  UPVALUE_COMPILED = 1,
  UPVALUE_CONSTANTS, // of the general program, which it also keeps alive, at 0
  UPVALUE_ORIGIN,    // the source text, or the tables of a tree's nodes
  UPVALUE_NAME,
  UPVALUE_VARIABLES, // the names of a formula's variables, from here on
};

// The bytes that `program_copy` needs.
INTERNAL size_t program_size(const Program *program);
// Copies the arrays of `*program` to `memory`, and makes it point to them.
INTERNAL void program_copy(Program *program, char *memory);

// The C function that suits it.
INTERNAL lua_CFunction compiled_entry(const Compiled *compiled);

#endif
