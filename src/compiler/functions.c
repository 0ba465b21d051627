// Code for functions. A body is emitted where it stands, with a jump over it.
#include "emitter.h"

// Pushes an operand for a slot that is filled by the time the body runs.
static int32_t reserve_slot(Compiler *c) {
  int32_t slot = own_slot(c, push_operand(c, IN_NOTHING));
  uses_slot(c, slot);
  return slot;
}

bool begin_function(Compiler *c) {
  const Node *parameters = &c->nodes[c->node];
  Node *literal = &c->nodes[parameters->parent];
  const Node *names = &c->nodes[parameters->first];
  if (begin_inlined_loop(c, parameters->parent)) {
    literal->notes |= NOTE_INLINED;
    return bind_inlined_parameters(c);
  }

  free_accumulator(c);
  emit(c, OP_JUMP, 0, 0);
  chain_jump(c, &push_operand(c, IN_NOTHING)->jumps);
  Function *outer = ARRAY_PUSH(c->arena, c->outer_functions);
  if (!outer) return false;
  *outer = c->function;
  c->function = (Function){
      .head = c->code.count, .base = c->operands.count, .parameters = (int32_t)parameters->count};
  emit(c, OP_FUNCTION, 0, 0)->integer = parameters->count;

  // A function that is the value of a `let` knows itself by that name, unless a parameter hides it.
  const Node *owner = literal->parent == NOWHERE ? literal : &c->nodes[literal->parent];
  if (owner->kind == NODE_LET &&
      !bind_name(c, owner->as.text, c->function.parameters + FRAME_CLOSURE)) {
    return false;
  }
  for (uint32_t i = 0; i < parameters->count; i++) {
    if (!make_room(c) || !bind_name(c, names[i].as.text, reserve_slot(c))) return false;
  }
  for (int i = 0; i < FRAME_HEAD_SLOTS; i++) reserve_slot(c);
  return true;
}

void compile_return(Compiler *c) {
  to_accumulator(c, operand_at(c, 0));
  emit(c, c->outer_functions.count ? OP_RETURN : OP_END, c->function.parameters, 0);
}

// Bindings never change, so a closure captures by copying: each value goes to a slot, and CLOSURE
// takes them from there.
static bool emit_closure(Compiler *c, const Function *function) {
  uint32_t count = function->captures.count;
  for (uint32_t i = 0; i < count; i++) {
    Capture capture = function->captures.items[i];
    Binding *binding = &c->bindings.items[capture.binding];
    binding->level--;
    binding->place = capture.outer_place;
    if (!make_room(c) || !push_binding(c, capture.binding)) return false;
    c->cost += 2;
    to_own_slot(c, operand_at(c, 0));
  }
  int32_t first = own_slot(c, operand_at(c, count)) + 1;
  emit(c, OP_CLOSURE, first, (int32_t)count)->integer = function->head;
  replace_with_result(c, count + 1);
  c->builds = true;
  return true;
}

bool compile_function(Compiler *c) {
  const Node *literal = &c->nodes[c->node];
  if (literal->notes & NOTE_INLINED) {
    to_accumulator(c, operand_at(c, 0));
    unbind_names(c, c->nodes[previous_sibling(c->nodes, c->node - 1)].count);
    return true;
  }
  compile_return(c);
  Function function = c->function;
  bool is_named = literal->parent != NOWHERE && c->nodes[literal->parent].kind == NODE_LET;
  unbind_names(c, (uint32_t)function.parameters + is_named);
  pop_operands(c, c->operands.count - function.base);
  c->code.items[function.head].a = function.slots;
  c->code.items[function.head].b = function.greatest_height;
  c->function = c->outer_functions.items[--c->outer_functions.count];

  Operand *closure = operand_at(c, 0);
  land_jumps(c, closure->jumps);
  closure->jumps = NO_JUMP;
  return emit_closure(c, &function);
}
