// The block kernel's steps for each kind of node.
#include "kernel_planner.h"

// Gives the first of the top `count` operands, which must all be booleans, or all numbers.
static Planned *take_operands(Planner *planner, uint32_t count, bool are_booleans) {
  Planned *first = planner->top - count;
  for (uint32_t i = 0; i < count; i++) planner->failed |= first[i].lanes.is_boolean != are_booleans;
  planner->top = first + 1;
  return first;
}

static int8_t approximation(const Planner *planner, const char *name) {
  return (int8_t)(planner->approximate ? find_approximation(name) : -1);
}

static void plan_arithmetic(Planner *planner, TokenKind op) {
  Planned *left = take_operands(planner, 2, false);
  Lanes a = left->lanes, b = left[1].lanes;
  Block *zero = planner->kernel->zero;
  choose_integers(planner, left, keeps_integers(op) ? a.is_integer : zero, b.is_integer, zero);
  if (op <= TOKEN_FLOOR_DIVIDE) {
    set_plain_values(planner, left,
                     STEP_PLUS + (op <= TOKEN_DIVIDE ? op : TOKEN_DIVIDE) - TOKEN_PLUS);
    if (op == TOKEN_FLOOR_DIVIDE)
      set_values(planner, left, STEP_FLOOR, left->lanes.values, NULL, NULL);
  } else if (op == TOKEN_POWER && b.values->wrap < BLOCK_ROWS - 1 && *b.values->rows == 2) {
    set_values(planner, left, STEP_MULTIPLY, a.values, a.values, NULL);
  } else {
    Step *step = set_values(planner, left, STEP_ARITHMETIC, a.values, b.values, NULL);
    step->op = (uint8_t)op;
    if (op == TOKEN_POWER) step->approximation = approximation(planner, "pow");
  }
  settle_integers(planner, left);
}

// Compares an operand with the next, and leaves the answer in the first's place.
static void plan_comparison(Planner *planner, Planned *left, TokenKind op) {
  Lanes a = left->lanes, b = left[1].lanes;
  planner->failed |= a.is_boolean != b.is_boolean || (a.is_boolean && op > TOKEN_NOT_EQUAL);
  bool swaps = op >= TOKEN_GREATER;
  BlockOperation operation = STEP_EQUAL + (op - TOKEN_EQUAL) - (swaps ? 2 : 0);
  set_values(planner, left, operation, swaps ? b.values : a.values, swaps ? a.values : b.values,
             NULL);
  left->lanes.is_integer = planner->kernel->zero;
  left->lanes.is_boolean = true;
}

static void plan_logic(Planner *planner, Planned *left, TokenKind op) {
  Block *right = left[1].lanes.values, *zero = planner->kernel->zero, *one = planner->kernel->one;
  set_values(planner, left, STEP_SELECT, left->lanes.values, op == TOKEN_AND ? right : one,
             op == TOKEN_AND ? zero : right);
}

// After a link the stack has the chain's answer so far, and then that link's operand.
static void plan_link(Planner *planner, const Node *link) {
  Planned *previous = planner->top - 2;
  plan_comparison(planner, previous, link->op);
  if (link->position == 1) return;
  plan_logic(planner, previous - 1, TOKEN_AND);
  move_lanes(planner, previous, (--planner->top)->lanes);
}

static void plan_if(Planner *planner) {
  Planned *condition = planner->top - 3;
  Lanes test = condition->lanes, yes = condition[1].lanes, no = condition[2].lanes;
  planner->failed |= !test.is_boolean || yes.is_boolean != no.is_boolean;
  choose_integers(planner, condition, test.values, yes.is_integer, no.is_integer);
  set_values(planner, condition, STEP_SELECT, test.values, yes.values, no.values);
  condition->lanes.is_boolean = yes.is_boolean;
  planner->top = condition + 1;
}

// Replaces `first` with `other` in the rows where that is the lesser, or the greater.
static void plan_extreme(Planner *planner, Planned *first, Lanes other, bool wants_least) {
  Lanes kept = first->lanes;
  if (kept.is_integer != other.is_integer) {
    Block *takes_other = own_block(planner, &planner->stack[MAX_PLAN_DEPTH - 1], 0);
    add_step(planner, STEP_LESS, takes_other, wants_least ? other.values : kept.values,
             wants_least ? kept.values : other.values, NULL);
    choose_integers(planner, first, takes_other, other.is_integer, kept.is_integer);
  }
  set_values(planner, first, wants_least ? STEP_LEAST : STEP_GREATEST, kept.values, other.values,
             NULL);
}

static void plan_by_rows(Planner *planner, Planned *first, const Builtin *builtin, uint32_t count) {
  Lanes *arguments = arena_allocate(planner->arena, count * sizeof *arguments);
  planner->failed |= !arguments || count > MAX_FORMULA_SLOTS;
  if (planner->failed) return;
  for (uint32_t i = 0; i < count; i++) arguments[i] = first[i].lanes;
  bool is_float_function = builtin->of_float && count == 1;
  Block *is_integer = is_float_function ? planner->kernel->zero : own_block(planner, first, 1);
  Step *step = set_values(planner, first, is_float_function ? STEP_FLOAT_FUNCTION : STEP_BUILTIN,
                          arguments[0].values, arguments[count - 1].values, is_integer);
  planner->kernel->calls_builtins |= !is_float_function;
  step->builtin = builtin;
  step->arguments = arguments;
  step->count = count;
  if (is_float_function || !builtin->of_float)
    step->approximation = approximation(planner, builtin->name);
  // A vector function gives floats, and does not say so row by row.
  first->lanes.is_integer = step->approximation < 0 ? is_integer : planner->kernel->zero;
}

static void plan_call(Planner *planner, const Builtin *builtin, uint32_t count) {
  if (builtin->kernel == KERNEL_POWER) {
    plan_arithmetic(planner, TOKEN_POWER);
    return;
  }
  Planned *first = take_operands(planner, count, false);
  Block *x = first->lanes.values;
  switch (builtin->kernel) {
  case KERNEL_ABS: set_values(planner, first, STEP_ABS, x, NULL, NULL); break;
  case KERNEL_SQRT:
    set_values(planner, first, STEP_SQRT, x, NULL, NULL);
    first->lanes.is_integer = planner->kernel->zero;
    break;
  case KERNEL_FLOOR:
  case KERNEL_CEIL:
  case KERNEL_TRUNC:
    set_values(planner, first, STEP_FLOOR + (builtin->kernel - KERNEL_FLOOR), x, NULL, NULL);
    first->lanes.is_integer = planner->kernel->one;
    settle_integers(planner, first);
    break;
  case KERNEL_MIN:
  case KERNEL_MAX:
    for (uint32_t i = 1; i < count; i++)
      plan_extreme(planner, first, first[i].lanes, builtin->kernel == KERNEL_MIN);
    break;
  case KERNEL_CLAMP:
    plan_extreme(planner, first, first[1].lanes, false);
    plan_extreme(planner, first, first[2].lanes, true);
    // The square root is NaN where the low is above the high.
    set_values(planner, first + 1, STEP_MINUS, first[2].lanes.values, first[1].lanes.values, NULL);
    set_values(planner, first + 1, STEP_SQRT, first[1].lanes.values, NULL, NULL);
    set_values(planner, first, STEP_GUARD, first->lanes.values, first[1].lanes.values, NULL);
    break;
  default: plan_by_rows(planner, first, builtin, count);
  }
}

// An error in any statement is the block's, so each of them guards the last one's value.
static void plan_block(Planner *planner, uint32_t count) {
  Planned *first = planner->top - count, *last = planner->top - 1;
  planner->failed |= count == 0 || last->name.bytes;
  if (planner->failed) return;
  for (Planned *statement = first; statement < last; statement++) {
    set_values(planner, last, STEP_GUARD, last->lanes.values, statement->lanes.values, NULL);
  }
  move_lanes(planner, first, last->lanes);
  first->name = (Text){0};
  planner->top = first + 1;
}

static Lanes find_variable(Planner *planner, Text name) {
  for (const Planned *let = planner->top; let-- > planner->stack + 1;) {
    if (let->name.bytes && text_equal(let->name, name)) return let->lanes;
  }
  uint32_t number = 0;
  while (number + 1 < planner->input_count && !text_equal(planner->inputs[number].name, name))
    number++;
  return planner->inputs[number].lanes;
}

static void push(Planner *planner, Lanes lanes) {
  planner->top->lanes = lanes;
  planner->top->name = (Text){0};
  planner->failed |= ++planner->top == planner->stack + MAX_PLAN_DEPTH - 1; // the last is spare
}

static void plan_node(Planner *planner, const Node *node) {
  Planned *operand;
  switch (node->kind) {
  case NODE_NUMBER: push(planner, constant_lanes(planner, number_of_node(node))); break;
  case NODE_BOOLEAN: push(planner, constant_lanes(planner, boolean_value(node->as.integer))); break;
  case NODE_NAME: push(planner, find_variable(planner, node->as.text)); break;
  case NODE_NEG:
    operand = take_operands(planner, 1, false);
    set_values(planner, operand, STEP_NEGATE, operand->lanes.values, NULL, NULL);
    settle_integers(planner, operand);
    break;
  case NODE_NOT:
    operand = take_operands(planner, 1, true);
    set_values(planner, operand, STEP_MINUS, planner->kernel->one, operand->lanes.values, NULL);
    break;
  case NODE_BINARY:
    if (is_arithmetic(node->op)) {
      plan_arithmetic(planner, node->op);
    } else if (is_comparison(node->op)) {
      plan_comparison(planner, --planner->top - 1, node->op);
    } else {
      plan_logic(planner, take_operands(planner, 2, true), node->op);
    }
    break;
  case NODE_LINK: plan_link(planner, node); break;
  case NODE_CHAIN: planner->top--; break;
  case NODE_CALL:
    plan_call(planner, builtin_find(planner->target->builtins, node->as.text), node->count);
    break;
  case NODE_LET: planner->top[-1].name = node->as.text; break;
  case NODE_BLOCK: plan_block(planner, node->count); break;
  default:
    planner->failed |= node->kind != NODE_IF || node->count != 3;
    if (!planner->failed) plan_if(planner);
  }
}

static void plan_input(Planner *planner, KernelInput *input) {
  if (input->sort == SAME_IN_ALL_ROWS) {
    input->lanes = constant_lanes(planner, input->shared);
    return;
  }
  Block *is_integer =
      input->sort == ROWS_OF_NUMBERS ? new_block(planner, BLOCK_ROWS, 1) : planner->kernel->zero;
  input->lanes =
      (Lanes){new_block(planner, BLOCK_ROWS, 0), is_integer, input->sort == ROWS_OF_BOOLEANS};
  if (!planner->failed) input->own = input->lanes.values->rows;
  // An integer that its float does not hold exactly makes its row unusual.
  Block *values = input->lanes.values;
  if (input->sort == ROWS_OF_NUMBERS)
    add_step(planner, STEP_SETTLE, values, values, is_integer, NULL);
}

bool kernel_plan(Kernel *kernel, Tree *tree, const Target *target, KernelInput *inputs,
                 uint32_t input_count, bool approximate) {
  Planner planner = {kernel,      tree->arena, target,         inputs,
                     input_count, approximate, .failed = false};
  planner.stack = arena_allocate(tree->arena, MAX_PLAN_DEPTH * sizeof(Planned));
  if (!planner.stack) return false;
  memset(planner.stack, 0, MAX_PLAN_DEPTH * sizeof(Planned));
  planner.top = planner.stack + 1; // so that an empty block has an operand to look at
  kernel->zero = new_block(&planner, CONSTANT_ROWS, 0);
  kernel->one = new_block(&planner, CONSTANT_ROWS, 1);
  for (uint32_t i = 0; i < input_count; i++) plan_input(&planner, &inputs[i]);
  for (uint32_t i = 0; i < tree->nodes.count && !planner.failed; i++)
    plan_node(&planner, &tree->nodes.items[i]);
  kernel->result = planner.top[-1].lanes;
  return !planner.failed;
}
