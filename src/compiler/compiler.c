// The loop over the tree, and what it does at each kind of node.
#include "emitter.h"

// What a subtree may leave on the Lua stack before an instruction drops it.
#define MOST_LEFT_ON_STACK 48

static void compile_binary(Compiler *c, TokenKind op) {
  c->cost += token_info[op].cost - 1U;
  if (LIKELY(is_arithmetic(op))) {
    compile_arithmetic(c, op);
  } else if (is_comparison(op)) {
    compile_comparison(c, op);
  } else if (op == TOKEN_IN) {
    compile_membership(c);
  } else if (op == TOKEN_CONCAT) {
    compile_concat(c);
  } else {
    compile_logic(c, op);
  }
}

// A table is made once its first element is ready, and waits in the slot of that operand.
static void add_to_table(Compiler *c, const Node *item, const Node *table) {
  bool is_list = table->kind == NODE_LIST;
  to_accumulator(c, operand_at(c, 0));
  if (item->position > 0) pop_operands(c, 1);
  Operand *operand = operand_at(c, 0);
  int32_t slot = own_slot(c, operand);
  if (item->position == 0) {
    emit(c, is_list ? OP_NEW_LIST : OP_NEW_RECORD, slot, (int32_t)table->count)->node =
        item->parent;
    uses_slot(c, slot);
    operand->where = IN_SLOT;
    operand->is_boolean = false;
    operand->index = slot;
    operand->constant.integer = c->function.height;
    c->holder = NOWHERE;
  }
  c->cost += is_list ? 1 : 3;
  if (is_list) emit(c, OP_SET_ITEM, slot, (int32_t)item->position + 1);
  if (!is_list) emit_with_constant(c, OP_SET_FIELD, slot, c->node);
  c->function.height = (int32_t)operand->constant.integer; // it drops all above the table
}

static void compile_table(Compiler *c, const Node *node) {
  c->builds = true;
  if (node->count > 0) {
    to_accumulator(c, operand_at(c, 0));
    return;
  }
  int32_t slot = own_slot(c, push_result(c));
  uses_slot(c, slot);
  emit(c, OP_NEW_LIST, slot, 0);
  emit(c, OP_LOAD, slot, 0);
}

static NOINLINE bool compile_other_node(Compiler *c, const Node *node) {
  switch ((NodeKind)node->kind) {
  case NODE_STRING: push_literal(c, c->node); break;
  case NODE_BOOLEAN: push_constant(c, boolean_value(node->as.integer)); break;
  case NODE_NULL: push_constant(c, NULL_VALUE); break;
  case NODE_NEG: compile_negation(c); break;
  case NODE_NOT:
    to_accumulator(c, operand_at(c, 0));
    emit(c, OP_NOT, 0, 0);
    replace_with_result(c, 1)->is_boolean = true;
    break;
  case NODE_LINK: compile_link(c); break;
  case NODE_IF: compile_if(c); break;
  case NODE_INDEX: compile_index(c); break;
  case NODE_CALL: return compile_call(c);
  case NODE_LIST:
  case NODE_RECORD: compile_table(c, node); break;
  case NODE_PARAMETERS: return begin_function(c);
  case NODE_FUNCTION: return compile_function(c);
  case NODE_BLOCK: compile_block(c); break;
  case NODE_LET: return compile_let(c);
  case NODE_RETURN: compile_return(c); break;
  default: break; // its children, or its parent, do the work
  }
  return true;
}

// What a parent must do between its children: jump, or put a value where it will be wanted.
static NOINLINE void attend_to_parent(Compiler *c, const Node *child) {
  uint32_t index = c->node;
  const Node *parent = &c->nodes[child->parent];
  if (child->notes & (NOTE_FUSED | NOTE_INLINED)) return;
  if (parent->kind == NODE_LIST || parent->kind == NODE_RECORD) {
    if (child->position > 0 || !compile_as_set(c, child->parent)) add_to_table(c, child, parent);
    return;
  }
  c->node = child->parent;
  if (child->position == 0 && is_path_step(parent)) between_path(c);
  if (!is_last_child(c->nodes, index)) {
    if (parent->kind == NODE_IF) {
      between_if(c, child->position);
    } else if (parent->kind == NODE_BLOCK && child->kind != NODE_LET) {
      pop_operands(c, 1);
    } else if (parent->op >= TOKEN_COALESCE) {
      between_logic(c, parent->op);
    } else if (parent->kind == NODE_CALL || parent->op == TOKEN_CONCAT ||
               (parent->kind == NODE_CHAIN && child->position == 0)) {
      to_own_slot(c, operand_at(c, 0));
    }
  }
  c->node = index;
}

// What a program that is no formula does after a node that has left its value.
static NOINLINE void tidy_after(Compiler *c, const Node *node) {
  if (node->kind >= PUBLIC_NODE_KINDS || node->kind == NODE_RETURN) return;
  Operand *value = operand_at(c, 0);
  if (c->target->traces) {
    if (node->kind != NODE_LET) to_accumulator(c, value);
    emit(c, OP_TRACE, 0, 0)->mode = node->kind == NODE_LET ? MODE_GIVES_NULL : 0;
  }
  if (value->where == IN_ACCUMULATOR && c->function.height - value->height > MOST_LEFT_ON_STACK) {
    c->builds = true;
    emit(c, OP_SETTLE, value->height, 0);
    c->function.height = value->height + 1;
  }
}

static ALWAYS_INLINE bool compile_nodes(Compiler *c, uint32_t root, bool is_formula) {
  for (;; c->node++) {
    if (UNLIKELY(!make_room(c))) return false;
    const Node *node = &c->nodes[c->node];
    c->cost++;
    if (node->kind == NODE_BINARY) {
      compile_binary(c, node->op);
    } else if (node->kind == NODE_NUMBER) {
      push_constant(c, number_of_node(node));
    } else if (UNLIKELY(
                   !(node->kind == NODE_NAME ? compile_name(c) : compile_other_node(c, node)))) {
      return false;
    }
    if (!is_formula) tidy_after(c, node);
    if (c->node == root) return true;
    if (!is_arithmetic(c->nodes[node->parent].op)) attend_to_parent(c, node);
  }
}

static bool begin_program(Compiler *c, Tree *tree, const Target *target) {
  c->arena = tree->arena;
  c->target = target;
  c->nodes = tree->nodes.items;
  // Few trees need more instructions than they have nodes.
  c->code.items = arena_grow(c->arena, NULL, &c->code.capacity, sizeof(Instruction),
                             tree->nodes.count + ROOM_FOR_A_NODE);
  if (!c->code.items) return false;
  for (uint32_t i = 0; i < target->argument_count; i++) {
    uint32_t *number = name_table_enter(&c->arguments, c->arena, target->arguments[i]);
    if (!number) return false;
    *number = i;
  }
  return true;
}

// Adds the code for the whole tree, up to its END.
static ALWAYS_INLINE bool compile_tree(Compiler *c, const Tree *tree, bool is_formula) {
  c->is_formula = is_formula;
  c->node = c->operands.count = 0;
  c->holder = NOWHERE;
  c->label = c->code.count;
  c->function.height = 0;
  if (!compile_nodes(c, tree_root(tree), is_formula)) {
    c->arena->fault->node = c->node;
    return false;
  }
  to_accumulator(c, operand_at(c, 0));
  while (UNLIKELY(c->cost > UINT16_MAX)) {
    if (!make_room(c)) return false;
    emit_plain(c, OP_NOTHING, 0);
  }
  emit_plain(c, OP_END, 0);
  return true;
}

static void finish_program(const Compiler *c, uint32_t unfused, Program *program) {
  *program = (Program){.code = c->code.items,
                       .code_count = c->code.count,
                       .nodes = c->nodes,
                       .constants = c->constants.items,
                       .constant_count = c->constants.count,
                       .variables = c->variables,
                       .variable_count = c->variable_count,
                       .unfused = unfused,
                       .slots = c->function.slots,
                       .stack_slots = c->function.greatest_height,
                       .remembered = c->paths.remembered,
                       .builds = c->builds};
}

bool compile_formula(Tree *tree, const Target *target, Program *program) {
  if (!may_be_formula(tree) || target->traces) return false;
  Compiler c = {.variables = arena_allocate(tree->arena, MAX_FORMULA_VARIABLES * sizeof(Variable))};
  if (!c.variables || !begin_program(&c, tree, target) || !compile_tree(&c, tree, true))
    return false;
  finish_program(&c, 0, program);
  return program->slots <= MAX_FORMULA_SLOTS;
}

bool compile_program(Tree *tree, const Target *target, Program *program) {
  note_optional_paths(tree, target->missing_is_null);
  // A `return` leaves its own function, which an inlined one no longer is.
  Compiler c = {.may_inline = !target->traces && !(tree->kinds & BIT(NODE_RETURN)),
                .may_fuse = true};
  Path paths[MAX_PATHS];
  if (!begin_program(&c, tree, target)) return false;
  for (uint32_t start = 0;; c.may_fuse = c.has_fused = false) {
    c.paths = (Paths){.items = paths};
    if (!compile_tree(&c, tree, false)) return false;
    if (!c.has_fused) {
      finish_program(&c, start, program);
      return true;
    }
    // The tree is compiled again, unfused. If it calls the host, it could never start again.
    for (uint32_t i = 0; i < tree->nodes.count; i++) c.nodes[i].notes &= (uint8_t)~NOTE_FUSED;
    if (c.calls_host) c.code.count = c.constants.count = 0;
    start = c.code.count;
  }
}
