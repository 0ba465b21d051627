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

// Compiles for any data.
INTERNAL bool compile_program(Tree *tree, const Target *target, Program *program);
// Compiles a formula, as bytecode.h describes it. Returns false where the tree is none, or has a
// fault, which `compile_program` will then find.
INTERNAL bool compile_formula(Tree *tree, const Target *target, Program *program);

// Lua pushes a stack slot or an upvalue far more quickly than a table's element.
#define MAX_DIRECT_CONSTANTS 200

// Pushes a table of the program's constants, or `nil` if it needs none, and then the first `direct`
// of them, which the table leaves out.
INTERNAL bool push_constants(const Program *program, const Target *target, Arena *arena,
                             int direct);

static inline int direct_constants(const Program *program) {
  return program->constant_count < MAX_DIRECT_CONSTANTS ? (int)program->constant_count
                                                        : MAX_DIRECT_CONSTANTS;
}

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
