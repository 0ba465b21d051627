#include "set.h"

#include "../runtime/comparison.h"
#include "bytecode.h"

#include <stdlib.h>

#define FEW_MEMBERS 8 // so few are left unsorted, and tried in turn

static int compare_members(const void *first, const void *second) {
  const Node *a = first, *b = second;
  if (a->kind == NODE_STRING) return text_compare(a->as.text, b->as.text);
  Order order = number_order(number_of_node(a), number_of_node(b));
  return order == ORDER_EQUAL ? 0 : order == ORDER_LESS ? -1 : 1;
}

bool set_prepare(Node *members, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const Node *member = &members[i];
    if (member->kind != members->kind || member->kind > NODE_STRING) return false;
    if (member->flags & NODE_FLOAT && isnan(member->as.real)) return false;
  }
  if (count <= FEW_MEMBERS) return true;
  uint32_t first = members->first;
  qsort(members, count, sizeof *members, compare_members);
  for (uint32_t i = 0; i < count; i++) {
    members[i].first = first + i;
    members[i].position = i;
  }
  return true;
}

Answer set_has(Context *context, const Node *members, uint32_t count, Value item) {
  Node wanted;
  wanted.kind = members->kind;
  if (wanted.kind == NODE_STRING && item.tag == TAG_STRING) {
    wanted.as.text = string_text(context, item);
    if (!charge_bytes_visited(context, wanted.as.text.length)) return ANSWER_FAULT;
  } else if (wanted.kind == NODE_NUMBER && is_number(item)) {
    wanted.flags = item.tag == TAG_FLOAT ? NODE_FLOAT : 0;
    wanted.as.integer = item.integer;
  } else {
    if (item.tag == TAG_NULL) return ANSWER_NO;
    return refuse_membership(context, item, wanted.kind == NODE_STRING ? TYPE_STRING : TYPE_NUMBER);
  }
  if (count > FEW_MEMBERS)
    return bsearch(&wanted, members, count, sizeof *members, compare_members) != NULL;
  for (const Node *member = members; member < members + count; member++) {
    bool found = wanted.kind == NODE_STRING ? text_equal(wanted.as.text, member->as.text)
                                            : compare_members(&wanted, member) == 0;
    if (found) return ANSWER_YES;
  }
  return ANSWER_NO;
}
