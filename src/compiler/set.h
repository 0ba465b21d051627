// A list of constants after `in`. It is searched among the tree's own nodes, and never built.
#ifndef EXPR_SET_H
#define EXPR_SET_H

#include "../runtime/type.h"
#include "../syntax/tree.h"

// Readies `count` leaves for searching, if they are all strings or all numbers. It may reorder
// them.
INTERNAL bool set_prepare(Node *members, uint32_t count);
// The same answer as `is_member` gives for the list.
INTERNAL Answer set_has(Context *context, const Node *members, uint32_t count, Value item);

#endif
