#include "tree.h"

#include "name_table.h"

#define FEW_NAMES 12 // comparing all pairs of so few is quicker than hashing them

bool tree_exceeds(Tree *tree, Limit limit, uint32_t at) {
  Fault *fault = tree->arena->fault;
  fault_limit(fault, limit, tree->arena->limits);
  fault->span = (Span){at, at + 1};
  return false;
}

bool tree_make_room(Tree *tree, uint32_t at) {
  uint32_t count = tree->nodes.count;
  if (count >= tree->allowed || tree->depth == 0)
    return tree_exceeds(tree, tree->depth ? LIMIT_NODES : LIMIT_DEPTH, at);
  if (count == tree->nodes.capacity) {
    // The rest of the input is likely as dense as what has been read. A good guess saves copying.
    uint64_t guess = count ? (uint64_t)count * tree->input_end / (at + UINT64_C(1)) * 9 / 8 : 0;
    if (!tree->input_end) guess = (uint64_t)count * 8; // a host's tree gives no hint
    uint64_t most = count < 1024 ? 1024 : tree->allowed + UINT64_C(1); // trust only a fair sample
    tree->nodes.items = arena_grow(tree->arena, tree->nodes.items, &tree->nodes.capacity,
                                   sizeof(Node), guess < most ? guess : most);
    if (!tree->nodes.items) return false;
  }
  tree->room = tree->nodes.capacity < tree->allowed ? tree->nodes.capacity : tree->allowed;
  return true;
}

Node *tree_add_any(Tree *tree, const Node *shape) {
  Node *node =
      tree_add(tree, shape->kind, shape->op, shape->flags, shape->count, shape->span, shape->at);
  if (node) node->as = shape->as;
  return node;
}

bool tree_find_repeat(Tree *tree, uint32_t *repeated) {
  const Node *nodes = tree->nodes.items;
  uint32_t count = nodes[tree_root(tree)].count, last_child = tree_root(tree) - 1;
  NameTable seen = {0};
  *repeated = NOWHERE;
  for (uint32_t child = last_child, done = 0; done < count && *repeated == NOWHERE;
       child = previous_sibling(nodes, child), done++) {
    if (count > FEW_NAMES) {
      uint32_t *later = name_table_enter(&seen, tree->arena, nodes[child].as.text);
      if (!later) return false;
      *repeated = *later;
      *later = child;
      continue;
    }
    for (uint32_t later = last_child; later != child; later = previous_sibling(nodes, later)) {
      if (text_equal(nodes[later].as.text, nodes[child].as.text)) *repeated = later;
    }
  }
  return true;
}
