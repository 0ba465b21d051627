// The instructions that do their work outside the machine's loop. Each takes the accumulator and
// gives its new value, or FAULT_VALUE.
#ifndef EXPR_HANDLERS_H
#define EXPR_HANDLERS_H

#include "machine.h"

typedef Value Handler(Machine *machine, const Instruction *instruction, Value *frame, Value value);

// data.c. The first four give MISSING_VALUE where they are optional and find nothing. The
// loop has already read raw for `run_variable` and `run_field`.
INTERNAL Handler run_variable, run_argument, run_field, run_index;
INTERNAL Handler run_new_list, run_new_record, run_set_item, run_set_field, run_settle;

// operators.c
INTERNAL Handler run_arithmetic, run_condition, run_equal_text, run_slot_in, run_check_concat,
    run_concat;
// `and` and `or` on what is no boolean. Gives the result where that settles it, or MISSING_VALUE.
INTERNAL Handler run_logic;

// calls.c
INTERNAL Handler run_call_host, run_closure, run_captured, run_trace;

// Where the machine goes on after a call or a return. `instruction` is NULL after a fault.
typedef struct Resumption {
  const Instruction *instruction;
  Value *frame;
} Resumption;

INTERNAL Resumption enter_function(Machine *machine, const Instruction *call, Value *frame,
                                   Value callee);
// Also settles `*result` in the caller's part of the Lua stack.
INTERNAL Resumption leave_function(Machine *machine, const Instruction *leave, Value *frame,
                                   Value *result);

// loops.c. Each gives MISSING_VALUE once the next element is in place, or else the loop's result.
INTERNAL Handler run_loop_begin, run_loop_step;

static ALWAYS_INLINE void push_constant(lua_State *L, const Instruction *instruction) {
  if (LIKELY(!instruction->constant.position)) {
    lua_pushvalue(L, instruction->constant.index);
  } else {
    lua_rawgeti(L, instruction->constant.index, instruction->constant.position);
  }
}

// Comes before cutting the Lua stack below where the running instruction began.
static inline void forget_paths(Context *context) { context->known_paths = 0; }

static inline const Node *node_of(const Machine *machine, const Instruction *instruction) {
  return &machine->program->nodes[instruction->node];
}

#endif
