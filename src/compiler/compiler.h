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
  // Where `push_constants` will put them: the index of their table, which the first `most_direct`
  // follow, in steps of 1 on the stack and of -1 among upvalues.
  int constants, constant_step, most_direct;
} Target;

// Lua pushes a stack slot or an upvalue far more quickly than a table's element.
#define MAX_DIRECT_CONSTANTS 200

// Compiles for any data.
INTERNAL bool compile_program(Tree *tree, const Target *target, Program *program);
// Compiles a formula, as bytecode.h describes it. Returns false where the tree is none, or has a
// fault, which `compile_program` will then find.
INTERNAL bool compile_formula(Tree *tree, const Target *target, Program *program);

// Pushes the table of the program's constants, or `nil` if it needs none, and the direct ones.
INTERNAL bool push_constants(const Program *program, const Target *target, Arena *arena);

// Compiles for any data, with the constants pushed on the stack.
static inline bool compile_on_stack(Tree *tree, Target *target, Program *program) {
  target->constants = lua_gettop(target->L) + 1;
  target->constant_step = 1;
  target->most_direct = MAX_DIRECT_CONSTANTS;
  return compile_program(tree, target, program) && push_constants(program, target, tree->arena);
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
