// The machine runs a program. It never recurses in C: a call makes a frame in an array of slots,
// and a built-in that takes a function is a loop of instructions.
#ifndef EXPR_MACHINE_H
#define EXPR_MACHINE_H

#include "../compiler/bytecode.h"

// Where a program finds what the host gives it. Each is a Lua stack index.
typedef struct Inputs {
  int constants; // the table that `compile_program` pushed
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
  int roots[MAX_ROOTS + 1];
  Value first_slots[MAX_FORMULA_VARIABLES + MAX_FORMULA_SLOTS];
} Machine;

// Runs instructions until END, and gives the result or FAULT_VALUE.
INTERNAL Value machine_execute(Machine *machine, Value *frame);

// Runs a program for any data. The context must be open, and the inputs set.
INTERNAL Value machine_run(Machine *machine, const Program *program);

// Variable k of a formula goes at [-1 - k] of this.
static inline Value *formula_frame(Machine *machine) {
  return machine->first_slots + MAX_FORMULA_VARIABLES;
}

// Runs a formula whose variables are in place. It needs no inputs.
static inline Value machine_run_formula(Machine *machine, const Program *program) {
  machine->program = program;
  return machine_execute(machine, formula_frame(machine));
}

#endif
