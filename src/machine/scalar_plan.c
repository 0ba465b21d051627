// Plans the scalar kernel: gives the leaves their slots, and packs the operations into steps.
#include "scalar_planner.h"

#define MOST_STEPS_PER_NODE 8 // that the machine would count
#define NAME_BUCKETS 32

// Each node is written to all three lists, and stays in the one whose end then moves on.
static ALWAYS_INLINE void sort_nodes(const Tree *tree, NodeList *numbers, NodeList *names,
                                     NodeList *operators) {
  static const uint8_t moves[][3] = {[NODE_NUMBER] = {1, 0, 0},
                                     [NODE_NAME] = {0, 1, 0},
                                     [NODE_NEG] = {0, 0, 1},
                                     [NODE_BINARY] = {0, 0, 1},
                                     [NODE_CALL] = {0, 0, 1}};
  uint16_t *number = numbers->end, *name = names->end, *other = operators->end;
  for (uint32_t index = 0; index < tree->nodes.count; index++) {
    const uint8_t *move = moves[tree->nodes.items[index].kind];
    *number = *name = *other = (uint16_t)index;
    number += move[0], name += move[1], other += move[2];
  }
  numbers->end = number, names->end = name, operators->end = other;
}

// Gives each variable the next slot. A name that can only be a constant joins the numbers.
static NOINLINE bool plan_names(Planner *planner, NodeList names, NodeList *numbers,
                                const Target *target) {
  uint8_t table[NAME_BUCKETS] = {0}; // a hash table of the variables, numbered from 1
  Text known[MAX_FORMULA_VARIABLES + 1];
  uint32_t count = 0;
  for (const uint16_t *index = names.start; index < names.end; index++) {
    Text name = planner->nodes[*index].as.text;
    size_t bucket =
        ((size_t)name.bytes[0] * 2 + (size_t)name.bytes[name.length - 1]) % NAME_BUCKETS;
    while (table[bucket] && !text_equal(known[table[bucket]], name))
      bucket = (bucket + 1) % NAME_BUCKETS;
    if (!table[bucket]) {
      uint32_t argument = 0;
      while (argument < target->argument_count && !text_equal(target->arguments[argument], name))
        argument++;
      if (argument == target->argument_count && !target->has_env) {
        *numbers->end++ = *index;
        continue;
      }
      if (count == MAX_FORMULA_VARIABLES) return false;
      planner->kernel->variables[count++] = (Variable){*index, argument};
      known[table[bucket] = (uint8_t)count] = name;
    }
    planner->parts[*index] = (table[bucket] - 1U) | FLOAT_IF_VARIABLES_ARE;
  }
  planner->slot_count = planner->kernel->variable_count = (uint16_t)count;
  return true;
}

static bool plan_numbers(Planner *planner, NodeList numbers) {
  for (const uint16_t *index = numbers.start; index < numbers.end; index++) {
    const Node *node = &planner->nodes[*index];
    Value value =
        LIKELY(node->kind == NODE_NUMBER) ? number_of_node(node) : constant_find(node->as.text);
    if (!is_number(value) || !is_small(value)) return false;
    set_constant(planner, *index, value);
  }
  planner->identity = add_real(planner, -0.0);
  return true;
}

static bool pack_steps(const Planner *planner, Arena *arena) {
  ScalarKernel *kernel = planner->kernel;
  kernel->step_count = (uint16_t)((uint32_t)(planner->next - planner->operations) / 3);
  ScalarStep *step = kernel->steps = arena_allocate(arena, kernel->step_count * sizeof *step);
  if (!step) return false;
  for (const Operation *three = planner->operations; three < planner->next; three += 3, step++) {
    uint32_t codes =
        (three[0] * SCALAR_OPERATION_COUNT + three[1]) * SCALAR_OPERATION_COUNT + three[2];
    step->run = scalar_handlers[codes & SLOT_MASK];
    for (int i = 0; i < 3; i++) step->slots[i] = (int16_t)(three[i] >> 16);
  }
  return true;
}

// What planning needs for each node, at most: six operations with the padding before a lone step.
typedef struct RoomForNode {
  ScalarSlot slots[2];
  Operation operations[6];
  Part part;
  uint16_t lists[3];
} RoomForNode;

static bool may_be_scalar(const Tree *tree, const Target *target) {
  bool is_arithmetic_only =
      !(tree->kinds & ~(BIT(NODE_NEG) | BIT(NODE_CALL))) && tree->operators < BIT(TOKEN_POWER + 1);
  int64_t most_steps = (int64_t)tree->nodes.count * MOST_STEPS_PER_NODE; // since it counts none
  return is_arithmetic_only && tree->nodes.count <= MAX_SCALAR_NODES &&
         most_steps <= tree->arena->limits->of[LIMIT_STEPS] && !target->traces;
}

bool scalar_plan(ScalarKernel *kernel, const Tree *tree, const Target *target) {
  uint32_t count = tree->nodes.count;
  if (!may_be_scalar(tree, target)) return false;
  size_t room = count + 1;
  kernel->variables = arena_allocate(tree->arena, MAX_FORMULA_VARIABLES * sizeof(Variable) +
                                                      room * sizeof(RoomForNode));
  if (!kernel->variables) return false;
  kernel->slots = (ScalarSlot *)(kernel->variables + MAX_FORMULA_VARIABLES) + room;
  kernel->makes_integers = false;
  Operation *operations = (Operation *)(kernel->slots + room);
  Planner planner = {.kernel = kernel,
                     .slots = kernel->slots,
                     .nodes = tree->nodes.items,
                     .parts = operations + 6 * room,
                     .operations = operations,
                     .next = operations};

  uint16_t *lists = (uint16_t *)(planner.parts + room);
  NodeList numbers = {lists, lists}, names = {lists + room, lists + room};
  NodeList operators = {lists + 2 * room, lists + 2 * room};
  sort_nodes(tree, &numbers, &names, &operators);
  if (!plan_names(&planner, names, &numbers, target) || !plan_numbers(&planner, numbers) ||
      !plan_operators(&planner, operators, target)) {
    return false;
  }
  Part root = planner.parts[count - 1];
  if (kernel->makes_integers && !(root & ALWAYS_FLOAT)) return false; // its type would be in doubt
  begin_node(&planner, count - 1, root, !(root & COMPUTED), 0);
  add_lone_step(&planner, LONE_END, 0, 0);
  kernel->slot_count = (uint16_t)planner.slot_count;
  kernel->aside_count = (uint16_t)planner.loads;
  kernel->is_always_float = (root & ALWAYS_FLOAT) == ALWAYS_FLOAT;
  return pack_steps(&planner, tree->arena);
}
