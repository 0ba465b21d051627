// The fields of each kind of node as Lua sees it. Export, import and `expr.nodes` follow this.
#ifndef EXPR_SHAPES_H
#define EXPR_SHAPES_H

#include "module.h"

// Those from `node` on are children, or lists that go with children.
#define HOLDINGS(X) \
  X(number)         \
  X(string) X(name) X(boolean) X(flag) X(operator) X(node) X(nodes) X(strings) X(names) X(operators)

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

INTERNAL const Shape node_shapes[PUBLIC_NODE_KINDS];

#endif
