// Plans the scalar kernel's steps from a tree. For `eval`, a formula is planned to run once, and
// most of that time would go to branches that the processor cannot foresee. So the nodes are first
// sorted by kind, and the choices for an operator are made by arithmetic.
#include "scalar_kernel.h"

#define MOST_STEPS_PER_NODE 8 // that the machine would count
#define NAME_BUCKETS 32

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

static double modulo(double a, double b) { return is_slow_modulo(a, b) ? NAN : float_modulo(a, b); }
static double floor_divide(double a, double b) {
  return float_arithmetic(TOKEN_FLOOR_DIVIDE, a, b);
}
static double power(double a, double b) { return float_arithmetic(TOKEN_POWER, a, b); }
static double least(double a, double b) { return b < a ? b : a; }
static double greatest(double a, double b) { return b > a ? b : a; }

static ALWAYS_INLINE Part add_real(Planner *planner, double real) {
  planner->slots[planner->slot_count].real = real;
  return planner->slot_count++;
}

static ALWAYS_INLINE void set_constant(Planner *planner, uint32_t index, Value number) {
  int64_t if_integer = -number.tag, converted = float_value((double)number.integer).integer;
  Value real = {.integer = (converted & if_integer) | (number.integer & ~if_integer)};
  planner->parts[index] =
      add_real(planner, unpack(real).real) | CONSTANT | (ALWAYS_FLOAT & ~(Part)if_integer);
}

static inline bool is_small(Value number) {
  return (uint64_t)(number.integer & -number.tag) + SMALL_INTEGER < 2 * SMALL_INTEGER; // a float is
}

static Register constant_of(const Planner *planner, Part part) {
  double real = planner->slots[part & SLOT_MASK].real;
  return part & ALWAYS_FLOAT ? unpack(float_value(real)) : unpack(integer_value((int64_t)real));
}

static NOINLINE bool fold(Planner *planner, uint32_t index, TokenKind op, Register a, Register b) {
  Register result;
  if (!ordinary_arithmetic(op, a, b, &result)) return false;
  set_constant(planner, index, pack(result));
  return is_small(pack(result));
}

// Loads `leaf` if `is_needed`, and makes the running value the node's.
static ALWAYS_INLINE void begin_node(Planner *planner, uint32_t index, Part leaf, bool is_needed,
                                     Part floatness) {
  *planner->next = operation(SCALAR_LOAD, leaf);
  planner->next += is_needed;
  planner->loads += is_needed;
  planner->parts[index] = (~planner->loads & SLOT_MASK) | COMPUTED | floatness;
}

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

// Brings the operand of a unary node to the running value.
static ALWAYS_INLINE void take_one(Planner *planner, uint32_t index, Part floatness) {
  Part operand = planner->parts[index - 1];
  begin_node(planner, index, operand, !(operand & COMPUTED), floatness);
}

// Brings one operand of a binary node to the running value, the right one if that is computed,
// and gives the other.
static ALWAYS_INLINE Part take_two(Planner *planner, uint32_t index, Part left, Part right,
                                   Part floatness) {
  begin_node(planner, index, left, !((left | right) & COMPUTED), floatness);
  return right ^ ((left ^ right) & (0 - (right / COMPUTED & 1)));
}

static void plan_unary_function(Planner *planner, uint32_t index, double (*function)(double),
                                Part floatness) {
  planner->slots[planner->slot_count].unary = function;
  take_one(planner, index, floatness);
  add_lone_step(planner, (function == fabs) * LONE_ABS + (function == sqrt) * LONE_SQRT,
                planner->slot_count++, 0);
}

static inline Part left_part(const Planner *planner, uint32_t index) {
  return planner->parts[previous_sibling(planner->nodes, index - 1)];
}

static NOINLINE void plan_binary_function(Planner *planner, uint32_t index,
                                          double (*function)(double, double), Part floatness) {
  Part right = planner->parts[index - 1];
  planner->slots[planner->slot_count].binary = function;
  Part other = take_two(planner, index, left_part(planner, index), right, floatness);
  add_lone_step(planner, right & COMPUTED ? LONE_REVERSED : LONE_BINARY, planner->slot_count++,
                other);
}

static ALWAYS_INLINE bool plan_arithmetic(Planner *planner, uint32_t index, TokenKind op) {
  // `code` is by whether the running value is the right operand. `is_lone` is by whether the right
  // operand is the constant 2.
  static const struct {
    uint8_t code[2];
    bool is_lone[2];
    Part floatness;
  } rules[] = {
      [TOKEN_PLUS] = {{SCALAR_PLUS, SCALAR_PLUS}, {0}, 0},
      [TOKEN_MINUS] = {{SCALAR_MINUS, SCALAR_FROM}, {0}, 0},
      [TOKEN_MULTIPLY] = {{SCALAR_TIMES, SCALAR_TIMES}, {0}, 0},
      [TOKEN_DIVIDE] = {{SCALAR_OVER, SCALAR_INTO}, {0}, ALWAYS_FLOAT},
      [TOKEN_FLOOR_DIVIDE] = {{0}, {true, true}, 0},
      [TOKEN_MODULO] = {{0}, {true, true}, 0},
      [TOKEN_POWER] = {{SCALAR_SQUARE}, {true, false}, ALWAYS_FLOAT},
  };
  Part right = planner->parts[index - 1], left = left_part(planner, index);
  if (UNLIKELY(left & right & CONSTANT))
    return fold(planner, index, op, constant_of(planner, left), constant_of(planner, right));
  Part floatness = ((left | right) & ALWAYS_FLOAT) | rules[op].floatness;
  if (UNLIKELY(op > TOKEN_DIVIDE) &&
      rules[op].is_lone[right & CONSTANT && planner->slots[right & SLOT_MASK].real == 2]) {
    plan_binary_function(planner, index,
                         op == TOKEN_POWER    ? power
                         : op == TOKEN_MODULO ? modulo
                                              : floor_divide,
                         floatness);
    return true;
  }
  Part other = take_two(planner, index, left, right, floatness);
  *planner->next++ = operation(rules[op].code[right / COMPUTED & 1], other);
  return true;
}

static NOINLINE bool plan_negation(Planner *planner, uint32_t index) {
  Part operand = planner->parts[index - 1];
  if (operand & CONSTANT)
    return fold(planner, index, TOKEN_MULTIPLY, constant_of(planner, operand),
                unpack(integer_value(-1)));
  take_one(planner, index, operand & ALWAYS_FLOAT);
  *planner->next++ = operation(SCALAR_TIMES, add_real(planner, -1));
  return true;
}

static NOINLINE bool plan_call(Planner *planner, uint32_t index, const Target *target) {
  const Node *call = &planner->nodes[index];
  bool is_hosts;
  const Builtin *builtin =
      call->flags & NODE_NAMED ? called_builtin(target, call->as.text, &is_hosts) : NULL;
  if (!builtin || call->count < builtin->fewest || call->count > builtin->most) return false;
  if (builtin->of_float && call->count == 1) {
    plan_unary_function(planner, index, builtin->of_float, ALWAYS_FLOAT);
    return true;
  }
  Part floatness = planner->parts[index - 1] & ALWAYS_FLOAT;
  KernelCode code = builtin->kernel;
  switch (code) {
  case KERNEL_POWER: return plan_arithmetic(planner, index, TOKEN_POWER);
  case KERNEL_ABS:
    plan_unary_function(planner, index, fabs, floatness);
    planner->kernel->makes_integers |= !floatness;
    return true;
  case KERNEL_FLOOR:
  case KERNEL_CEIL:
  case KERNEL_TRUNC:
    plan_unary_function(planner, index,
                        code == KERNEL_FLOOR  ? floor
                        : code == KERNEL_CEIL ? ceil
                                              : trunc,
                        0);
    planner->kernel->makes_integers = true;
    return true;
  case KERNEL_MIN:
  case KERNEL_MAX:
    if (call->count != 2) return false;
    floatness &= left_part(planner, index);
    plan_binary_function(planner, index, code == KERNEL_MIN ? least : greatest, floatness);
    planner->kernel->makes_integers |= floatness != ALWAYS_FLOAT;
    return true;
  default: return false;
  }
}

// The nodes of one sort.
typedef struct NodeList {
  uint16_t *start, *end;
} NodeList;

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

static NOINLINE bool plan_operators(Planner *planner, NodeList operators, const Target *target) {
  for (const uint16_t *index = operators.start; index < operators.end; index++) {
    const Node *node = &planner->nodes[*index];
    bool is_planned = LIKELY(node->kind == NODE_BINARY) ? plan_arithmetic(planner, *index, node->op)
                      : node->kind == NODE_NEG          ? plan_negation(planner, *index)
                                                        : plan_call(planner, *index, target);
    if (!is_planned) return false;
  }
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

bool scalar_plan(ScalarKernel *kernel, const Tree *tree, const Target *target) {
  uint32_t count = tree->nodes.count;
  if (tree->kinds & ~(BIT(NODE_NEG) | BIT(NODE_CALL)) || tree->operators >= BIT(TOKEN_POWER + 1) ||
      count > MAX_SCALAR_NODES ||
      (int64_t)count * MOST_STEPS_PER_NODE > tree->arena->limits->of[LIMIT_STEPS] ||
      target->traces) {
    return false;
  }
  size_t room = count + 1;
  kernel->variables = arena_allocate(tree->arena, MAX_FORMULA_VARIABLES * sizeof(Variable) +
                                                      room * sizeof(RoomForNode));
  if (!kernel->variables) return false;
  kernel->slots = (ScalarSlot *)(kernel->variables + MAX_FORMULA_VARIABLES) + room;
  kernel->makes_integers = false;
  Operation *operations = (Operation *)(kernel->slots + room);
  Planner planner = {
      kernel, kernel->slots, tree->nodes.items, operations + 6 * room, operations, operations, 0, 0,
      0};

  uint16_t *lists = (uint16_t *)(planner.parts + room);
  NodeList numbers = {lists, lists}, names = {lists + room, lists + room},
           operators = {lists + 2 * room, lists + 2 * room};
  uint16_t *number = numbers.end;
  for (uint32_t index = 0; index < count; index++) {
    static const uint8_t moves[][3] = {[NODE_NUMBER] = {1, 0, 0},
                                       [NODE_NAME] = {0, 1, 0},
                                       [NODE_NEG] = {0, 0, 1},
                                       [NODE_BINARY] = {0, 0, 1},
                                       [NODE_CALL] = {0, 0, 1}};
    const uint8_t *move = moves[planner.nodes[index].kind];
    *number = *names.end = *operators.end = (uint16_t)index;
    number += move[0], names.end += move[1], operators.end += move[2];
  }
  numbers.end = number;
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
