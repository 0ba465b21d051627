// The fields of each kind of node as Lua sees it. Export, import and `expr.nodes` follow this.
#ifndef EXPR_SHAPES_H
#define EXPR_SHAPES_H

#include "module.h"

// clang-format off
// Those from `node` on are children, or lists that go with children.
#define HOLDINGS(X)                                          \
  X(number) X(string) X(name) X(boolean) X(flag) X(operator) \
  X(node) X(nodes) X(strings) X(names) X(operators)
// clang-format on

typedef enum Holds {
#define X(what) HOLDS_##what,
  HOLDINGS(X)
#undef X
} Holds;

typedef struct Field {
  uint8_t word, holds;
  bool is_optional;
  uint8_t flag; // the NodeFlag that a `flag` field stands for
} Field;

// Fields that are no children come first, and children are in evaluation order.
typedef struct Shape {
  const char *name;
  int count;
  Field fields[4];
} Shape;

// The table is in the header so that the C compiler can fold it into the code for common kinds.
#define FIELD(word, holds) \
  { WORD_##word, HOLDS_##holds, false, 0 }
#define FLAG(word, flag) \
  { WORD_##word, HOLDS_flag, true, flag }

// clang-format off
static const Shape node_shapes[PUBLIC_NODE_KINDS] = {
  [NODE_NUMBER]   = {"number",   1, {FIELD(value, number)}},
  [NODE_STRING]   = {"string",   1, {FIELD(value, string)}},
  [NODE_BOOLEAN]  = {"boolean",  1, {FIELD(value, boolean)}},
  [NODE_NULL]     = {"null",     0, {{0}}},
  [NODE_NAME]     = {"name",     1, {FIELD(name, name)}},
  [NODE_NEG]      = {"neg",      1, {FIELD(operand, node)}},
  [NODE_NOT]      = {"not",      1, {FIELD(operand, node)}},
  [NODE_BINARY]   = {"binary",   3, {FIELD(op, operator), FIELD(left, node), FIELD(right, node)}},
  [NODE_CHAIN]    = {"chain",    2, {FIELD(ops, operators), FIELD(operands, nodes)}},
  [NODE_IF]       = {"if",       3, {FIELD(condition, node), FIELD(consequent, node),
                                     {WORD_alternative, HOLDS_node, true, 0}}},
  [NODE_INDEX]    = {"index",    3, {FLAG(optional, NODE_OPTIONAL), FIELD(object, node),
                                     FIELD(key, node)}},
  [NODE_CALL]     = {"call",     4, {FLAG(method, NODE_METHOD), FLAG(optional, NODE_OPTIONAL),
                                     FIELD(callee, node), FIELD(args, nodes)}},
  [NODE_LIST]     = {"list",     1, {FIELD(items, nodes)}},
  [NODE_RECORD]   = {"record",   2, {FIELD(keys, strings), FIELD(values, nodes)}},
  [NODE_FUNCTION] = {"function", 2, {FIELD(params, names), FIELD(body, node)}},
  [NODE_BLOCK]    = {"block",    1, {FIELD(statements, nodes)}},
  [NODE_LET]      = {"let",      2, {FIELD(name, name), FIELD(value, node)}},
  [NODE_RETURN]   = {"return",   1, {FIELD(value, node)}},
};
// clang-format on

#endif
