// A list of constants after `in`. It is searched among the tree's own nodes, and never built.
#ifndef EXPR_SET_H
#define EXPR_SET_H

#include "../runtime/type.h"
#include "../syntax/tree.h"

// Readies `count` leaves for searching, if they are all strings or all numbers. It may reorder
// them.
INTERNAL bool set_prepare(Node *members, uint32_t count);

#define FEW_MEMBERS 8 // so few are left unsorted, and tried in turn

INTERNAL Answer set_has_other(Context *context, const Node *members, uint32_t count, Value item);

// The same answer as `is_member` gives for the list. A few strings are the commonest set.
static ALWAYS_INLINE Answer set_has(Context *context, const Node *members, uint32_t count,
                                    Value item) {
  if (item.tag != TAG_STRING || members->kind != NODE_STRING || count > FEW_MEMBERS)
    return set_has_other(context, members, count, item);
  Text text = string_text(context, item);
  context->left.steps -= (int64_t)(text.length / BYTES_PER_STEP);
  const Node *end = members + count;
  while (members < end && !text_equal(text, members->as.text)) members++;
  return members < end;
}

#endif
