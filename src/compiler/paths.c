// Code for paths. A step of an optional path that finds nothing gives null, and jumps to the end
// of the path. Those jumps wait on the operand that holds the path so far.
#include "emitter.h"

#define FIELD_STEPS 3        // a table and its key may each miss the cache
#define KEPT_FOR_VARIABLES 8 // of the MAX_PATHS, since a variable is likeliest to recur

static bool continues_path(const Node *nodes, const Node *node) {
  return node->parent != NOWHERE && node->position == 0 && is_path_step(&nodes[node->parent]);
}

// Whether the node is an operand of ?? but the last, or is compared with the literal null.
static bool stands_where_optional(const Node *nodes, uint32_t index) {
  const Node *node = &nodes[index];
  if (node->parent == NOWHERE) return false;
  const Node *parent = &nodes[node->parent];
  if (is_binary(parent, TOKEN_COALESCE))
    return node->position == 0 || parent->notes & NOTE_OPTIONAL;
  if (node->op == TOKEN_COALESCE) return false;
  if (!is_binary(parent, TOKEN_EQUAL) && !is_binary(parent, TOKEN_NOT_EQUAL)) return false;
  uint32_t other = node->position == 0 ? node->parent - 1 : previous_sibling(nodes, index);
  return nodes[other].kind == NODE_NULL;
}

void note_optional_paths(Tree *tree, bool all_are_optional) {
  bool has_any = tree->has_optional_step || tree->operators & BIT(TOKEN_COALESCE) ||
                 tree->kinds & BIT(NODE_NULL);
  if (!has_any && !all_are_optional) return;
  Node *nodes = tree->nodes.items;
  // One ?. makes the whole path optional: the note goes up to its last step, and then down again.
  for (Node *node = nodes; node < nodes + tree->nodes.count; node++) {
    if (node->flags & NODE_OPTIONAL) node->notes |= NOTE_OPTIONAL;
    if (node->notes & NOTE_OPTIONAL && continues_path(nodes, node)) {
      nodes[node->parent].notes |= NOTE_OPTIONAL;
    }
  }
  for (uint32_t index = tree->nodes.count; index-- > 0;) {
    Node *node = &nodes[index];
    bool is_optional = continues_path(nodes, node)
                           ? is_path_step(node) && nodes[node->parent].notes & NOTE_OPTIONAL
                           : stands_where_optional(nodes, index);
    if (is_optional || all_are_optional) node->notes |= NOTE_OPTIONAL;
  }
}

void between_path(Compiler *c) {
  const Node *step = &c->nodes[c->node];
  // A FIELD instruction looks for null itself.
  bool is_field = step->kind == NODE_INDEX && step[-1].kind == NODE_STRING && !c->target->traces;
  bool skips_null = step->kind == NODE_INDEX ? step->notes & NOTE_OPTIONAL && !is_field
                                             : step->flags & NODE_OPTIONAL;
  if (!skips_null) return;
  Operand *path = operand_at(c, 0);
  to_accumulator(c, path);
  emit(c, OP_SKIP_IF_NULL, 0, 0);
  chain_jump(c, &path->jumps);
}

void allow_missing(Compiler *c) {
  if (!(c->nodes[c->node].notes & NOTE_OPTIONAL)) return;
  c->code.items[c->code.count - 1].mode = MODE_OPTIONAL;
  chain_jump(c, &operand_at(c, 0)->jumps);
}

void finish_path(Compiler *c) {
  Operand *path = operand_at(c, 0);
  if (path->jumps == NO_JUMP || continues_path(c->nodes, &c->nodes[c->node])) return;
  land_jumps(c, path->jumps);
  path->jumps = NO_JUMP;
}

// Gives the earlier path that is the same, or else this one, or NULL where there is no more room.
static const Path *enter_path(Compiler *c, Path path) {
  Paths *paths = &c->paths;
  Text name = c->nodes[path.key].as.text;
  for (const Path *seen = paths->items; seen < paths->items + paths->count; seen++) {
    if (seen->parent == path.parent && text_equal(c->nodes[seen->key].as.text, name)) return seen;
  }
  if (paths->count >= MAX_PATHS - (path.parent ? KEPT_FOR_VARIABLES : 0)) return NULL;
  paths->items[paths->count] = path;
  return &paths->items[paths->count++];
}

void note_path(Compiler *c, uint32_t key) {
  Paths *paths = &c->paths;
  Instruction *code = c->code.items;
  uint32_t last = c->code.count - 1;
  if (code[last].op == OP_VARIABLE) {
    paths->current = NULL;
    paths->head = last;
  } else if (!paths->current || paths->end != last) {
    return;
  }
  const Path *path = paths->current = enter_path(c, (Path){paths->current, key, last});
  paths->end = last + 1;
  if (!path || path->first == last) return;
  Memo *first = &code[path->first].memo, *head = &code[paths->head].memo;
  if (!first->keeps && paths->remembered == MAX_REMEMBERED) {
    paths->current = NULL;
    return;
  }
  if (!first->keeps) first->keeps = ++paths->remembered;
  head->recalls = code[last].memo.keeps = first->keeps;
  head->skips = (uint8_t)(last - paths->head);
}

void compile_index(Compiler *c) {
  Operand *key = operand_at(c, 0), *object = key - 1;
  // The processor overlaps the misses of separate paths, but each step waits for the one before.
  c->cost += continues_path(c->nodes, &c->nodes[c->node]) ? 2 * FIELD_STEPS : FIELD_STEPS;
  if (key->where == IN_TEXT) {
    to_accumulator(c, object);
    emit_with_constant(c, OP_FIELD, 0, (uint32_t)key->index);
    note_path(c, (uint32_t)key->index);
  } else {
    emit(c, OP_INDEX, left_in_slot(c, object, key), 0);
  }
  replace_with_result(c, 2);
  allow_missing(c);
  finish_path(c);
}
