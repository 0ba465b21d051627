// Reading a tree that the host built, which may be malformed, shared, cyclic or very deep.
// All reads are raw, so none of the host's code runs.
#include "../runtime/container.h"
#include "shapes.h"
#include "trees.h"

// A chain of 100,000 sums is an ordinary tree, so the tables of outer nodes move off the Lua stack.
#define MOST_ON_STACK 4096
#define STACK_CHUNK 64
#define SLOTS_PER_NODE 6

// A node whose children are being read.
typedef struct Open {
  Node shape;
  int table, top; // stack indexes: its table, 0 once that is set aside; and the last of its slots
  int field;      // the one that its next child is in
  uint32_t item, length; // in a field that is a list
  uint32_t level;
} Open;

typedef struct Importer {
  Job *job;
  lua_State *L;
  ARRAY_OF(Open) path;
  int set_aside,
      base;     // stack indexes: a list of tables by depth, and the slot below the first node
  int reserved; // the stack has room up to here
  int64_t nodes_left;
} Importer;

static COLD bool refuse(Importer *importer, const Open *open, const Field *field,
                        const char *flaw) {
  Fault *fault = importer->job->arena.fault;
  fault_set(fault, FAULT_INVALID_TREE, "the '%s' of a %s node %s", word_text(field->word),
            node_shapes[open->shape.kind].name, flaw);
  fault->name = text_of(word_text(field->word));
  fault->table = open->table;
  return false;
}

static COLD bool refuse_node(Importer *importer, int table, const char *reason) {
  fault_set(importer->job->arena.fault, FAULT_INVALID_TREE, "%s", reason);
  importer->job->arena.fault->table = table;
  return false;
}

// Reads the string or the operator at the top of the stack, of Lua type `type`, into `node`.
static ALWAYS_INLINE bool read_label(Importer *importer, const Open *open, const Field *field,
                                     int type, Node *node) {
  const char *flaw = NULL;
  if (field->holds == HOLDS_operator || field->holds == HOLDS_operators) {
    int op = word_number(importer->L, &importer->job->module->token_kinds, type);
    node->op = (uint8_t)op;
    if (op < 0 || !is_binary_operator(op)) flaw = "must name a binary operator, such as \"plus\"";
  } else if (type != LUA_TSTRING) {
    flaw = field->holds < HOLDS_node ? "must be a string" : "must hold only strings";
  } else {
    bool is_name = field->holds == HOLDS_name || field->holds == HOLDS_names;
    if (!job_copy_text(importer->job, is_name, &node->as.text, &flaw)) return false;
  }
  return !flaw || refuse(importer, open, field, flaw);
}

// Reads a field that is no child. It stays on the stack.
static ALWAYS_INLINE bool read_plain_field(Importer *importer, Open *open, const Field *field) {
  lua_State *L = importer->L;
  int type = push_field(L, open->table, field->word);
  if (field->holds == HOLDS_number) {
    if (type != LUA_TNUMBER) return refuse(importer, open, field, "must be a number");
    Value number = number_at(L, -1);
    open->shape.flags = number.tag == TAG_FLOAT ? NODE_FLOAT : 0;
    open->shape.as.integer = number.integer;
    return true;
  }
  if (field->holds != HOLDS_boolean && field->holds != HOLDS_flag) {
    return read_label(importer, open, field, type, &open->shape);
  }
  open->shape.as.integer = lua_toboolean(L, -1);
  if (open->shape.as.integer) open->shape.flags |= field->flag;
  return type == LUA_TBOOLEAN || (type == LUA_TNIL && field->is_optional) ||
         refuse(importer, open, field, "must be true or false");
}

// Moves the tables of the open nodes off the stack, and the new one at `*table` down.
static NOINLINE void set_tables_aside(Importer *importer, int *table) {
  lua_State *L = importer->L;
  if (lua_isnil(L, importer->set_aside)) {
    lua_newtable(L);
    lua_replace(L, importer->set_aside);
  }
  uint32_t depth = importer->path.count;
  while (depth > 0 && importer->path.items[depth - 1].table) depth--;
  for (; depth < importer->path.count; depth++) {
    lua_pushvalue(L, importer->path.items[depth].table);
    lua_rawseti(L, importer->set_aside, depth + 1);
    importer->path.items[depth].table = 0;
  }
  lua_copy(L, *table, importer->base + 1);
  lua_settop(L, *table = importer->base + 1);
}

// Opens the node whose table is at the top of the stack, at `table`.
static ALWAYS_INLINE Open *open_node(Importer *importer, int table, uint32_t level) {
  Job *job = importer->job;
  if (UNLIKELY(table + SLOTS_PER_NODE > importer->reserved)) {
    if (table - importer->base > MOST_ON_STACK) set_tables_aside(importer, &table);
    if (!job_reserve_stack(job, STACK_CHUNK)) return NULL;
    importer->reserved = table + STACK_CHUNK;
  }
  // A cycle never finishes a node, so the limits are also checked on the way down.
  if (UNLIKELY(--importer->nodes_left < 0 || level > job->arena.limits->of[LIMIT_DEPTH])) {
    fault_limit(job->arena.fault, importer->nodes_left < 0 ? LIMIT_NODES : LIMIT_DEPTH,
                job->arena.limits);
    return NULL;
  }
  int kind =
      word_number(importer->L, &job->module->node_kinds, push_field(importer->L, table, WORD_kind));
  if (UNLIKELY(kind < 0)) {
    refuse_node(importer, table, "a node must have a 'kind' from expr.nodes");
    if (lua_type(importer->L, -1) == LUA_TSTRING) {
      fault_append(job->arena.fault, ", not '%s'",
                   excerpt(text_of(lua_tostring(importer->L, -1))).text);
    }
    return NULL;
  }
  Open *open = ARRAY_PUSH(&job->arena, importer->path);
  if (UNLIKELY(!open)) return NULL;
  open->shape.kind = (uint8_t)kind;
  open->shape.op = open->shape.flags = 0;
  open->shape.count = open->item = 0;
  open->table = table;
  open->level = level;
  const Shape *shape = &node_shapes[kind];
  int field = 0;
  for (; field < shape->count && shape->fields[field].holds < HOLDS_node; field++) {
    if (!read_plain_field(importer, open, &shape->fields[field])) return NULL;
  }
  open->field = field;
  open->top = table + 1 + field;
  return open;
}

// Pushes the list in a field, and gives its length.
static bool push_list(Importer *importer, const Open *open, const Field *field, uint32_t *length) {
  lua_State *L = importer->L;
  if (push_field(L, open->table, field->word) != LUA_TTABLE)
    return refuse(importer, open, field, "must be a list");
  int list = lua_gettop(L);
  int64_t count = last_position(L, list);
  *length = count < MAX_NODES ? (uint32_t)count : MAX_NODES;
  if (count > 0) return true;
  lua_pushnil(L);
  return !lua_next(L, list) || refuse(importer, open, field, "must be a list");
}

// Adds a node of the kind that Lua does not see, for item `number` of the node's first field.
static bool add_labelled(Importer *importer, const Open *open, NodeKind kind, uint32_t number) {
  lua_State *L = importer->L;
  const Field *labels = node_shapes[open->shape.kind].fields;
  Node node = {.kind = kind, .count = kind != NODE_PARAMETER};
  if (push_field(L, open->table, labels->word) != LUA_TTABLE)
    return refuse(importer, open, labels, "must be a list");
  if (!read_label(importer, open, labels, lua_rawgeti(L, -1, number), &node)) return false;
  lua_pop(L, 2);
  return tree_add_any(&importer->job->tree, &node);
}

static bool refuse_repeats_in(Importer *importer, const Open *open) {
  uint32_t repeated;
  return tree_find_repeat(&importer->job->tree, &repeated) &&
         (repeated == NOWHERE ||
          refuse(importer, open, node_shapes[open->shape.kind].fields, "must all differ"));
}

// Reads a list of parameters, or notes the length of a list of keys or operators.
static bool read_labels(Importer *importer, Open *open, const Field *field) {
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

typedef enum Next { NEXT_CHILD, NEXT_NONE, NEXT_FAULT } Next;

// Pushes the list of a field, and above it the next child, if it has one more.
static NOINLINE Next push_next_item(Importer *importer, Open *open, const Field *field) {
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
    if (flaw && !refuse(importer, open, field, flaw)) return NEXT_FAULT;
  } else if (push_field(L, open->table, field->word) != LUA_TTABLE) {
    open->length = 0; // a finaliser has taken it away
  }
  if (open->item >= open->length) return NEXT_NONE;
  if (lua_rawgeti(L, -1, ++open->item) == LUA_TTABLE) return NEXT_CHILD;
  refuse(importer, open, field, "must hold only nodes");
  return NEXT_FAULT;
}

// Pushes the node's next child, and gives its stack index in `*table`.
static ALWAYS_INLINE Next push_next_child(Importer *importer, Open *open, int *table) {
  const Shape *shape = &node_shapes[open->shape.kind];
  for (; open->field < shape->count; open->field++) {
    const Field *field = &shape->fields[open->field];
    if (LIKELY(field->holds == HOLDS_node)) {
      int type = push_field(importer->L, open->table, field->word);
      if (type == LUA_TNIL && field->is_optional) continue;
      if (type != LUA_TTABLE && !refuse(importer, open, field, "must be a node")) return NEXT_FAULT;
      open->field++;
      *table = open->top + 1;
      return NEXT_CHILD;
    }
    if (field->holds == HOLDS_nodes) {
      *table = open->top + 2;
      return push_next_item(importer, open, field); // it is always the last field
    }
    if (!read_labels(importer, open, field)) return NEXT_FAULT;
  }
  return NEXT_NONE;
}

// What a node other than a binary one does with the child that has just been added.
static NOINLINE bool adopt_child(Importer *importer, Open *open) {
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
         refuse(importer, open, node_shapes[kind].fields,
                "must all be less or less_equal, or all greater or greater_equal");
}

// The rules that span several fields, for the node that has just been added.
static NOINLINE bool check_node(Importer *importer, const Open *open) {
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

// Adds the innermost open node to the tree, and gives its parent, or NULL where it has none.
static ALWAYS_INLINE bool close_node(Importer *importer, Open **innermost) {
  Job *job = importer->job;
  Open *open = *innermost;
  const Node *shape = &open->shape;
  Node *node =
      tree_add(&job->tree, shape->kind, shape->op, shape->flags, shape->count, (Span){0, 0}, 0);
  if (UNLIKELY(!node)) return false;
  node->as.text.bytes = open->shape.as.text.bytes; // and so any other payload
  node->as.text.length = open->shape.as.text.length;
  if (open->shape.kind >= NODE_CALL && !check_node(importer, open)) return false;
  if (job->tables) {
    lua_pushvalue(importer->L, open->table);
    lua_rawseti(importer->L, job->tables, job->tree.nodes.count);
  }
  *innermost = --importer->path.count ? --open : NULL;
  if (!*innermost) return true;
  if (UNLIKELY(!open->table)) {
    lua_settop(importer->L, importer->base);
    lua_rawgeti(importer->L, importer->set_aside, importer->path.count);
    open->table = open->top = importer->base + 1;
  }
  lua_settop(importer->L, open->top);
  open->shape.count++;
  return open->shape.kind == NODE_BINARY || adopt_child(importer, open);
}

bool import_tree(Job *job, bool keeps_tables) {
  lua_State *L = job->L;
  if (keeps_tables) {
    lua_newtable(L);
    job->tables = lua_gettop(L);
  }
  lua_pushnil(L);
  int base = lua_gettop(L), table = base + 1;
  Importer importer = {.job = job,
                       .L = L,
                       .set_aside = base,
                       .base = base,
                       .reserved = base + WORKING_SLOTS,
                       .nodes_left = job->tree.allowed};
  lua_pushvalue(L, INPUT);
  for (uint32_t level = 1;;) {
    Open *open = open_node(&importer, table, level);
    if (!open) return false;
    Next next;
    while ((next = push_next_child(&importer, open, &table)) == NEXT_NONE) {
      if (!close_node(&importer, &open)) return false;
      if (open) continue;
      lua_settop(L, base - 1);
      return true;
    }
    if (next == NEXT_FAULT) return false;
    bool is_callee = open->shape.kind == NODE_CALL && open->item == 0;
    level = open->level + (is_callee || !is_free_edge(open->shape.kind, open->shape.op,
                                                      open->shape.flags, open->shape.count));
  }
}
