// The tree, as one array in post-order: each node follows its children, and the root is last.
// So a pass from the leaves up is a loop forwards, and one from the root down a loop backwards.
//
//   (1 + x) * 3      0: number 1   1: name x   2: binary +   3: number 3   4: binary *
#ifndef EXPR_TREE_H
#define EXPR_TREE_H

#include "arena.h"
#include "token.h"

typedef enum NodeKind {
  //                  holds        children
  NODE_NUMBER,   // a number
  NODE_STRING,   // text
  NODE_BOOLEAN,  // 0 or 1
  NODE_NULL,     //
  NODE_NAME,     // the name
  NODE_NEG,      //              operand
  NODE_NOT,      //              operand
  NODE_BINARY,   // op           left, right
  NODE_CHAIN,    //              first operand, links
  NODE_IF,       //              condition, consequent, alternative if any
  NODE_INDEX,    //              object, key
  NODE_CALL,     // a name?      callee unless NODE_NAMED, arguments
  NODE_LIST,     //              items
  NODE_RECORD,   //              entries
  NODE_FUNCTION, //              parameters, body
  NODE_BLOCK,    //              statements
  NODE_LET,      // the name     value
  NODE_RETURN,   //              value
  // Lua sees these as fields of their parent, and the limits do not count them.
  NODE_LINK,       // op           operand
  NODE_ENTRY,      // the key      value
  NODE_PARAMETERS, //              each parameter
  NODE_PARAMETER,  // the name
} NodeKind;

#define PUBLIC_NODE_KINDS NODE_LINK

typedef enum NodeFlag {
  NODE_FLOAT = 1,    // a number that is no integer
  NODE_OPTIONAL = 2, // a step written with ?.
  NODE_METHOD = 4,   // a call written a.f(b)
  NODE_NAMED = 8,    // a call that holds its callee's name itself
} NodeFlag;

typedef struct Node {
  uint8_t kind, op, flags;
  uint8_t notes; // the compiler's
  union {
    uint32_t height;   // until it has a parent: its levels, as the depth limit counts them
    uint32_t position; // from then on: its place among the children, from 0
  };
  uint32_t first;  // the index of the first node of this subtree
  uint32_t parent; // NOWHERE for the root
  uint32_t count;  // of children
  uint32_t at;     // where an error points: the start of the operator, or of the name
  Span span;
  Payload as;
} Node;

#define BIT(kind) (UINT32_C(1) << (kind))

typedef struct Tree {
  ARRAY_OF(Node) nodes;
  uint32_t room;      // how many there may be before the array grows, or a limit is reached
  uint32_t allowed;   // how many the limit allows, since some count as none and some as two
  uint32_t depth;     // the limit
  uint32_t input_end; // where the input is known to end, or 0: a hint to the array's final size
  // A BIT for each that occurs, so that passes can be skipped; but none for the PLAIN_KINDS.
  uint32_t kinds, operators;
  bool has_optional_step;
  Arena *arena;
} Tree;

#define PLAIN_KINDS (BIT(NODE_NUMBER) | BIT(NODE_NAME) | BIT(NODE_BINARY))

static inline void tree_open(Tree *tree, Arena *arena) {
  const int64_t *limits = arena->limits->of;
  *tree = (Tree){.allowed = (uint32_t)limits[LIMIT_NODES],
                 .depth = (uint32_t)limits[LIMIT_DEPTH],
                 .arena = arena};
}

static inline uint32_t tree_root(const Tree *tree) { return tree->nodes.count - 1; }

// A node's last child stands just before it, and the other children are found from there.
static inline uint32_t previous_sibling(const Node *nodes, uint32_t index) {
  return nodes[index].first - 1;
}

static inline bool is_last_child(const Node *nodes, uint32_t index) {
  return nodes[index].parent == index + 1;
}

static inline bool is_binary(const Node *node, TokenKind op) {
  return node->kind == NODE_BINARY && node->op == op;
}

// A step of a path: its first child is the earlier part.
static inline bool is_path_step(const Node *node) {
  return node->kind == NODE_INDEX || (node->flags & NODE_METHOD);
}

// Whether a node's `as` is text.
static inline bool holds_text(const Node *node) {
  return BIT(node->kind) & (BIT(NODE_STRING) | BIT(NODE_NAME) | BIT(NODE_LET) | BIT(NODE_ENTRY) |
                            BIT(NODE_PARAMETER)) ||
         (node->flags & NODE_NAMED);
}

// The depth limit does not count the edges along which ordinary text grows long: a + b + c, a
// run of `else`, and a.b.c. The child is at `position`, from 0.
static ALWAYS_INLINE bool is_free_edge(NodeKind kind, TokenKind op, unsigned flags,
                                       uint32_t position) {
  if (kind == NODE_BINARY) return (position == 0) & (op != TOKEN_POWER);
  if (kind == NODE_IF) return position == 2;
  return position == 0 && (kind == NODE_INDEX || flags & NODE_METHOD);
}

// Sets the fault, and returns false.
COLD INTERNAL bool tree_exceeds(Tree *tree, Limit limit, uint32_t at);

// Makes room for one more node, which begins at `at`, unless that would pass a limit.
INTERNAL bool tree_make_room(Tree *tree, uint32_t at);

// Adds a node whose children are the last `count` subtrees. Returns it, with its payload still to
// be set, or NULL. It stays in place until the next is added.
static ALWAYS_INLINE Node *tree_add(Tree *tree, NodeKind kind, TokenKind op, unsigned flags,
                                    uint32_t count, Span span, uint32_t at) {
  uint32_t level = kind < PUBLIC_NODE_KINDS, named = (flags & NODE_NAMED) != 0;
  if (!level) tree->allowed++;
  if (named && tree->allowed > 0 && --tree->allowed < tree->room) tree->room = tree->allowed;
  uint32_t index = tree->nodes.count, first = index, height = level + named;
  if (UNLIKELY(index >= tree->room) && !tree_make_room(tree, at)) return NULL;
  Node *nodes = tree->nodes.items, *node = &nodes[index];
  tree->nodes.count = index + 1;
  UNROLLED
  for (uint32_t position = count; position-- > 0;) {
    Node *child = &nodes[first - 1];
    uint32_t through_child = child->height + (is_free_edge(kind, op, flags, position) ? 0 : level);
    if (through_child > height) height = through_child;
    child->parent = index;
    child->position = position;
    first = child->first;
  }
  node->kind = (uint8_t)kind;
  node->op = (uint8_t)op;
  node->flags = (uint8_t)flags;
  node->notes = 0;
  node->height = height;
  node->first = first;
  node->parent = NOWHERE;
  node->count = count;
  node->at = at;
  node->span = span;
  if (!(BIT(kind) & PLAIN_KINDS)) tree->kinds |= BIT(kind);
  if (kind == NODE_BINARY) tree->operators |= BIT(op);
  if (flags & NODE_OPTIONAL) tree->has_optional_step = true;
  if ((count == 0 && !named) || LIKELY(height <= tree->depth)) return node;
  tree_exceeds(tree, LIMIT_DEPTH, at);
  return NULL;
}

// The same out of line, with the payload too, for the kinds of node that need not be quick.
INTERNAL Node *tree_add_any(Tree *tree, const Node *shape);

// Whether a block of the last `count` subtrees would be just one expression, and so leaves no node.
static inline bool is_block_of_one_expression(const Tree *tree, uint32_t count) {
  return count == 1 &&
         !(BIT(tree->nodes.items[tree_root(tree)].kind) & (BIT(NODE_LET) | BIT(NODE_RETURN)));
}

// Takes back the last node, which must be a leaf. It can be read until the next is added.
static inline const Node *tree_take_leaf(Tree *tree) {
  return &tree->nodes.items[--tree->nodes.count];
}

// Finds a child of the last node, a record or a list of parameters, whose name another has too.
// `*repeated` is its index, or NOWHERE. Returns false at the memory limit.
INTERNAL bool tree_find_repeat(Tree *tree, uint32_t *repeated);

#endif
