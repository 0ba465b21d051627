// What names mean: `let` and parameters, what closures capture of them, and the host's variables.
#include "emitter.h"
#include "unknown.h"

bool bind_name(Compiler *c, Text name, int32_t slot) {
  uint32_t *current = name_table_enter(&c->scope, c->arena, name);
  Binding *binding = current ? ARRAY_PUSH(c->arena, c->bindings) : NULL;
  if (!binding) return false;
  *binding = (Binding){name, *current, c->outer_functions.count, slot};
  *current = c->bindings.count - 1;
  return true;
}

void unbind_names(Compiler *c, uint32_t count) {
  while (count-- > 0) {
    const Binding *binding = &c->bindings.items[--c->bindings.count];
    *name_table_find(&c->scope, binding->name) = binding->shadowed;
  }
}

// Makes each function between the binding's and the current one capture it.
static bool capture(Compiler *c, uint32_t index) {
  Binding *binding = &c->bindings.items[index];
  while (binding->level < c->outer_functions.count) {
    binding->level++;
    Function *function = binding->level < c->outer_functions.count
                             ? &c->outer_functions.items[binding->level]
                             : &c->function;
    Capture *captured = ARRAY_PUSH(c->arena, function->captures);
    if (!captured) return false;
    *captured = (Capture){index, binding->place};
    binding->place = -(int32_t)function->captures.count;
  }
  return true;
}

bool push_binding(Compiler *c, uint32_t binding) {
  if (!capture(c, binding)) return false;
  int32_t place = c->bindings.items[binding].place;
  if (place >= 0) {
    push_slot(c, place);
  } else {
    push_result(c);
    c->cost++;
    emit(c, OP_CAPTURED, -1 - place, c->function.parameters + FRAME_CLOSURE);
  }
  return true;
}

// Numbers the current node's variable from 1, or gives 0 where there are too many.
static uint32_t number_variable(Compiler *c, uint32_t argument) {
  Text name = c->nodes[c->node].as.text;
  for (uint32_t i = 0; i < c->variable_count; i++) {
    if (text_equal(c->nodes[c->variables[i].node].as.text, name)) return i + 1;
  }
  if (c->variable_count == MAX_FORMULA_VARIABLES) return 0;
  c->variables[c->variable_count] = (Variable){c->node, argument};
  return ++c->variable_count;
}

static COLD bool refuse_variable(Compiler *c, Text name) {
  Fault *fault = c->arena->fault;
  Suggestion suggestion = {.typed = name};
  for (uint32_t i = 0; i < c->target->argument_count; i++) {
    if (!suggestion_offer(&suggestion, c->target->arguments[i])) break;
  }
  return refuse_unknown_name(fault, c->target->builtins, c->nodes, c->node, &suggestion);
}

bool compile_name(Compiler *c) {
  Text name = c->nodes[c->node].as.text;
  uint32_t binding = find_binding(c, name);
  if (binding != NOWHERE) return push_binding(c, binding);
  uint32_t argument = c->arguments.count ? name_table_get(&c->arguments, name) : NOWHERE;
  if (argument == NOWHERE && !c->target->has_env) {
    Value constant = constant_find(name);
    push_constant(c, constant);
    return constant.tag != TAG_MISSING || refuse_variable(c, name);
  }
  if (c->is_formula) {
    uint32_t number = number_variable(c, argument);
    push_slot(c, -(int32_t)number);
    return number > 0;
  }
  push_result(c);
  if (argument == NOWHERE) {
    emit_with_constant(c, OP_VARIABLE, 0, c->node);
    note_path(c, c->node);
  } else {
    emit(c, OP_ARGUMENT, (int32_t)argument, 0);
  }
  allow_missing(c);
  finish_path(c);
  return true;
}

// The value stays among the operands, in its slot, until the block ends.
bool compile_let(Compiler *c) {
  Operand *value = operand_at(c, 0);
  to_own_slot(c, value);
  return bind_name(c, c->nodes[c->node].as.text, value->index);
}

void compile_block(Compiler *c) {
  const Node *nodes = c->nodes;
  uint32_t count = nodes[c->node].count, last = c->node - 1, lets = 0;
  for (uint32_t done = 0, child = last; done < count;
       done++, child = previous_sibling(nodes, child)) {
    lets += nodes[child].kind == NODE_LET;
  }
  if (count == 0 || nodes[last].kind == NODE_LET) push_constant(c, NULL_VALUE);
  to_accumulator(c, operand_at(c, 0));
  replace_with_result(c, lets + 1);
  unbind_names(c, lets);
}
