// Code for the built-ins that take a function. A function that is written in place becomes the
// loop's body, and the stages of a pipeline such as items.filter(f).map(g).sum() share one loop.
#include "../builtins/loop.h"
#include "emitter.h"

// A loop's slots have operands. Counted from the last of them, these hold its jumps.
enum { PAST_THE_LOOP, TO_THE_STEP };

// Opens the Loop whose first `count` slots are the top operands, and gives the first of them.
static int32_t begin_loop(Compiler *c, const Builtin *builtin, uint32_t count, Callback callback) {
  int32_t loop = own_slot(c, operand_at(c, count - 1));
  for (uint32_t slot = count; slot < LOOP_SLOTS; slot++) push_operand(c, IN_NOTHING);
  uses_slot(c, loop + LOOP_SLOTS - 1);
  c->cost += builtin->cost;
  Instruction *begin = emit(c, OP_LOOP_BEGIN, loop, 0);
  begin->builtin = builtin;
  begin->mode = (uint8_t)callback;
  chain_jump(c, &operand_at(c, PAST_THE_LOOP)->jumps);
  c->label = c->code.count;
  c->builds = true;
  return loop;
}

// The slot of the element, where the loop's operands are at the top.
static int32_t element_slot(Compiler *c) {
  return own_slot(c, operand_at(c, LOOP_SLOTS - 1)) + LOOP_SLOT(element);
}

// Closes the loop, where the top operand is the answer for one element. The last built-in of a
// pipeline says what the whole loop gives.
static void end_loop(Compiler *c, const Builtin *builtin) {
  to_accumulator(c, operand_at(c, 0));
  int32_t begin = operand_at(c, 1 + PAST_THE_LOOP)->jumps;
  Instruction *opening = &c->code.items[begin];
  opening->builtin = builtin;
  land_jumps(c, operand_at(c, 1 + TO_THE_STEP)->jumps);
  c->cost++;
  Instruction *step = emit(c, OP_LOOP_STEP, opening->a, begin + 1 - (int32_t)c->code.count);
  step->builtin = builtin;
  step->mode = opening->mode;
  land_jumps(c, begin);
  replace_with_result(c, LOOP_SLOTS + 1);
}

// The built-in that a call reaches, or NULL.
static const Builtin *builtin_of(const Compiler *c, const Node *call) {
  bool is_hosts;
  if (!(call->flags & NODE_NAMED) || find_binding(c, call->as.text) != NOWHERE) return NULL;
  return called_builtin(c->target, call->as.text, &is_hosts);
}

// Whether the call is of a loop, with a list and a function that is written there. A start, as of
// `reduce`, is needed before that function's code, so it must be a constant.
static bool can_inline(const Compiler *c, uint32_t call) {
  const Node *nodes = c->nodes;
  uint32_t count = nodes[call].count, starts = count == 3, function = call - 1 - starts;
  if (!c->may_inline || count != 2 + starts || (starts && nodes[call - 1].kind > NODE_STRING) ||
      nodes[function].kind != NODE_FUNCTION ||
      nodes[previous_sibling(nodes, function - 1)].count != 1 + starts) {
    return false;
  }
  const Builtin *builtin = builtin_of(c, &nodes[call]);
  return builtin && builtin->loop && builtin->loop->passes_result == starts;
}

bool begin_inlined_loop(Compiler *c, uint32_t index) {
  uint32_t parameters = c->node, call = c->nodes[index].parent;
  if (call == NOWHERE || c->nodes[call].kind != NODE_CALL || c->nodes[index].position != 1 ||
      !can_inline(c, call)) {
    return false;
  }
  if (c->nodes[previous_sibling(c->nodes, index)].notes & NOTE_FUSED) return true;
  const Builtin *builtin = builtin_of(c, &c->nodes[call]);
  if (builtin->loop->passes_result) {
    push_operand(c, IN_NOTHING); // for the function
    push_literal(c, call - 1);
    to_own_slot(c, operand_at(c, 0));
  }
  c->node = call;
  begin_loop(c, builtin, builtin->loop->passes_result ? 3 : 1, CALLBACK_INLINED);
  c->node = parameters;
  return true;
}

bool bind_inlined_parameters(Compiler *c) {
  const Node *parameters = &c->nodes[c->node];
  int32_t element = element_slot(c), result = element - LOOP_SLOT(element) + LOOP_SLOT(result);
  return (parameters->count == 1 || bind_name(c, parameters[-2].as.text, result)) &&
         bind_name(c, parameters[-1].as.text, element);
}

// Whether the list that the current call makes goes only to a call that can take it bit by bit.
static bool can_fuse(const Compiler *c, const Builtin *builtin) {
  const Node *call = &c->nodes[c->node];
  if (!c->may_fuse || !builtin->loop || !builtin->loop->stage || call->parent == NOWHERE ||
      call->position != 0)
    return false;
  const Node *next = &c->nodes[call->parent];
  // A path that may end in null must end where it does unfused.
  if (next->flags & NODE_OPTIONAL || (call->notes & NOTE_OPTIONAL && !(next->flags & NODE_METHOD)))
    return false;
  const Builtin *taker = builtin_of(c, next);
  return taker && taker->fused && (taker->loop ? can_inline(c, call->parent) : next->count == 1);
}

// Uses up the top operand, the function's answer, and leaves the loop open for the next stage.
static void end_stage(Compiler *c, Stage stage) {
  to_accumulator(c, operand_at(c, 0));
  pop_operands(c, 1);
  if (stage == STAGE_KEEPS) {
    emit(c, OP_LOOP_KEEP, 0, 0);
    chain_jump(c, &operand_at(c, TO_THE_STEP)->jumps);
  } else {
    emit(c, OP_STORE, element_slot(c), 0);
  }
  c->code.items[operand_at(c, PAST_THE_LOOP)->jumps].mode = CALLBACK_FUSED;
  c->nodes[c->node].notes |= NOTE_FUSED;
  c->has_fused = true;
}

// A loop that calls a closure, or that takes each element as its own answer.
static void compile_calling_loop(Compiler *c, const Builtin *builtin, uint32_t count) {
  to_own_slot(c, operand_at(c, 0));
  int32_t loop = begin_loop(c, builtin, count, count > 1 ? CALLBACK_CLOSURE : CALLBACK_NONE);
  if (builtin->loop->passes_result) to_own_slot(c, push_slot(c, loop + LOOP_SLOT(result)));
  Operand *element = push_slot(c, loop + LOOP_SLOT(element));
  if (count == 1) return;
  to_own_slot(c, element);
  push_slot(c, loop + LOOP_SLOT(function));
  emit_call(c, builtin->loop->passes_result ? 2 : 1);
}

void compile_loop(Compiler *c, const Builtin *builtin, uint32_t count) {
  const Node *last = &c->nodes[c->node - 1];
  if (count == 3 && c->nodes[previous_sibling(c->nodes, c->node - 1)].notes & NOTE_INLINED) {
    pop_operands(c, 1); // the start, which has been used
  } else if (last->notes & NOTE_FUSED) {
    push_slot(c, element_slot(c)); // a total of what the earlier stages give
  } else if (!(last->notes & NOTE_INLINED)) {
    compile_calling_loop(c, builtin, count);
  } else if (can_fuse(c, builtin)) {
    end_stage(c, builtin->loop->stage);
    return;
  }
  end_loop(c, builtin);
}
