// Reading a tree that the host built, which may be malformed, shared, cyclic or very deep.
// All reads are raw, so none of the host's code runs.
#include "importer.h"
#include "trees.h"

// A chain of 100,000 sums is an ordinary tree, so the tables of outer nodes move off the Lua stack.
#define MOST_ON_STACK 4096
#define STACK_CHUNK 64
#define SLOTS_PER_NODE 6
#define MOST_LITTER 24 // slots of finished nodes that may stay, since dropping them costs a call
#define CACHED_NODES 4096
#define PREFETCH_DISTANCE 8192
#define LINES_PER_NODE 3

// Reads a field that is no child. It stays on the stack.
static ALWAYS_INLINE bool read_plain_field(Importer *importer, Open *open, const Field *field) {
  lua_State *L = importer->L;
  int type = push_field(L, open->table, field->word);
  if (field->holds == HOLDS_number) {
    if (type != LUA_TNUMBER) {
      refuse_field_of(importer, open, field, "must be a number");
      return false;
    }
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
         refuse_field_of(importer, open, field, "must be true or false");
}

// Moves the tables of the open nodes off the stack, and the new one down. Gives its index.
static NOINLINE int set_tables_aside(Importer *importer, int table) {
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
  lua_copy(L, table, importer->base + 1);
  lua_settop(L, importer->base + 1);
  return importer->base + 1;
}

// A large tree is in no cache. Its tables were made from the leaves up, and mostly lie in that
// order, so this asks for the memory some way past one of them. A wrong address does no harm.
static inline void prefetch_later_tables(lua_State *L, int table) {
  const void *address = lua_topointer(L, table);
  UNROLLED
  for (size_t line = 0; line < LINES_PER_NODE; line++)
    prefetch_past(address, PREFETCH_DISTANCE + line * CACHE_LINE);
}

// Checks the limits and the stack for the node whose table is at the top, at `*table`, and gives
// its kind, or -1.
static ALWAYS_INLINE int meet_node(Importer *importer, int *table, uint32_t level) {
  Job *job = importer->job;
  lua_State *L = importer->L;
  if (UNLIKELY(*table + SLOTS_PER_NODE > importer->reserved)) {
    if (*table - importer->base > MOST_ON_STACK) *table = set_tables_aside(importer, *table);
    if (!job_reserve_stack(job, STACK_CHUNK)) return -1;
    importer->reserved = *table + STACK_CHUNK;
  }
  // A cycle never finishes a node, so the limits are also checked on the way down.
  if (UNLIKELY(--importer->nodes_left < 0 || level > job->tree.depth)) {
    fault_limit(job->arena.fault, importer->nodes_left < 0 ? LIMIT_NODES : LIMIT_DEPTH,
                job->arena.limits);
    return -1;
  }
  if (UNLIKELY(job->tree.nodes.count > CACHED_NODES)) prefetch_later_tables(L, *table);
  int kind = word_number(L, &job->module->node_kinds, push_field(L, *table, WORD_kind));
  if (LIKELY(kind >= 0)) return kind;
  refuse_node(importer, *table, "a node must have a 'kind' from expr.nodes");
  if (lua_type(L, -1) == LUA_TSTRING)
    fault_append(job->arena.fault, ", not '%s'", excerpt(text_at(L, -1)).text);
  return -1;
}

// Begins a node, and reads its fields that are no children.
static ALWAYS_INLINE bool open_node(Importer *importer, Open *open, NodeKind kind, int table,
                                    uint32_t level) {
  open->shape.kind = (uint8_t)kind;
  open->shape.op = open->shape.flags = 0;
  open->shape.count = open->item = 0;
  open->table = table;
  open->level = level;
  const Shape *shape = &node_shapes[kind];
  int field = 0;
  UNROLLED
  for (; field < 2; field++) { // no kind has more
    if (field == shape->count || shape->fields[field].holds >= HOLDS_node) break;
    if (!read_plain_field(importer, open, &shape->fields[field])) return false;
  }
  open->field = field;
  open->top = table + 1 + field;
  return true;
}

// Pushes the node's next child, and gives its stack index in `*table`.
static NOINLINE Next push_next_child(Importer *importer, Open *open, int *table) {
  const Shape *shape = &node_shapes[open->shape.kind];
  for (; open->field < shape->count; open->field++) {
    const Field *field = &shape->fields[open->field];
    if (field->holds == HOLDS_node) {
      int type = push_field(importer->L, open->table, field->word);
      if (type == LUA_TNIL && field->is_optional) continue;
      if (type != LUA_TTABLE && !refuse_field_of(importer, open, field, "must be a node"))
        return NEXT_FAULT;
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

// The same for a binary node, which is the commonest by far.
static ALWAYS_INLINE Next push_next_operand(Importer *importer, Open *open, int *table) {
  if (open->shape.count == 2) return NEXT_NONE;
  const Field *field = &node_shapes[NODE_BINARY].fields[1 + open->shape.count];
  *table = open->top + 1;
  if (LIKELY(push_field(importer->L, open->table, field->word) == LUA_TTABLE)) return NEXT_CHILD;
  refuse_field_of(importer, open, field, "must be a node");
  return NEXT_FAULT;
}

// Adds a node, whose children have been added, to the tree.
static ALWAYS_INLINE bool close_node(Importer *importer, const Open *open, NodeKind kind,
                                     uint32_t count) {
  Job *job = importer->job;
  const Node *shape = &open->shape;
  unsigned flags = kind == NODE_BINARY || kind == NODE_NAME ? 0
                   : kind == NODE_NUMBER                    ? shape->flags & NODE_FLOAT
                                                            : shape->flags;
  Node *node = tree_add(&job->tree, kind, shape->op, flags, count, (Span){0, 0}, 0);
  if (UNLIKELY(!node)) return false;
  if (kind == NODE_NUMBER) node->as.integer = shape->as.integer;
  if (kind != NODE_NUMBER && kind != NODE_BINARY) { // one wide load would wait for two stores
    node->as.text.bytes = shape->as.text.bytes;
    node->as.text.length = shape->as.text.length;
  }
  if (kind >= NODE_CALL && !check_node(importer, open)) return false;
  if (UNLIKELY(job->tables)) {
    lua_pushvalue(importer->L, open->table);
    lua_rawseti(importer->L, job->tables, job->tree.nodes.count);
  }
  return true;
}

static ALWAYS_INLINE bool add_leaf(Importer *importer, NodeKind kind, int table) {
  Open leaf;
  leaf.shape.as.integer = 0;
  return open_node(importer, &leaf, kind, table, 0) && close_node(importer, &leaf, kind, 0);
}

static NOINLINE bool open_any_node(Importer *importer, Open *open, NodeKind kind, int table,
                                   uint32_t level) {
  return open_node(importer, open, kind, table, level);
}

static NOINLINE bool close_any_node(Importer *importer, const Open *open) {
  const Tree *tree = &importer->job->tree;
  bool is_lone_expression =
      open->shape.kind == NODE_BLOCK && is_block_of_one_expression(tree, open->shape.count);
  return is_lone_expression || close_node(importer, open, open->shape.kind, open->shape.count);
}

// Goes back to the innermost open node after one of its children. `top` is that of the stack,
// or 0 where it is not known.
static ALWAYS_INLINE bool resume_parent(Importer *importer, Open *open, int top) {
  if (UNLIKELY(!open->table)) {
    lua_settop(importer->L, importer->base);
    lua_rawgeti(importer->L, importer->set_aside, importer->path.count);
    open->table = open->top = importer->base + 1;
  } else if (top && top - open->table <= MOST_LITTER) {
    open->top = top;
  } else {
    lua_settop(importer->L, open->top = open->table);
  }
  open->shape.count++;
  return LIKELY(open->shape.kind == NODE_BINARY) || adopt_child(importer, open);
}

// Reads the tree whose root's table is at the top of the stack, at `table`.
static bool read_nodes(Importer *importer, int table) {
  for (uint32_t level = 1;;) {
    int kind = meet_node(importer, &table, level);
    Open *open = NULL; // stays so while a finished node has yet to go to its parent
    bool is_read = false;
    if (kind == NODE_NUMBER) {
      is_read = add_leaf(importer, NODE_NUMBER, table);
    } else if (kind == NODE_NAME) {
      is_read = add_leaf(importer, NODE_NAME, table);
    } else if (kind >= 0 && (open = ARRAY_PUSH(&importer->job->arena, importer->path))) {
      is_read = kind == NODE_BINARY ? open_node(importer, open, NODE_BINARY, table, level)
                                    : open_any_node(importer, open, (NodeKind)kind, table, level);
    }
    if (UNLIKELY(!is_read)) return false;

    for (int top = table + 2;; open = NULL) {
      if (!open) {
        if (importer->path.count == 0) return true;
        open = &importer->path.items[importer->path.count - 1];
        if (!resume_parent(importer, open, top)) return false;
      }
      bool is_binary = open->shape.kind == NODE_BINARY;
      Next next = is_binary ? push_next_operand(importer, open, &table)
                            : push_next_child(importer, open, &table);
      if (next == NEXT_CHILD) break;
      if (next == NEXT_FAULT || !(is_binary ? close_node(importer, open, NODE_BINARY, 2)
                                            : close_any_node(importer, open)))
        return false;
      top = is_binary ? open->top : 0;
      importer->path.count--;
    }
    const Node *parent = &open->shape;
    bool is_callee = parent->kind == NODE_CALL && open->item == 0;
    level = open->level +
            (is_callee || !is_free_edge(parent->kind, parent->op, parent->flags, parent->count));
  }
}

bool import_tree(Job *job, bool keeps_tables) {
  lua_State *L = job->L;
  if (keeps_tables) {
    lua_newtable(L);
    job->tables = lua_gettop(L);
  }
  lua_pushnil(L);
  int base = lua_gettop(L);
  Importer importer = {
      .job = job, .L = L, .set_aside = base, .base = base, .nodes_left = job->tree.allowed};
  lua_pushvalue(L, INPUT);
  if (!read_nodes(&importer, base + 1)) return false;
  lua_settop(L, base - 1);
  return true;
}
