// The machine runs a program. It never recurses in C: a call makes a frame in an array of slots,
// and a built-in that takes a function is a loop of instructions.
#ifndef EXPR_MACHINE_H
#define EXPR_MACHINE_H

#include "../compiler/compiler.h"

// Where a program finds what the host gives it. Each is a Lua stack index.
typedef struct Inputs {
  int arguments; // the first of them
  int columns;   // a batch's table of them, whose names a typo may have meant, or 0
  int trace, traced_nodes;
  Value env; // a container, or null
  const BuiltinIndex *builtins;
} Inputs;

typedef struct Machine {
  Context context;
  const Program *program;
  Inputs inputs;
  Value *slots;
  int64_t capacity;
  int slots_anchor; // the Lua stack slot that keeps `slots` alive, once they outgrow the first
  int base;         // the top of the Lua stack where the running function began
  Value first_slots[MAX_FORMULA_VARIABLES + MAX_FORMULA_SLOTS];
} Machine;

// The paths take the last of the first slots, since host functions can nest 200 machines deep.
static ALWAYS_INLINE Value *remembered_path(Machine *machine, size_t number) {
  return &machine->first_slots[COUNT_OF(machine->first_slots) - number];
}

// Runs instructions until END, and gives the result or FAULT_VALUE.
INTERNAL Value machine_execute(Machine *machine, const Instruction *ip, Value *frame);
// The same for a program with fused loops, which it may start again without them.
INTERNAL Value machine_execute_fused(Machine *machine);

// Makes room for `needed` slots in all. They may move.
INTERNAL bool grow_slots(Machine *machine, int64_t needed);

// Runs a program for any data. The context must be open, and the inputs set.
static ALWAYS_INLINE Value machine_run(Machine *machine, const Program *program) {
  Context *context = &machine->context;
  machine->program = program;
  machine->slots = machine->first_slots;
  machine->capacity = (int64_t)COUNT_OF(machine->first_slots) - program->remembered;
  if (!context_reserve_stack(context, program->stack_slots + 2)) return FAULT_VALUE;
  context->built_tables = 0;
  context->known_paths = 0;
  if (program->builds || program->slots > machine->capacity) {
    lua_pushnil(context->L);
    lua_pushnil(context->L);
    machine->base = machine->slots_anchor = lua_gettop(context->L);
    context->built_tables = machine->base - 1;
    if (program->slots > machine->capacity && !grow_slots(machine, program->slots))
      return FAULT_VALUE;
  }
  return UNLIKELY(program->unfused) ? machine_execute_fused(machine)
                                    : machine_execute(machine, program->code, machine->slots);
}

// Variable k of a formula goes at [-1 - k] of this.
static inline Value *formula_frame(Machine *machine) {
  return machine->first_slots + MAX_FORMULA_VARIABLES;
}

// Runs a formula whose variables are in place. It needs no inputs.
static inline Value machine_run_formula(Machine *machine, const Program *program) {
  machine->program = program;
  return machine_execute(machine, program->code, formula_frame(machine));
}

#endif
