// The instructions that read the host's data, and those that build lists and records.
#include "../compiler/unknown.h"
#include "../runtime/container.h"
#include "../runtime/table.h"
#include "handlers.h"

static COLD Value refuse_variable(Machine *machine, const Instruction *instruction) {
  Suggestion suggestion = {.typed = node_of(machine, instruction)->as.text};
  Value env = machine->inputs.env;
  if (is_container(env)) record_suggest(&machine->context, env, &suggestion);
  if (machine->inputs.columns)
    suggest_raw_keys(machine->context.L, machine->inputs.columns, &suggestion);
  refuse_unknown_name(&machine->context.fault, machine->inputs.builtins, machine->program->nodes,
                      instruction->node, &suggestion);
  return FAULT_VALUE;
}

Value run_variable(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame, (void)value;
  Value found = MISSING_VALUE;
  if (is_container(machine->inputs.env)) {
    push_constant(machine->context.L, instruction);
    found = container_get_inherited(&machine->context, machine->inputs.env);
  }
  if (found.tag == TAG_MISSING) found = constant_find(node_of(machine, instruction)->as.text);
  machine->context.left.steps -= MISS_STEPS;
  if (found.tag != TAG_MISSING || instruction->mode == MODE_OPTIONAL) return found;
  return refuse_variable(machine, instruction);
}

Value run_argument(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  Context *context = &machine->context;
  int index = machine->inputs.arguments + instruction->a;
  value = value_at(context, index, lua_type(context->L, index));
  if (LIKELY(value.tag != TAG_MISSING) || instruction->mode == MODE_OPTIONAL) return value;
  Text name = node_of(machine, instruction)->as.text;
  fault_set(&context->fault, FAULT_UNKNOWN_NAME, "unknown name '%s': the host gave it no value",
            excerpt(name).text);
  context->fault.name = name;
  return FAULT_VALUE;
}

Value run_field(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  Context *context = &machine->context;
  bool is_optional = instruction->mode == MODE_OPTIONAL;
  if (value.tag == TAG_NULL && is_optional) return MISSING_VALUE;
  push_constant(context->L, instruction);
  if (is_table(value)) {
    context->left.steps -= FETCH_STEPS;
    Value found = container_get_inherited(context, value);
    if (found.tag != TAG_MISSING) return found;
    context->left.steps -= MISS_STEPS;
    lua_pop(context->L, 1);
    push_constant(context->L, instruction);
  }
  Value key = stack_value(TAG_STRING, lua_gettop(context->L));
  value = (is_table(value) ? index_missed : index_value)(context, value, key, is_optional);
  return value_settle(context->L, stack_index(key) - 1, value);
}

Value run_index(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  return index_value(&machine->context, frame[instruction->a], value,
                     instruction->mode == MODE_OPTIONAL);
}

Value run_new_list(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  frame[instruction->a] = list_new(&machine->context, (uint64_t)instruction->b);
  return failed(frame[instruction->a]) ? FAULT_VALUE : value;
}

Value run_new_record(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  frame[instruction->a] = record_new(&machine->context, (uint64_t)instruction->b);
  return failed(frame[instruction->a]) ? FAULT_VALUE : value;
}

Value run_set_item(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  Value list = frame[instruction->a];
  if (!list_set(&machine->context, list, instruction->b, value)) return FAULT_VALUE;
  forget_paths(&machine->context);
  lua_settop(machine->context.L, stack_index(list));
  return list;
}

Value run_set_field(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  Value record = frame[instruction->a];
  push_constant(machine->context.L, instruction);
  if (!push_stored(&machine->context, value)) return FAULT_VALUE;
  lua_rawset(machine->context.L, stack_index(record));
  forget_paths(&machine->context);
  lua_settop(machine->context.L, stack_index(record));
  return record;
}

Value run_settle(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)frame;
  forget_paths(&machine->context);
  int top = machine->base + instruction->a;
  return lua_gettop(machine->context.L) > top ? value_settle(machine->context.L, top, value)
                                              : value;
}
