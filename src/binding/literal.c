// expr.literal: the value of text that is only data, such as JSON. No program is made or run.
#include "../runtime/arithmetic.h"
#include "../syntax/suggest.h"
#include "api.h"
#include "job.h"

// Pushes the value of a node, or for a table leaves the one that its children have filled.
static bool push_value(Job *job, const Node *node) {
  lua_State *L = job->L;
  switch (node->kind) {
  case NODE_NUMBER: value_push(L, number_of_node(node)); return true;
  case NODE_BOOLEAN: lua_pushboolean(L, (int)node->as.integer); return true;
  case NODE_NULL: lua_pushlightuserdata(L, NULL); return true;
  case NODE_STRING: lua_pushlstring(L, node->as.text.bytes, node->as.text.length); return true;
  case NODE_LIST:
  case NODE_RECORD:
    if (node->count == 0) lua_newtable(L);
    return true;
  case NODE_ENTRY: return true;
  case NODE_NEG:
    if (node[-1].kind != NODE_NUMBER) return false;
    lua_arith(L, LUA_OPUNM);
    return true;
  default: return false;
  }
}

// Moves the value at the top of the stack into its parent's table, which its first child makes.
static bool add_to_table(Job *job, const Node *child, const Node *parent) {
  lua_State *L = job->L;
  bool is_list = parent->kind == NODE_LIST;
  if (child->position == 0) {
    size_t bytes = TABLE_BYTES + (size_t)parent->count * (is_list ? ELEMENT_BYTES : FIELD_BYTES);
    if (!arena_charge(&job->arena, bytes) || !job_reserve_stack(job, 1)) return false;
    lua_createtable(L, is_list ? (int)parent->count : 0, is_list ? 0 : (int)parent->count);
    lua_insert(L, -2);
  }
  if (is_list) {
    lua_rawseti(L, -2, child->position + 1);
    return true;
  }
  lua_pushlstring(L, child->as.text.bytes, child->as.text.length);
  lua_insert(L, -2);
  lua_rawset(L, -3);
  return true;
}

static COLD bool refuse(Job *job, uint32_t index) {
  Fault *fault = job->arena.fault;
  const Node *node = &job->tree.nodes.items[index];
  fault_set(fault, FAULT_SYNTAX,
            "only data may stand here: numbers, strings, true, false, null, lists and records");
  if (node->kind == NODE_NAME && spells_one_of(node->as.text, "nan|inf|infinity|none|undefined")) {
    fault_append(fault, "; write null where there is no value");
  } else if (node->kind == NODE_NAME) {
    fault_append(fault, "; put text in quotes: \"%s\"", excerpt(node->as.text).text);
  }
  fault->node = index;
  return false;
}

// In data, 01234 is a code whose zero matters, and JSON forbids it as a number.
static bool check_leading_zero(Job *job, uint32_t index) {
  const Node *node = &job->tree.nodes.items[index];
  if (node->kind != NODE_NUMBER || job->input != INPUT_TEXT) return true;
  Text typed = {job->source.bytes + node->span.start, node->span.end - node->span.start};
  if (typed.bytes[0] != '0' || !is_digit(typed.bytes[1])) return true;
  fault_set(
      job->arena.fault, FAULT_SYNTAX,
      "a number in data cannot have a leading zero; remove it, or put a code in quotes: \"%s\"",
      excerpt(typed).text);
  job->arena.fault->node = index;
  return false;
}

static bool push_data(Job *job) {
  const Node *nodes = job->tree.nodes.items;
  const uint32_t holders = BIT(NODE_LIST) | BIT(NODE_RECORD),
                 wrappers = BIT(NODE_ENTRY) | BIT(NODE_NEG);
  for (uint32_t index = 0;; index++) {
    const Node *node = &nodes[index];
    if (!check_leading_zero(job, index)) return false;
    if (!push_value(job, node)) return refuse(job, index);
    if (node->parent == NOWHERE) return true;
    const Node *parent = &nodes[node->parent];
    if (!(BIT(parent->kind) & (holders | wrappers))) return refuse(job, node->parent);
    if (BIT(parent->kind) & holders && !add_to_table(job, node, parent)) return false;
  }
}

int api_literal(lua_State *L) {
  Fault fault;
  Job job;
  job_open(&job, L, 2, &fault);
  job.is_data = true;
  if (!job_read(&job, true, false) || !push_data(&job)) return job_fail(&job);
  job_close(&job);
  if (lua_islightuserdata(L, -1)) lua_pushnil(L);
  return 1;
}
