// The compiler turns a tree into a program, in one loop over the nodes in post-order.
#ifndef EXPR_COMPILER_H
#define EXPR_COMPILER_H

#include "bytecode.h"

// What a program's names mean, and the options that change its code.
typedef struct Target {
  lua_State *L;
  const BuiltinIndex *builtins;
  // Stack indexes, or 0: the host's functions, and those that replace built-ins by built-in name.
  int functions, overrides;
  const Text *arguments; // the variables that arrive by position
  uint32_t argument_count;
  bool has_env; // whether any other variable can exist
  bool truthy, missing_is_null, traces;
} Target;

// Compiles for any data, and pushes the table of the program's constants.
INTERNAL bool compile_program(Tree *tree, const Target *target, Program *program);
// Compiles a formula, as bytecode.h describes it. Returns false where the tree is none, or has a
// fault, which `compile_program` will then find.
INTERNAL bool compile_formula(Tree *tree, const Target *target, Program *program);

// Whether the kinds of node and operator in the tree allow it to be a formula.
static inline bool may_be_formula(const Tree *tree) {
  const uint32_t other_kinds = BIT(NODE_STRING) | BIT(NODE_NULL) | BIT(NODE_INDEX) |
                               BIT(NODE_LIST) | BIT(NODE_RECORD) | BIT(NODE_FUNCTION);
  const uint32_t other_operators = BIT(TOKEN_IN) | BIT(TOKEN_CONCAT) | BIT(TOKEN_COALESCE);
  return !(tree->kinds & other_kinds) && !(tree->operators & other_operators);
}

// The built-in that a call of `name` reaches where no binding hides it, or NULL.
INTERNAL const Builtin *called_builtin(const Target *target, Text name, bool *is_hosts);

// Pushes the instructions as text for people.
INTERNAL void push_listing(lua_State *L, const Program *program);

#endif
