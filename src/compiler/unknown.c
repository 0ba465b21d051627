#include "unknown.h"

#include "../runtime/container.h"
#include "other_names.h"

// Offers the names that `let` and parameters put in scope at the node.
static void offer_bindings(const Node *nodes, uint32_t index, Suggestion *suggestion) {
  for (uint32_t earlier = index; earlier-- > 0;) {
    const Node *node = &nodes[earlier];
    if (node->kind != NODE_LET && node->kind != NODE_PARAMETER) continue;
    uint32_t scope = node->kind == NODE_LET ? node->parent : nodes[node->parent].parent;
    if (scope > index && !suggestion_offer(suggestion, node->as.text)) return;
  }
}

static void begin(Fault *fault, FaultCode code, const char *what, Text name) {
  fault_set(fault, code, "unknown %s '%s'", what, excerpt(name).text);
  fault->name = name;
}

// Advice for a habit comes before a guess at a typo, but after a name in another letter case.
static bool append_likeliest(Fault *fault, const char *advice, const Suggestion *suggestion) {
  if (!advice || suggestion->score == SAME_LETTERS) return suggestion_append(suggestion, fault);
  fault->steps = suggestion->steps;
  fault_append(fault, "; %s", advice);
  return true;
}

bool refuse_unknown_name(Fault *fault, const BuiltinIndex *builtins, const Node *nodes,
                         uint32_t index, Suggestion *suggestion) {
  const Node *node = &nodes[index], *parent = node->parent == NOWHERE ? node : &nodes[node->parent];
  Text name = node->as.text;
  begin(fault, FAULT_UNKNOWN_NAME, "name", name);
  offer_bindings(nodes, index, suggestion);
  for (size_t i = 0; i < CONSTANT_COUNT; i++) {
    suggestion_offer(suggestion, text_of(builtin_constants[i].name));
  }
  const Builtin *builtin = builtin_find(builtins, name);
  bool is_callback = parent->kind == NODE_CALL && node->position > 0;
  const char *advice = is_path_step(parent) && node->position == 0 ? advice_for_library(name)
                                                                   : advice_for_value(name);
  if (!(builtin && is_callback) && append_likeliest(fault, advice, suggestion)) return false;
  if (builtin) {
    return fault_append(fault, "; to call the function write %s(x), and to pass it, x => %s(x)",
                        builtin->name, builtin->name);
  }
  if (is_comparison(parent->op) && node->position == 1) {
    fault_append(fault, "; if it is text, put it in quotes: \"%s\"", excerpt(name).text);
  }
  return false;
}

static bool is_earlier_key(const Node *nodes, uint32_t index, Text name) {
  while (index-- > 0) {
    if (nodes[index].kind == NODE_ENTRY && text_equal(nodes[index].as.text, name)) return true;
  }
  return false;
}

bool refuse_unknown_function(Fault *fault, const Target *target, const Node *nodes,
                             uint32_t index) {
  Text name = nodes[index].as.text;
  begin(fault, FAULT_UNKNOWN_FUNCTION, "function", name);
  bool is_method = nodes[index].flags & NODE_METHOD;
  if (is_method && is_earlier_key(nodes, index, name)) {
    return fault_append(fault, "; to call a function kept in a record, write (record.%s)(...)",
                        excerpt(name).text);
  }
  Suggestion suggestion = {.typed = name};
  const Builtin *builtin;
  for (size_t i = 0; (builtin = builtin_at(i, NULL)); i++) {
    suggestion_offer(&suggestion, text_of(builtin->name));
  }
  offer_bindings(nodes, index, &suggestion);
  if (target->functions) suggest_raw_keys(target->L, target->functions, &suggestion);
  if (append_likeliest(fault, advice_for_function(name), &suggestion)) return false;
  if (is_method || nodes[index].count != 1) return false;
  return fault_append(fault, "; if it is a variable, write %s * (...) to multiply",
                      excerpt(name).text);
}
