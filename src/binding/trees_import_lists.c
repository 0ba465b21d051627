// The fields of a host's node that are lists, and the rules that span several fields.
#include "../runtime/container.h"
#include "importer.h"

bool refuse_field_of(Importer *importer, const Open *open, const Field *field, const char *flaw) {
  Fault *fault = importer->job->arena.fault;
  fault_set(fault, FAULT_INVALID_TREE, "the '%s' of a %s node %s", word_text(field->word),
            node_shapes[open->shape.kind].name, flaw);
  fault->name = text_of(word_text(field->word));
  fault->table = open->table;
  return false;
}

bool refuse_node(Importer *importer, int table, const char *reason) {
  fault_set(importer->job->arena.fault, FAULT_INVALID_TREE, "%s", reason);
  importer->job->arena.fault->table = table;
  return false;
}

// Pushes the list in a field, and gives its length.
static bool push_list(Importer *importer, const Open *open, const Field *field, uint32_t *length) {
  lua_State *L = importer->L;
  if (push_field(L, open->table, field->word) != LUA_TTABLE)
    return refuse_field_of(importer, open, field, "must be a list");
  int list = lua_gettop(L);
  int64_t count = last_position(L, list);
  *length = count < MAX_NODES ? (uint32_t)count : MAX_NODES;
  if (count > 0) return true;
  lua_pushnil(L);
  return !lua_next(L, list) || refuse_field_of(importer, open, field, "must be a list");
}

// Adds a node of the kind that Lua does not see, for item `number` of the node's first field.
static bool add_labelled(Importer *importer, const Open *open, NodeKind kind, uint32_t number) {
  lua_State *L = importer->L;
  const Field *labels = node_shapes[open->shape.kind].fields;
  Node node = {.kind = kind, .count = kind != NODE_PARAMETER};
  if (push_field(L, open->table, labels->word) != LUA_TTABLE)
    return refuse_field_of(importer, open, labels, "must be a list");
  if (!read_label(importer, open, labels, lua_rawgeti(L, -1, number), &node)) return false;
  lua_pop(L, 2);
  return tree_add_any(&importer->job->tree, &node);
}

static bool refuse_repeats_in(Importer *importer, const Open *open) {
  uint32_t repeated;
  return tree_find_repeat(&importer->job->tree, &repeated) &&
         (repeated == NOWHERE ||
          refuse_field_of(importer, open, node_shapes[open->shape.kind].fields, "must all differ"));
}

bool read_labels(Importer *importer, Open *open, const Field *field) {
  if (!push_list(importer, open, field, &open->length)) return false;
  lua_pop(importer->L, 1);
  if (field->holds != HOLDS_names) return true;
  for (uint32_t number = 1; number <= open->length; number++) {
    if (!add_labelled(importer, open, NODE_PARAMETER, number)) return false;
  }
  open->shape.count++;
  return tree_add_any(&importer->job->tree,
                      &(Node){.kind = NODE_PARAMETERS, .count = open->length}) &&
         refuse_repeats_in(importer, open);
}

Next push_next_item(Importer *importer, Open *open, const Field *field) {
  lua_State *L = importer->L;
  NodeKind kind = open->shape.kind;
  if (open->item == 0) {
    uint32_t labels = open->length;
    if (!push_list(importer, open, field, &open->length)) return NEXT_FAULT;
    const char *flaw = NULL;
    if (kind == NODE_RECORD && labels != open->length) flaw = "must be as many as its 'keys'";
    if (kind == NODE_CHAIN && (labels < 2 || labels + 1 != open->length)) {
      flaw = "must be three or more, and one more than its 'ops'";
    }
    if (flaw && !refuse_field_of(importer, open, field, flaw)) return NEXT_FAULT;
  } else if (push_field(L, open->table, field->word) != LUA_TTABLE) {
    open->length = 0; // a finaliser has taken it away
  }
  if (open->item >= open->length) return NEXT_NONE;
  if (lua_rawgeti(L, -1, ++open->item) == LUA_TTABLE) return NEXT_CHILD;
  refuse_field_of(importer, open, field, "must hold only nodes");
  return NEXT_FAULT;
}

bool adopt_child(Importer *importer, Open *open) {
  Tree *tree = &importer->job->tree;
  const Node *child = &tree->nodes.items[tree_root(tree)];
  NodeKind kind = open->shape.kind;
  if (kind == NODE_CALL && open->item == 0 && child->kind == NODE_NAME) {
    open->shape.as = tree_take_leaf(tree)->as;
    open->shape.flags |= NODE_NAMED;
    open->shape.count--;
  }
  if (kind == NODE_RECORD) return add_labelled(importer, open, NODE_ENTRY, open->item);
  if (kind != NODE_CHAIN || open->item == 1) return true;
  if (!add_labelled(importer, open, NODE_LINK, open->item - 1)) return false;
  const Node *nodes = tree->nodes.items, *link = &nodes[tree_root(tree)];
  const Node *other = open->item == 2 ? link : &nodes[previous_sibling(nodes, tree_root(tree))];
  return may_chain(link->op, other->op) ||
         refuse_field_of(importer, open, node_shapes[kind].fields,
                         "must all be less or less_equal, or all greater or greater_equal");
}

bool check_node(Importer *importer, const Open *open) {
  const Node *shape = &open->shape;
  const Open *parent = importer->path.count > 1 ? open - 1 : NULL;
  if ((shape->kind == NODE_LET || shape->kind == NODE_RETURN) &&
      !(parent && parent->shape.kind == NODE_BLOCK)) {
    return refuse_node(importer, open->table,
                       "a let or a return node must be a statement of a block");
  }
  if (shape->kind == NODE_CALL && shape->flags & (NODE_METHOD | NODE_OPTIONAL) &&
      !(shape->flags & NODE_METHOD && shape->flags & NODE_NAMED && shape->count > 0)) {
    return refuse_node(
        importer, open->table,
        "only a method call can be optional, and it needs a name as its callee, and an argument");
  }
  return shape->kind != NODE_RECORD || refuse_repeats_in(importer, open);
}
