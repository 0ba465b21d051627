// Code for the operators that evaluate both their operands.
#include "../runtime/arithmetic.h"
#include "../runtime/comparison.h"
#include "emitter.h"
#include "set.h"

#define MOST_PIECES 1024 // of a run of `..` that are joined at once

// Whether an instruction can hold this operand itself.
static inline bool is_small_number(const Operand *operand) {
  Value value = operand->constant;
  return operand->where == IN_CONSTANT &&
         (value.tag == TAG_FLOAT ||
          (value.tag == TAG_INTEGER && value.integer >= INT32_MIN && value.integer <= INT32_MAX));
}

static ALWAYS_INLINE Instruction *emit_with_number(Compiler *c, Opcode op, Value number) {
  Instruction *instruction =
      emit_plain(c, op, number.tag == TAG_INTEGER ? (int32_t)number.integer : 0);
  instruction->b = (int32_t)number.tag;
  instruction->real = as_float(number);
  return instruction;
}

void compile_arithmetic(Compiler *c, TokenKind op) {
  Operand *right = operand_at(c, 0), *left = right - 1;
  if (right->where == IN_SLOT) {
    to_accumulator(c, left);
    emit_plain(c, arithmetic_opcode(op, FORM_RIGHT_SLOT), right->index);
  } else if (is_small_number(right)) {
    Register folded; // only what cannot fail is folded, so errors keep their order
    if (left->where == IN_CONSTANT &&
        ordinary_arithmetic(op, unpack(left->constant), unpack(right->constant), &folded)) {
      left->constant = pack(folded);
      c->operands.count--;
      return;
    }
    to_accumulator(c, left);
    bool is_square = op == TOKEN_POWER && as_float(right->constant) == 2;
    emit_with_number(c, is_square ? OP_SQUARE : arithmetic_opcode(op, FORM_RIGHT_CONSTANT),
                     right->constant);
  } else if (is_small_number(left)) {
    to_accumulator(c, right);
    emit_with_number(c, arithmetic_opcode(op, FORM_LEFT_CONSTANT), left->constant);
  } else {
    int32_t slot = left_in_slot(c, left, right);
    emit_plain(c, arithmetic_opcode(op, FORM_LEFT_SLOT), slot);
  }
  replace_with_result(c, 2);
}

void compile_negation(Compiler *c) {
  Operand *operand = operand_at(c, 0);
  if (is_small_number(operand)) {
    operand->constant = negate(NULL, operand->constant); // which cannot fail
    return;
  }
  to_accumulator(c, operand);
  emit_plain(c, OP_NEGATE, 0);
  replace_with_result(c, 1);
}

void compile_comparison(Compiler *c, TokenKind op) {
  Operand *right = operand_at(c, 0), *left = right - 1;
  Instruction *instruction;
  if (right->where == IN_SLOT) {
    to_accumulator(c, left);
    instruction = emit_plain(c, OP_COMPARE_SLOT, right->index);
  } else if (is_small_number(right)) {
    to_accumulator(c, left);
    instruction = emit_with_number(c, OP_COMPARE_CONSTANT, right->constant);
  } else if (right->where == IN_TEXT && (op == TOKEN_EQUAL || op == TOKEN_NOT_EQUAL)) {
    to_accumulator(c, left);
    c->cost += (uint32_t)(c->nodes[right->index].as.text.length / BYTES_PER_STEP);
    instruction = emit_plain(c, OP_EQUAL_TEXT, right->index);
  } else {
    int32_t slot = left_in_slot(c, left, right);
    instruction = emit_plain(c, OP_SLOT_COMPARE, slot);
  }
  instruction->mode = (uint8_t)orders_accepted(op);
  replace_with_result(c, 2)->is_boolean = true;
}

// The operand before each link waits in the slot of the chain's first.
void compile_link(Compiler *c) {
  TokenKind op = c->nodes[c->node].op;
  Operand *right = operand_at(c, 0), *left = right - 1;
  if (is_last_child(c->nodes, c->node)) {
    compile_comparison(c, op);
    land_jumps(c, left->jumps);
    left->jumps = NO_JUMP;
    return;
  }
  to_accumulator(c, right);
  emit_plain(c, OP_LINK, left->index)->mode = (uint8_t)orders_accepted(op);
  chain_jump(c, &left->jumps);
  pop_operands(c, 1);
}

bool compile_as_set(Compiler *c, uint32_t list) {
  const Node *node = &c->nodes[list];
  bool follows_in = node->parent == list + 1 && is_binary(&c->nodes[node->parent], TOKEN_IN);
  if (!follows_in || c->target->traces || list - node->first != node->count ||
      !set_prepare(&c->nodes[node->first], node->count)) {
    return false;
  }
  Operand *operand = operand_at(c, 0);
  operand->where = IN_SET;
  operand->index = (int32_t)list;
  c->node = list; // the loop goes on after it
  return true;
}

void compile_membership(Compiler *c) {
  Operand *right = operand_at(c, 0), *left = right - 1;
  if (right->where == IN_SET) {
    const Node *list = &c->nodes[right->index];
    for (uint32_t size = list->count; size > 0; size /= 4) c->cost++;
    to_accumulator(c, left);
    emit(c, OP_IN_SET, (int32_t)list->first, (int32_t)list->count);
  } else {
    emit(c, OP_SLOT_IN, left_in_slot(c, left, right), 0);
  }
  replace_with_result(c, 2)->is_boolean = true;
}

// The pieces of a .. b .. c wait in slots and are joined once, so the time is linear. Each `..`
// still checks its operands in its turn. The top operand counts the pieces in its constant.
void compile_concat(Compiler *c) {
  const Node *node = &c->nodes[c->node];
  Operand *right = operand_at(c, 0), *left = right - 1;
  bool is_joined = is_binary(&c->nodes[previous_sibling(c->nodes, c->node - 1)], TOKEN_CONCAT);
  int64_t pieces = (is_joined ? left->constant.integer : 1) + 1;
  to_accumulator(c, right);
  emit(c, OP_CHECK_CONCAT, own_slot(c, left), 0)->mode = is_joined ? MODE_JOINED : 0;
  free_accumulator(c);
  right->constant.integer = pieces;
  bool goes_on = node->parent != NOWHERE && node->position == 0 &&
                 is_binary(&c->nodes[node->parent], TOKEN_CONCAT);
  if (goes_on && pieces < MOST_PIECES && !c->target->traces) return;
  emit(c, OP_CONCAT, own_slot(c, right) + 1 - (int32_t)pieces, (int32_t)pieces);
  replace_with_result(c, (uint32_t)pieces)->constant.integer = 1;
}
