// The state of reading a tree that the host built, which its two files share.
#ifndef EXPR_IMPORTER_H
#define EXPR_IMPORTER_H

#include "job.h"
#include "shapes.h"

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

typedef enum Next { NEXT_CHILD, NEXT_NONE, NEXT_FAULT } Next;

// Each sets an `invalid_tree` fault, and returns false.
COLD INTERNAL bool refuse_field_of(Importer *importer, const Open *open, const Field *field,
                                   const char *flaw);
COLD INTERNAL bool refuse_node(Importer *importer, int table, const char *reason);

// Reads a list of parameters, or notes the length of a list of keys or operators.
INTERNAL bool read_labels(Importer *importer, Open *open, const Field *field);
// Pushes the list of a field, and above it the next child, if it has one more.
INTERNAL Next push_next_item(Importer *importer, Open *open, const Field *field);
// What a node other than a binary one does with the child that has just been added.
INTERNAL bool adopt_child(Importer *importer, Open *open);
// The rules that span several fields, for the node that has just been added.
INTERNAL bool check_node(Importer *importer, const Open *open);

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
  return !flaw || refuse_field_of(importer, open, field, flaw);
}

#endif
