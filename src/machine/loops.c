// Running a loop over a list. What the loop makes of it is in builtins/loops.c.
#include "../builtins/loop.h"
#include "../runtime/container.h"
#include "handlers.h"

static inline const LoopKind *kind_of(const Instruction *instruction) {
  return instruction->mode == CALLBACK_FUSED ? instruction->builtin->fused
                                             : instruction->builtin->loop;
}

static Value finish(Context *context, const Instruction *instruction, Loop *loop) {
  const LoopKind *kind = kind_of(instruction);
  if (instruction->mode >= CALLBACK_INLINED && loop->length.integer > 0) context->left.calls++;
  Value result = kind->finish ? kind->finish(context, loop) : loop->result;
  forget_paths(context);
  return value_settle(context->L, stack_index(loop->home) - 1, result);
}

static ALWAYS_INLINE Value next_element(Context *context, const Instruction *instruction,
                                        Loop *loop) {
  if (UNLIKELY(loop->position.integer == loop->length.integer))
    return finish(context, instruction, loop);
  if (!charge_steps(context, 0)) return FAULT_VALUE;
  if (lua_gettop(context->L) > stack_index(loop->top) + LOOP_LITTER) {
    forget_paths(context);
    lua_settop(context->L, stack_index(loop->top));
  }
  loop->element = list_get(context, loop->list, ++loop->position.integer);
  return failed(loop->element) ? FAULT_VALUE : MISSING_VALUE;
}

Value run_loop_begin(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  (void)value;
  Context *context = &machine->context;
  Loop *loop = (Loop *)&frame[instruction->a];
  const LoopKind *kind = kind_of(instruction);
  Call call = {context, instruction->builtin, &loop->list, 1};
  if (!list_argument(&call, 0, false, &loop->length.integer)) return FAULT_VALUE;
  if (instruction->mode == CALLBACK_CLOSURE && loop->function.tag != TAG_CLOSURE) {
    return refuse_argument(&call, "a function, such as x => x > 0", loop->function);
  }
  // An inlined function still counts as a call in progress.
  if (instruction->mode >= CALLBACK_INLINED && loop->length.integer > 0 && !charge_call(context)) {
    return FAULT_VALUE;
  }
  lua_pushnil(context->L);
  loop->home = integer_value(lua_gettop(context->L));
  loop->position = loop->count = integer_value(0);
  if (!kind->passes_result) loop->result = kind->initial;
  if (kind->begin && !kind->begin(context, loop)) return FAULT_VALUE;
  loop->top = integer_value(lua_gettop(context->L));
  return next_element(context, instruction, loop);
}

Value run_loop_step(Machine *machine, const Instruction *instruction, Value *frame, Value value) {
  Context *context = &machine->context;
  Loop *loop = (Loop *)&frame[instruction->a];
  Progress progress =
      value.tag == TAG_MISSING ? LOOP_GOES_ON : kind_of(instruction)->step(context, loop, value);
  if (LIKELY(progress == LOOP_GOES_ON)) return next_element(context, instruction, loop);
  return progress == LOOP_STOPS ? finish(context, instruction, loop) : FAULT_VALUE;
}

Value machine_execute_fused(Machine *machine) {
  Context *context = &machine->context;
  const Program *program = machine->program;
  int base = machine->base;
  int64_t calls = context->left.calls;
  context->shuns_host = true;
  Value result = machine_execute(machine, program->code, machine->slots);
  context->shuns_host = false;
  if (!failed(result) || context->fault.code == FAULT_LIMIT) return result;
  // What was spent stays spent, so that the limits hold for both runs together.
  forget_paths(context);
  lua_settop(context->L, machine->base = base);
  context->left.calls = calls;
  return machine_execute(machine, program->code + program->unfused, machine->slots);
}
