// Code for what evaluates only the operands that it needs: and, or, ?? and the conditionals.
// The first operand stays on the stack to hold the jumps, and each way ends in the accumulator.
#include "emitter.h"

// Emits a jump that uses up the top operand, which is in the accumulator.
static void branch(Compiler *c, Opcode op) {
  Operand *operand = operand_at(c, 0);
  to_accumulator(c, operand);
  emit(c, op, 0, 0);
  chain_jump(c, &operand->jumps);
  operand->where = IN_NOTHING;
  c->holder = NOWHERE;
}

// Lands the jumps of the operand below the top one, with the result in the accumulator.
static Operand *join(Compiler *c) {
  Operand *result = replace_with_result(c, 2);
  land_jumps(c, result->jumps);
  result->jumps = NO_JUMP;
  return result;
}

void between_logic(Compiler *c, TokenKind op) {
  branch(c, op == TOKEN_AND ? OP_AND : op == TOKEN_OR ? OP_OR : OP_COALESCE);
}

void compile_logic(Compiler *c, TokenKind op) {
  Operand *right = operand_at(c, 0);
  bool gives_boolean = op != TOKEN_COALESCE && !c->target->truthy;
  to_accumulator(c, right);
  if (gives_boolean && !right->is_boolean) emit(c, OP_TO_BOOLEAN, 0, 0);
  join(c)->is_boolean = gives_boolean;
}

void between_if(Compiler *c, uint32_t position) {
  if (position == 0) {
    branch(c, OP_JUMP_UNLESS);
    return;
  }
  Operand *consequent = operand_at(c, 0), *condition = consequent - 1;
  branch(c, OP_JUMP);
  land_jumps(c, condition->jumps);
  condition->jumps = consequent->jumps;
  pop_operands(c, 1);
}

void compile_if(Compiler *c) {
  if (c->nodes[c->node].count == 2) {
    between_if(c, 1);
    push_constant(c, NULL_VALUE);
  }
  to_accumulator(c, operand_at(c, 0));
  join(c);
}
