#include "emitter.h"

#define X(name, pushes, listing) pushes,
const uint8_t opcode_pushes[OPCODE_COUNT] = {OPCODES(X)};
#undef X

Instruction *emit(Compiler *c, Opcode op, int32_t a, int32_t b) {
  Instruction *instruction = emit_plain(c, op, a);
  instruction->b = b;
  add_height(c, opcode_pushes[op]);
  return instruction;
}

Instruction *emit_with_constant(Compiler *c, Opcode op, int32_t a, uint32_t node) {
  const Target *target = c->target;
  c->constants.items[c->constants.count++] = node;
  c->cost += (uint32_t)(c->nodes[node].as.text.length / BYTES_PER_STEP);
  int32_t number = (int32_t)c->constants.count;
  Instruction *instruction = emit(c, op, a, 0);
  instruction->constant =
      number <= target->most_direct
          ? (ConstantPlace){target->constants + number * target->constant_step, 0}
          : (ConstantPlace){target->constants, number - target->most_direct};
  return instruction;
}

void chain_jump(Compiler *c, int32_t *jumps) {
  int32_t last = (int32_t)c->code.count - 1;
  c->code.items[last].b = *jumps;
  *jumps = last;
}

void land_jumps(Compiler *c, int32_t jumps) {
  while (jumps != NO_JUMP) {
    Instruction *jump = &c->code.items[jumps];
    int32_t next = jump->b;
    jump->b = (int32_t)c->code.count - jumps;
    jumps = next;
    c->label = c->code.count;
  }
}

void load_operand(Compiler *c, Operand *operand) {
  free_accumulator(c);
  if (operand->where == IN_SLOT) {
    Instruction *last = &c->code.items[c->code.count - (c->code.count != 0)];
    if (c->label != c->code.count && last->op == OP_STORE) {
      last->op = OP_STORE_LOAD;
      last->b = operand->index;
    } else {
      emit_plain(c, OP_LOAD, operand->index);
    }
  } else if (operand->where == IN_CONSTANT) {
    Instruction *instruction = emit_plain(c, OP_CONSTANT, 0);
    instruction->mode = (uint8_t)operand->constant.tag;
    instruction->integer = operand->constant.integer;
  } else {
    uint32_t node = (uint32_t)operand->index;
    emit_with_constant(c, OP_STRING, 0, node)->node = node;
  }
  operand->where = IN_ACCUMULATOR;
  c->holder = (uint32_t)(operand - c->operands.items);
}

void to_own_slot(Compiler *c, Operand *operand) {
  if (operand->where == IN_SLOT && operand->index == own_slot(c, operand)) return;
  to_accumulator(c, operand);
  free_accumulator(c);
}
