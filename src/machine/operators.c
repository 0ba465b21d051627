// The instructions of the operators, for the operands that the machine's loop does not deal with.
#include "../runtime/arithmetic.h"
#include "../runtime/comparison.h"
#include "../runtime/printing.h"
#include "handlers.h"

Value run_arithmetic(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  Opcode op = instruction->op;
  Form form = op == OP_SQUARE ? FORM_RIGHT_CONSTANT : (op - OP_PLUS_SLOT) % FORM_COUNT;
  Value other = form == FORM_RIGHT_SLOT || form == FORM_LEFT_SLOT
                    ? frame[instruction->a]
                    : pack(small_constant(instruction));
  bool is_left = form >= FORM_LEFT_SLOT;
  return arithmetic(&machine->context, node_of(machine, instruction)->op, is_left ? other : value,
                    is_left ? value : other);
}

// People write `x or 0` for a default, and `x == "a" or "b"` for a choice.
static COLD void advise_on_or(Machine *machine, uint32_t index) {
  const Node *nodes = machine->program->nodes;
  if (!is_binary(&nodes[index], TOKEN_OR)) return;
  const Node *left = &nodes[previous_sibling(nodes, index - 1)];
  if (is_binary(left, TOKEN_EQUAL)) {
    fault_append(&machine->context.fault, ", or x in [a, b] for a choice of values");
  } else if (left->kind == NODE_NAME || left->kind == NODE_INDEX) {
    fault_append(&machine->context.fault, ", or x ?? y for a default");
  }
}

Value run_condition(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  Answer holds = unusual_condition(&machine->context, value);
  if (holds == ANSWER_FAULT) advise_on_or(machine, instruction->node);
  return answer_value(holds);
}

Value run_logic(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  Value holds = run_condition(machine, instruction, frame, value);
  if (failed(holds)) return holds;
  if (holds.integer == (instruction->op == OP_AND)) return MISSING_VALUE;
  return machine->context.settings->truthy ? value : holds;
}

// For a value that is no string.
Value run_equal_text(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  Context *context = &machine->context;
  if (value.tag == TAG_NULL) return boolean_value(instruction->mode != ORDER_EQUAL);
  Value string = string_new(context, machine->program->nodes[instruction->a].as.text);
  return failed(string)
             ? string
             : answer_value(compare(context, node_of(machine, instruction)->op, value, string));
}

Value run_slot_in(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  return answer_value(is_member(&machine->context, frame[instruction->a], value));
}

Value run_check_concat(Machine *machine, const Instruction *instruction, Value *frame,
                       Value value) {
  Value left =
      instruction->mode == MODE_JOINED ? stack_value(TAG_STRING, 0) : frame[instruction->a];
  return check_concat(&machine->context, left, value) ? value : FAULT_VALUE;
}

Value run_concat(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)value;
  return concat(&machine->context, &frame[instruction->a], instruction->b);
}
