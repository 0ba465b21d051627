#include "unknown.h"

#include "../runtime/container.h"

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
  if (!(builtin && is_callback) && suggestion_append(suggestion, fault)) return false;
  if (builtin) {
    return fault_append(fault, "; to call the function write %s(x), and to pass it, x => %s(x)",
                        builtin->name, builtin->name);
  }
  if (is_comparison(parent->op) && node->position == 1) {
    fault_append(fault, "; if it is text, put it in quotes: \"%s\"", excerpt(name).text);
  }
  return false;
}

// What spreadsheets and other languages call the things that we spell differently.
static const struct {
  const char *name, *instead;
} other_names[] = {
    {"average", "avg(list)"},
    {"mean", "avg(list)"},
    {"mod", "a % b"},
    {"size", "len(x)"},
    {"concatenate", "a .. b"},
    {"roundup", "ceil(x)"},
    {"rounddown", "floor(x)"},
    {"countif", "count(list, x => condition)"},
    {"tostring", "str(x)"},
    {"sumif", "sum(filter(list, x => condition))"},
    {"tonumber", "number(x)"},
    {"value", "number(x)"},
    {"text", "fixed(x, digits)"},
    {"substitute", "replace(s, old, new)"},
    {"left", "slice(s, 1, n)"},
    {"right", "slice(s, -n)"},
    {"mid", "slice(s, first, last)"},
    {"substring", "slice(s, first, last)"},
    {"includes", "contains(s, part), or x in list"},
    {"isblank", "x == null"},
    {"pi", "pi, without brackets"},
    {"function", "fn(x) { ... }, or x => ..."},
    {"touppercase", "upper(s)"},
    {"tolowercase", "lower(s)"},
};

bool refuse_unknown_function(Fault *fault, const Target *target, const Node *nodes,
                             uint32_t index) {
  Text name = nodes[index].as.text;
  begin(fault, FAULT_UNKNOWN_FUNCTION, "function", name);
  for (size_t i = 0; i < COUNT_OF(other_names); i++) {
    if (text_spells(name, other_names[i].name)) {
      return fault_append(fault, "; write %s", other_names[i].instead);
    }
  }
  Suggestion suggestion = {.typed = name};
  const Builtin *builtin;
  for (size_t i = 0; (builtin = builtin_at(i, NULL)); i++) {
    suggestion_offer(&suggestion, text_of(builtin->name));
  }
  offer_bindings(nodes, index, &suggestion);
  if (target->functions) suggest_raw_keys(target->L, target->functions, &suggestion);
  if (suggestion_append(&suggestion, fault) || nodes[index].count != 1 ||
      nodes[index].flags & NODE_METHOD) {
    return false;
  }
  return fault_append(fault, "; to multiply, write %s * (...)", excerpt(name).text);
}
