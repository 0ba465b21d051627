#include "set.h"

#include "../runtime/comparison.h"
#include "bytecode.h"

#include <stdlib.h>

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

static Answer search(Context *context, const Node *members, uint32_t count, Value item) {
  Node wanted = {.kind = members->kind,
                 .flags = item.tag == TAG_FLOAT ? NODE_FLOAT : 0,
                 .as.integer = item.integer};
  if (item.tag == TAG_STRING) wanted.as.text = string_text(context, item);
  if (item.tag == TAG_STRING && !charge_bytes_visited(context, wanted.as.text.length))
    return ANSWER_FAULT;
  return bsearch(&wanted, members, count, sizeof *members, compare_members) != NULL;
}

Answer set_has_other(Context *context, const Node *members, uint32_t count, Value item) {
  bool of_strings = members->kind == NODE_STRING;
  if (UNLIKELY(of_strings ? item.tag != TAG_STRING : !is_number(item))) {
    return item.tag == TAG_NULL
               ? ANSWER_NO
               : refuse_membership(context, item, of_strings ? TYPE_STRING : TYPE_NUMBER);
  }
  if (count > FEW_MEMBERS) return search(context, members, count, item);
  const Node *end = members + count;
  while (members < end && number_order(item, number_of_node(members)) != ORDER_EQUAL) members++;
  return members < end;
}
