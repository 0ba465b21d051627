// Plans the scalar kernel's steps from a tree. For `eval`, a formula is planned to run once, and
// most of that time would go to branches that the processor cannot foresee. So the nodes are first
// sorted by kind, and the choices for an operator are made by arithmetic.
#include "scalar_kernel.h"

#define MOST_STEPS_PER_NODE 8 // that the machine would count
#define NAME_BUCKETS 32

enum { FLOAT_IF_VARIABLES_ARE = 1, ALWAYS_FLOAT = 3 };

// What is known of a subtree.
typedef struct Part {
  uint16_t slot; // of a leaf; else where the running value from before its first step is put aside
  uint8_t is_computed, is_constant, floatness;
} Part;

typedef struct Operation {
  uint16_t code, slot;
} Operation;

typedef struct Planner {
  ScalarKernel *kernel;
  const Node *nodes;
  Part *parts;
  Operation *operations, *next;
  uint16_t next_aside, identity; // slots; adding the identity, -0.0, changes nothing
} Planner;

static double modulo(double a, double b) { return is_slow_modulo(a, b) ? NAN : float_modulo(a, b); }
static double floor_divide(double a, double b) {
  return float_arithmetic(TOKEN_FLOOR_DIVIDE, a, b);
}
static double power(double a, double b) { return float_arithmetic(TOKEN_POWER, a, b); }
static double least(double a, double b) { return b < a ? b : a; }
static double greatest(double a, double b) { return b > a ? b : a; }

static void set_constant(Planner *planner, uint32_t index, Value number) {
  double real = as_float(number);
  bool is_float = number.tag == TAG_FLOAT;
  planner->kernel->slots[index].real = real;
  planner->parts[index] = (Part){(uint16_t)index, false, true, is_float ? ALWAYS_FLOAT : 0};
}

// Only for a part whose integer, if it is one, is exact.
static Register constant_of(const Planner *planner, Part part) {
  double real = planner->kernel->slots[part.slot].real;
  return (Register){part.floatness ? TAG_FLOAT : TAG_INTEGER, real,
                    part.floatness ? 0 : (int64_t)real};
}

// Loads `leaf` if `is_needed`, and gives the slot where the running value went.
static ALWAYS_INLINE uint16_t load(Planner *planner, Part leaf, bool is_needed) {
  *planner->next = (Operation){SCALAR_LOAD, leaf.slot};
  planner->next += is_needed;
  planner->next_aside = (uint16_t)(planner->next_aside + is_needed);
  return (uint16_t)(planner->next_aside - 1);
}

static void add_lone_step(Planner *planner, LoneStep step, uint16_t function, uint16_t operand) {
  Operation *next = planner->next;
  next[0] = next[1] = (Operation){SCALAR_PLUS, planner->identity};
  next += (3 - (size_t)(next - planner->operations) % 3) % 3;
  next[0] = (Operation){SCALAR_OPERATION_COUNT, function};
  next[1] = (Operation){0, operand};
  next[2] = (Operation){(uint16_t)step, 0};
  planner->next = next + 3;
}

// Brings the operand of a unary node to the running value.
static void take_one(Planner *planner, uint32_t index, uint8_t floatness) {
  Part operand = planner->parts[index - 1];
  uint16_t aside = load(planner, operand, !operand.is_computed);
  planner->parts[index] =
      (Part){operand.is_computed ? operand.slot : aside, true, false, floatness};
}

// Brings one operand of a binary node to the running value, the right one if `is_reversed`, and
// gives the slot of the other.
static ALWAYS_INLINE uint16_t take_two(Planner *planner, uint32_t index, Part left, Part right,
                                       uint8_t floatness) {
  uint16_t aside = load(planner, left, !(left.is_computed | right.is_computed));
  uint16_t places[] = {aside, right.slot, left.slot, left.slot};
  planner->parts[index] =
      (Part){places[left.is_computed * 2 + right.is_computed], true, false, floatness};
  return right.is_computed & !left.is_computed ? left.slot : right.slot;
}

static void plan_binary_function(Planner *planner, uint32_t index,
                                 double (*function)(double, double), uint8_t floatness) {
  Part right = planner->parts[index - 1],
       left = planner->parts[previous_sibling(planner->nodes, index - 1)];
  planner->kernel->slots[index].binary = function;
  uint16_t other = take_two(planner, index, left, right, floatness);
  add_lone_step(planner, right.is_computed ? LONE_REVERSED : LONE_BINARY, (uint16_t)index, other);
}

static NOINLINE bool fold(Planner *planner, uint32_t index, TokenKind op, Register a, Register b) {
  Register result;
  if (!ordinary_arithmetic(op, a, b, &result)) return false;
  set_constant(planner, index, pack(result));
  return result.tag == TAG_FLOAT || fabs((double)result.integer) < SMALL_INTEGER;
}

static ALWAYS_INLINE bool plan_arithmetic(Planner *planner, uint32_t index, TokenKind op) {
  static const uint8_t codes[][2] = {[TOKEN_PLUS] = {SCALAR_PLUS, SCALAR_PLUS},
                                     [TOKEN_MINUS] = {SCALAR_MINUS, SCALAR_FROM},
                                     [TOKEN_MULTIPLY] = {SCALAR_TIMES, SCALAR_TIMES},
                                     [TOKEN_DIVIDE] = {SCALAR_OVER, SCALAR_INTO},
                                     [TOKEN_POWER] = {SCALAR_SQUARE}};
  Part right = planner->parts[index - 1],
       left = planner->parts[previous_sibling(planner->nodes, index - 1)];
  if (UNLIKELY(left.is_constant & right.is_constant)) {
    return fold(planner, index, op, constant_of(planner, left), constant_of(planner, right));
  }
  uint8_t floatness =
      (uint8_t)(left.floatness | right.floatness | !keeps_integers(op) * ALWAYS_FLOAT);
  bool is_square =
      (op == TOKEN_POWER) & right.is_constant & (planner->kernel->slots[index - 1].real == 2);
  if (UNLIKELY((op > TOKEN_DIVIDE) & !is_square)) {
    plan_binary_function(planner, index,
                         op == TOKEN_POWER    ? power
                         : op == TOKEN_MODULO ? modulo
                                              : floor_divide,
                         floatness);
    return true;
  }
  uint16_t other = take_two(planner, index, left, right, floatness);
  *planner->next++ = (Operation){codes[op][right.is_computed], other};
  return true;
}

static bool plan_negation(Planner *planner, uint32_t index) {
  Part operand = planner->parts[index - 1];
  Register minus_one = {.tag = TAG_INTEGER, .integer = -1};
  if (operand.is_constant)
    return fold(planner, index, TOKEN_MULTIPLY, constant_of(planner, operand), minus_one);
  planner->kernel->slots[index].real = -1;
  take_one(planner, index, operand.floatness);
  *planner->next++ = (Operation){SCALAR_TIMES, (uint16_t)index};
  return true;
}

static bool plan_call(Planner *planner, uint32_t index, const Target *target) {
  const Node *call = &planner->nodes[index];
  bool is_hosts;
  const Builtin *builtin =
      call->flags & NODE_NAMED ? called_builtin(target, call->as.text, &is_hosts) : NULL;
  if (!builtin || call->count < builtin->fewest || call->count > builtin->most) return false;
  BlockCode code = builtin->block;
  Part last = planner->parts[index - 1];
  if (call->count == 2 && code == BLOCK_POWER) return plan_arithmetic(planner, index, TOKEN_POWER);
  if (call->count == 2 && (code == BLOCK_MIN || code == BLOCK_MAX)) {
    uint8_t floatness =
        last.floatness & planner->parts[previous_sibling(planner->nodes, index - 1)].floatness;
    planner->kernel->makes_integers |= floatness != ALWAYS_FLOAT;
    plan_binary_function(planner, index, code == BLOCK_MIN ? least : greatest, floatness);
    return true;
  }
  bool rounds = code >= BLOCK_FLOOR && code <= BLOCK_TRUNC;
  if (call->count != 1 || !(builtin->of_float || rounds || code == BLOCK_ABS)) return false;
  planner->kernel->makes_integers |= rounds | (code == BLOCK_ABS && !last.floatness);
  planner->kernel->slots[index].unary = !rounds               ? builtin->of_float
                                        : code == BLOCK_FLOOR ? floor
                                        : code == BLOCK_CEIL  ? ceil
                                                              : trunc;
  take_one(planner, index, rounds ? 0 : code == BLOCK_ABS ? last.floatness : ALWAYS_FLOAT);
  add_lone_step(planner,
                code == BLOCK_ABS    ? LONE_ABS
                : code == BLOCK_SQRT ? LONE_SQRT
                                     : LONE_UNARY,
                (uint16_t)index, 0);
  return true;
}

static NOINLINE bool add_variable(Planner *planner, uint32_t index, const Target *target) {
  ScalarKernel *kernel = planner->kernel;
  Text name = planner->nodes[index].as.text;
  for (const Variable *known = kernel->variables;
       known < kernel->variables + kernel->variable_count; known++) {
    if (!text_equal(planner->nodes[known->node].as.text, name)) continue;
    planner->parts[index] = planner->parts[known->node];
    return true;
  }
  uint32_t argument = 0;
  while (argument < target->argument_count && !text_equal(target->arguments[argument], name))
    argument++;
  if (argument == target->argument_count && !target->has_env) {
    Value constant = constant_find(name);
    set_constant(planner, index, constant);
    return constant.tag != TAG_MISSING;
  }
  if (kernel->variable_count == MAX_FORMULA_VARIABLES) return false;
  kernel->variables[kernel->variable_count++] = (Variable){index, argument};
  planner->parts[index] = (Part){(uint16_t)index, false, false, FLOAT_IF_VARIABLES_ARE};
  return true;
}

static bool plan_names(Planner *planner, const uint16_t *names, size_t count,
                       const Target *target) {
  uint16_t latest[NAME_BUCKETS] = {0}; // one more than the last node whose name fell there
  for (size_t i = 0; i < count; i++) {
    Text name = planner->nodes[names[i]].as.text;
    uint16_t *bucket =
        &latest[((size_t)name.bytes[0] * 2 + (size_t)name.bytes[name.length - 1] + name.length) %
                NAME_BUCKETS];
    if (*bucket && text_equal(planner->nodes[*bucket - 1].as.text, name)) {
      planner->parts[names[i]] = planner->parts[*bucket - 1];
    } else if (!add_variable(planner, names[i], target)) {
      return false;
    }
    *bucket = (uint16_t)(names[i] + 1);
  }
  return true;
}

static bool pack_steps(Planner *planner, Arena *arena) {
  ScalarKernel *kernel = planner->kernel;
  kernel->step_count = (uint16_t)((planner->next - planner->operations) / 3);
  ScalarStep *step = kernel->steps = arena_allocate(arena, kernel->step_count * sizeof *step);
  for (const Operation *three = planner->operations; step && three < planner->next;
       three += 3, step++) {
    step->run = scalar_handlers[(three[0].code * SCALAR_OPERATION_COUNT + three[1].code) *
                                    SCALAR_OPERATION_COUNT +
                                three[2].code];
    step->slots[0] = three[0].slot, step->slots[1] = three[1].slot, step->slots[2] = three[2].slot;
  }
  return kernel->steps;
}

bool scalar_plan(ScalarKernel *kernel, const Tree *tree, const Target *target) {
  const uint32_t kinds =
      BIT(NODE_NUMBER) | BIT(NODE_NAME) | BIT(NODE_NEG) | BIT(NODE_BINARY) | BIT(NODE_CALL);
  size_t count = tree->nodes.count;
  if (tree->kinds & ~kinds || tree->operators >= BIT(TOKEN_POWER + 1) || count > MAX_SCALAR_NODES ||
      (int64_t)count * MOST_STEPS_PER_NODE > tree->arena->limits->of[LIMIT_STEPS] ||
      target->traces) {
    return false;
  }
  // A node needs at most two slots, and six operations with the padding before a lone step.
  size_t slots_size = (2 * count + 2) * sizeof(ScalarSlot),
         variables_size = MAX_FORMULA_VARIABLES * sizeof(Variable);
  size_t operations_size = (6 * count + 8) * sizeof(Operation), parts_size = count * sizeof(Part);
  char *memory = arena_allocate(tree->arena, slots_size + variables_size + operations_size +
                                                 parts_size + 2 * count * sizeof(uint16_t));
  if (!memory) return false;
  kernel->slots = (ScalarSlot *)memory;
  kernel->variables = (Variable *)(memory += slots_size);
  kernel->variable_count = 0;
  kernel->first_aside = (uint16_t)(count + 1);
  kernel->makes_integers = false;
  Operation *operations = (Operation *)(memory += variables_size);
  Planner planner = {kernel,         tree->nodes.items, (Part *)(memory += operations_size),
                     operations,     operations,        kernel->first_aside,
                     (uint16_t)count};
  kernel->slots[planner.identity].real = -0.0;

  uint16_t *names = (uint16_t *)(memory + parts_size), *operators = names + count;
  size_t name_count = 0, operator_count = 0;
  uint64_t integer_bits = 0;
  for (uint32_t index = 0; index < count; index++) {
    const Node *node = &planner.nodes[index];
    // All ones for an integer. Every node is first taken for a number, which does no harm.
    uint64_t if_integer = 0 - (uint64_t)((node->kind == NODE_NUMBER) & !(node->flags & NODE_FLOAT));
    int64_t integer = (int64_t)((uint64_t)node->as.integer & if_integer);
    double either[] = {node->as.real, (double)integer};
    kernel->slots[index].real = either[if_integer & 1];
    planner.parts[index] =
        (Part){(uint16_t)index, false, true, (uint8_t)(ALWAYS_FLOAT & ~if_integer)};
    integer_bits |= (uint64_t)(integer ^ (integer >> 63));
    names[name_count] = operators[operator_count] = (uint16_t)index;
    name_count += node->kind == NODE_NAME;
    operator_count += node->kind > NODE_NAME;
  }
  if (integer_bits >= SMALL_INTEGER || !plan_names(&planner, names, name_count, target))
    return false;

  for (size_t i = 0; i < operator_count; i++) {
    const Node *node = &planner.nodes[operators[i]];
    bool is_planned = LIKELY(node->kind == NODE_BINARY)
                          ? plan_arithmetic(&planner, operators[i], node->op)
                      : node->kind == NODE_NEG ? plan_negation(&planner, operators[i])
                                               : plan_call(&planner, operators[i], target);
    if (!is_planned) return false;
  }
  Part root = planner.parts[count - 1];
  if (kernel->makes_integers && !root.floatness) return false; // the type would always be in doubt
  load(&planner, root, !root.is_computed);
  add_lone_step(&planner, LONE_END, 0, 0);
  kernel->slot_count = planner.next_aside;
  kernel->is_always_float = root.floatness == ALWAYS_FLOAT;
  return pack_steps(&planner, tree->arena);
}
