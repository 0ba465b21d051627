// The state of planning the scalar kernel's steps, which its two files share.
//
// For `eval`, a formula is planned to run once, and most of that time would go to branches that the
// processor cannot foresee. So the nodes are first sorted by kind, and arithmetic makes the
// choices.
#ifndef EXPR_SCALAR_PLANNER_H
#define EXPR_SCALAR_PLANNER_H

#include "scalar_kernel.h"

// What is known of a subtree: these bits, and below them its slot. For one that is computed, that
// is where the next LOAD would put it aside.
typedef uint32_t Part;

enum {
  SLOT_MASK = 0xFFFF,
  COMPUTED = 1 << 16,
  CONSTANT = 1 << 17,
  FLOAT_IF_VARIABLES_ARE = 1 << 18,
  ALWAYS_FLOAT = 3 << 18,
};

// A ScalarOperation, with its slot in the high half.
typedef uint32_t Operation;

static inline Operation operation(unsigned code, Part slot) { return code | slot << 16; }

typedef struct Planner {
  ScalarKernel *kernel;
  ScalarSlot *slots;
  const Node *nodes;
  Part *parts;
  Operation *operations, *next;
  uint32_t slot_count, loads;
  Part identity; // a slot that holds -0.0, which changes nothing when it is added
} Planner;

// The nodes of one sort.
typedef struct NodeList {
  uint16_t *start, *end;
} NodeList;

static ALWAYS_INLINE Part add_real(Planner *planner, double real) {
  planner->slots[planner->slot_count].real = real;
  return planner->slot_count++;
}

// `-tag` is all ones for an integer and zero for a float, which chooses without a branch.
static ALWAYS_INLINE void set_constant(Planner *planner, uint32_t index, Value number) {
  int64_t if_integer = -number.tag, converted = float_value((double)number.integer).integer;
  Value real = {.integer = (converted & if_integer) | (number.integer & ~if_integer)};
  planner->parts[index] =
      add_real(planner, unpack(real).real) | CONSTANT | (ALWAYS_FLOAT & ~(Part)if_integer);
}

// Whether a number is a float, or an integer that the kernel may take for one.
static inline bool is_small(Value number) {
  return (uint64_t)(number.integer & -number.tag) + SMALL_INTEGER < 2 * SMALL_INTEGER;
}

// Loads `leaf` if `is_needed`, and makes the running value the node's.
static ALWAYS_INLINE void begin_node(Planner *planner, uint32_t index, Part leaf, bool is_needed,
                                     Part floatness) {
  *planner->next = operation(SCALAR_LOAD, leaf);
  planner->next += is_needed;
  planner->loads += is_needed;
  planner->parts[index] = (~planner->loads & SLOT_MASK) | COMPUTED | floatness;
}

// Fills up the step that has been begun, and adds one whose three codes give its number.
static ALWAYS_INLINE void add_lone_step(Planner *planner, LoneStep step, Part function,
                                        Part operand) {
  Operation *next = planner->next;
  next[0] = next[1] = operation(SCALAR_PLUS, planner->identity);
  next += (3 - (uint32_t)(next - planner->operations) % 3) % 3;
  next[0] = operation(SCALAR_OPERATION_COUNT, function);
  next[1] = operation(0, operand);
  next[2] = operation(step, 0);
  planner->next = next + 3;
}

// Adds the operations for these nodes, whose leaves have their parts.
INTERNAL bool plan_operators(Planner *planner, NodeList operators, const Target *target);

#endif
