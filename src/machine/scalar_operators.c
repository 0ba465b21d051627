// The scalar kernel's operations for operators and calls.
#include "scalar_planner.h"

static double modulo(double a, double b) { return is_slow_modulo(a, b) ? NAN : float_modulo(a, b); }
static double floor_divide(double a, double b) {
  return float_arithmetic(TOKEN_FLOOR_DIVIDE, a, b);
}
static double power(double a, double b) { return float_arithmetic(TOKEN_POWER, a, b); }
static double least(double a, double b) { return b < a ? b : a; }
static double greatest(double a, double b) { return b > a ? b : a; }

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

bool plan_operators(Planner *planner, NodeList operators, const Target *target) {
  for (const uint16_t *index = operators.start; index < operators.end; index++) {
    const Node *node = &planner->nodes[*index];
    bool is_planned = LIKELY(node->kind == NODE_BINARY) ? plan_arithmetic(planner, *index, node->op)
                      : node->kind == NODE_NEG          ? plan_negation(planner, *index)
                                                        : plan_call(planner, *index, target);
    if (!is_planned) return false;
  }
  return true;
}
