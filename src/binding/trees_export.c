// Making the tables of a tree. The nodes are in post-order, so the Lua stack holds the finished
// children of each node that is to come. Children that belong in a list go into it at once.
#include "location.h"
#include "shapes.h"
#include "trees.h"

#define NODE_TABLE_BYTES 160
#define POSITION_BYTES 96
#define BYTES_PER_MILESTONE 64
#define NODES_PER_CHECK 32 // of the room on the Lua stack; each node takes three slots at most

typedef struct Exporter {
  Job *job;
  lua_State *L;
  const Node *nodes;
  bool has_positions;
  // The place of every BYTES_PER_MILESTONEth byte of the text from `first_byte`, since the nodes
  // do not come in the order of their places.
  Place *milestones;
  uint32_t first_byte;
} Exporter;

static bool set_milestones(Exporter *exporter, Span span) {
  Text source = exporter->job->source;
  uint32_t count = (span.end - span.start) / BYTES_PER_MILESTONE + 1;
  exporter->first_byte = span.start;
  exporter->milestones = arena_allocate(&exporter->job->arena, count * sizeof(Place));
  Place place = place_of_start(source);
  for (uint32_t i = 0; exporter->milestones && i < count; i++) {
    exporter->milestones[i] = place =
        place_advance(source, place, span.start + i * BYTES_PER_MILESTONE);
  }
  return exporter->milestones;
}

static Location locate(const Exporter *exporter, Span span, uint32_t at) {
  if (exporter->milestones) {
    Place near = exporter->milestones[(at - exporter->first_byte) / BYTES_PER_MILESTONE];
    Place place = place_advance(exporter->job->source, near, at);
    return (Location){span.start + 1, span.end, place.line, place.column};
  }
  Location location = location_in_tokens(exporter->L, (Span){at, at + 1});
  location.pos = location_in_tokens(exporter->L, (Span){span.start, span.start + 1}).pos;
  location.last = location_in_tokens(exporter->L, (Span){span.end - 1, span.end}).last;
  return location;
}

static void set_position(const Exporter *exporter, const Node *node) {
  Location location = locate(exporter, node->span, node->at);
  uint32_t counts[] = {location.pos, location.last, location.line, location.column};
  for (Word word = WORD_pos; word <= WORD_column; word++) {
    if (!counts[word - WORD_pos]) continue;
    push_word(exporter->L, word);
    lua_pushinteger(exporter->L, counts[word - WORD_pos]);
    lua_rawset(exporter->L, -3);
  }
}

static void push_text(lua_State *L, const Node *node) {
  lua_pushlstring(L, node->as.text.bytes, node->as.text.length);
}

static void push_operator(lua_State *L, const Node *node) {
  push_word(L, (Word)(WORD_TOKEN_KINDS + node->op));
}

// Replaces the `parts` values at the top of the stack with the table of their node.
// `kind` is the node's own. Where it is a constant, the C compiler makes straight code of this.
static ALWAYS_INLINE void make_table(const Exporter *exporter, const Node *node, NodeKind kind,
                                     int parts) {
  lua_State *L = exporter->L;
  const Shape *shape = &node_shapes[kind];
  int flags = (node->flags & NODE_METHOD ? 1 : 0) + (node->flags & NODE_OPTIONAL ? 1 : 0);
  int size = kind == NODE_CALL || kind == NODE_INDEX ? 2 + flags : shape->count;
  lua_createtable(L, 0, 1 + size + (exporter->has_positions ? 4 : 0));
  push_word(L, WORD_kind);
  push_word(L, (Word)(WORD_NODE_KINDS + kind));
  lua_rawset(L, -3);
  int parts_left = parts;
  UNROLLED
  for (int i = 0; i < shape->count; i++) {
    const Field *field = &shape->fields[i];
    if (field->is_optional &&
        !(field->holds == HOLDS_flag ? node->flags & field->flag : parts_left))
      continue;
    push_word(L, field->word);
    if (field->holds >= HOLDS_node) {
      lua_pushvalue(L, -2 - parts_left--);
    } else if (field->holds == HOLDS_operator) {
      push_operator(L, node);
    } else if (field->holds == HOLDS_number) {
      value_push(L, number_of_node(node));
    } else if (field->holds == HOLDS_boolean || field->holds == HOLDS_flag) {
      lua_pushboolean(L, field->holds == HOLDS_flag || node->as.integer);
    } else {
      push_text(L, node);
    }
    lua_rawset(L, -3);
  }
  if (exporter->has_positions) set_position(exporter, node);
  if (parts == 0) return;
  lua_copy(L, -1, -1 - parts);
  lua_pop(L, parts);
}

// How many lists a kind of node keeps its children in. A second has their operators, or their keys.
static int list_count(NodeKind kind) {
  if (BIT(kind) & (BIT(NODE_CHAIN) | BIT(NODE_RECORD))) return 2;
  return (BIT(kind) & (BIT(NODE_CALL) | BIT(NODE_LIST) | BIT(NODE_BLOCK) | BIT(NODE_PARAMETERS))) !=
         0;
}

// How many children stand before those in the list: a callee that is no name.
static uint32_t unlisted_count(const Node *node) {
  return node->kind == NODE_CALL && !(node->flags & NODE_NAMED);
}

static void push_lists(lua_State *L, const Node *node) {
  for (int i = 0; i < list_count(node->kind); i++)
    lua_createtable(L, (int)(node->count - unlisted_count(node)), 0);
}

// Moves the value at the top of the stack into its parent's list.
static void add_to_list(lua_State *L, const Node *child, const Node *parent) {
  if (child->position < unlisted_count(parent)) return;
  lua_Integer number = child->position + 1 - unlisted_count(parent);
  if (number == 1) {
    push_lists(L, parent);
    lua_rotate(L, -1 - list_count(parent->kind), -1);
  }
  lua_rawseti(L, -2, number);
  if (child->kind == NODE_LINK) {
    push_operator(L, child);
    lua_rawseti(L, -3, number - 1);
  } else if (child->kind == NODE_ENTRY) {
    push_text(L, child);
    lua_rawseti(L, -3, number);
  }
}

static void push_callee(const Exporter *exporter, const Node *call) {
  Node callee = {
      .kind = NODE_NAME, .at = call->at, .span = {call->at, call->at + 1}, .as = call->as};
  if (exporter->milestones) callee.span.end = lexer_token_end(exporter->job->source, call->at);
  make_table(exporter, &callee, NODE_NAME, 0);
  lua_insert(exporter->L, -2);
}

static NOINLINE void export_any_node(const Exporter *exporter, const Node *node) {
  int lists = list_count(node->kind);
  if (lists && node->count == unlisted_count(node)) push_lists(exporter->L, node);
  if (node->flags & NODE_NAMED) push_callee(exporter, node);
  if (node->kind == NODE_PARAMETER) push_text(exporter->L, node);
  if (node->kind >= PUBLIC_NODE_KINDS) return;
  int parts = node->kind == NODE_CALL ? 2 : lists ? lists : (int)node->count;
  make_table(exporter, node, node->kind, parts);
}

static void export_node(const Exporter *exporter, const Node *node) {
  if (node->kind == NODE_BINARY) {
    make_table(exporter, node, NODE_BINARY, 2);
  } else if (node->kind == NODE_NAME) {
    make_table(exporter, node, NODE_NAME, 0);
  } else if (node->kind == NODE_NUMBER) {
    make_table(exporter, node, NODE_NUMBER, 0);
  } else {
    export_any_node(exporter, node);
  }
}

bool export_tree(Job *job) {
  const Node *nodes = job->tree.nodes.items, *root = &nodes[tree_root(&job->tree)];
  Exporter exporter = {job, job->L, nodes, job->options->node_positions, NULL, 0};
  size_t each = NODE_TABLE_BYTES + (exporter.has_positions ? POSITION_BYTES : 0);
  if (!arena_charge(&job->arena, job->tree.nodes.count * each)) return false;
  if (exporter.has_positions && job->input == INPUT_TEXT && !set_milestones(&exporter, root->span))
    return false;
  for (const Node *node = nodes;; node++) {
    if ((node - nodes) % NODES_PER_CHECK == 0 && !job_reserve_stack(job, 3 * NODES_PER_CHECK))
      return false;
    export_node(&exporter, node);
    if (node == root) return true;
    if (list_count(nodes[node->parent].kind)) add_to_list(job->L, node, &nodes[node->parent]);
  }
}
