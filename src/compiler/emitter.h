// The compiler's state, and the steps by which its files emit code.
//
// Each subtree that has been compiled leaves an Operand, which says where its value will be.
// A constant or a slot costs no code until an operator needs it, and often none then.
// The operand at depth k of the stack owns slot k of the frame, for when it must wait there.
#ifndef EXPR_EMITTER_H
#define EXPR_EMITTER_H

#include "../syntax/name_table.h"
#include "compiler.h"

typedef enum Where {
  IN_ACCUMULATOR,
  IN_SLOT,
  IN_CONSTANT, // a number, a boolean or null
  IN_TEXT,     // the string of a node
  IN_SET,      // the sorted constants of a list node, for `in`
  IN_NOTHING,  // it only reserves its slot, or holds jumps
} Where;

#define NO_JUMP (-1)

typedef struct Operand {
  uint8_t where;
  bool is_boolean; // for certain
  int32_t index;   // of the slot or the node
  int32_t jumps;   // that wait for the end of its construct, chained through their `b`
  int32_t height;  // of the Lua stack, at most, where its code began
  Value constant;
} Operand;

// What a name in scope stands for.
typedef struct Binding {
  Text name;
  uint32_t shadowed; // the binding that this one hides, or NOWHERE
  uint32_t level;    // of the innermost function that has it at hand
  int32_t place;     // there: a slot, or -1 - k for captured value k
} Binding;

typedef struct Capture {
  uint32_t binding;
  int32_t outer_place;
} Capture;

// A function whose body is being compiled. The program itself is at level 0.
typedef struct Function {
  uint32_t head, base; // the indexes of its FUNCTION instruction and its first operand
  int32_t parameters, slots;
  int32_t height, greatest_height; // of its Lua stack, at most
  ARRAY_OF(Capture) captures;
} Function;

// A variable, or a constant field of the path `parent`.
typedef struct Path Path;
struct Path {
  const Path *parent;
  uint32_t key;   // the node with its name
  uint32_t first; // the instruction that reads it first
};

#define MAX_PATHS 48 // that are looked at for whether they recur

typedef struct Paths {
  Path *items;
  uint32_t count;
  uint8_t remembered;
  // The path that the instructions from `head` up to `end` read, or NULL.
  const Path *current;
  uint32_t head, end;
} Paths;

// Notes on nodes.
enum {
  NOTE_OPTIONAL = 1, // a name or a step that may find nothing
  NOTE_INLINED = 2,  // a function that is the body of a loop, with no closure
  NOTE_FUSED = 4,    // a call whose loop the call above it goes on with
};

typedef struct Compiler {
  Arena *arena;
  const Target *target;
  Node *nodes;
  uint32_t node;   // the one being compiled
  uint32_t cost;   // in steps, since the last instruction
  uint32_t holder; // the operand that is in the accumulator, or NOWHERE
  uint32_t label;  // the latest instruction that a jump leads to
  bool is_formula, may_inline, may_fuse;
  bool builds, has_fused, calls_host;
  ARRAY_OF(Instruction) code;
  ARRAY_OF(Operand) operands;
  ARRAY_OF(uint32_t) constants;
  Function function;
  ARRAY_OF(Function) outer_functions;
  ARRAY_OF(Binding) bindings;
  NameTable scope, arguments;
  Paths paths;
  Variable *variables; // of a formula
  uint32_t variable_count;
} Compiler;

// No node needs more instructions, operands or constants than this, except in a loop that calls
// `make_room` again. So nothing that adds one can fail.
#define ROOM_FOR_A_NODE 20

static ALWAYS_INLINE bool make_room(Compiler *c) {
  return ARRAY_RESERVE(c->arena, c->code, ROOM_FOR_A_NODE) &&
         ARRAY_RESERVE(c->arena, c->operands, ROOM_FOR_A_NODE) &&
         ARRAY_RESERVE(c->arena, c->constants, ROOM_FOR_A_NODE);
}

INTERNAL const uint8_t opcode_pushes[OPCODE_COUNT];

static inline void add_height(Compiler *c, int32_t pushes) {
  Function *function = &c->function;
  function->height += pushes;
  if (function->height > function->greatest_height) function->greatest_height = function->height;
}

// For an instruction that leaves nothing on the Lua stack.
static ALWAYS_INLINE Instruction *emit_plain(Compiler *c, Opcode op, int32_t a) {
  Instruction *instruction = &c->code.items[c->code.count++];
  uint32_t cost = c->cost < UINT16_MAX ? c->cost : UINT16_MAX;
  *instruction = (Instruction){.op = op, .cost = (uint16_t)cost, .node = c->node, .a = a};
  c->cost -= cost;
  return instruction;
}

INTERNAL Instruction *emit(Compiler *c, Opcode op, int32_t a, int32_t b);
// Makes the last instruction a jump that waits in the chain `*jumps`.
INTERNAL void chain_jump(Compiler *c, int32_t *jumps);
// Leads a chain of jumps to the next instruction.
INTERNAL void land_jumps(Compiler *c, int32_t jumps);

// Emits an instruction whose constant is the text of `node`, or the host function that it calls.
INTERNAL Instruction *emit_with_constant(Compiler *c, Opcode op, int32_t a, uint32_t node);

// The operand `depth` below the top one.
static inline Operand *operand_at(Compiler *c, uint32_t depth) {
  return &c->operands.items[c->operands.count - 1 - depth];
}

static inline int32_t own_slot(const Compiler *c, const Operand *operand) {
  return (int32_t)(operand - c->operands.items) - (int32_t)c->function.base;
}

static ALWAYS_INLINE Operand *push_operand(Compiler *c, Where where) {
  Operand *operand = &c->operands.items[c->operands.count++];
  operand->where = where;
  operand->is_boolean = false;
  operand->jumps = NO_JUMP;
  operand->height = c->function.height;
  return operand;
}

static inline Operand *push_slot(Compiler *c, int32_t slot) {
  Operand *operand = push_operand(c, IN_SLOT);
  operand->index = slot;
  return operand;
}

static inline void pop_operands(Compiler *c, uint32_t count) {
  c->operands.count -= count;
  if (c->holder >= c->operands.count) c->holder = NOWHERE;
}

static inline void uses_slot(Compiler *c, int32_t slot) {
  if (slot >= c->function.slots) c->function.slots = slot + 1;
}

// Moves the operand that is in the accumulator, if one is, to its own slot.
static ALWAYS_INLINE void free_accumulator(Compiler *c) {
  if (c->holder == NOWHERE) return;
  Operand *holder = &c->operands.items[c->holder];
  holder->where = IN_SLOT;
  holder->index = own_slot(c, holder);
  uses_slot(c, holder->index);
  emit_plain(c, OP_STORE, holder->index);
  c->holder = NOWHERE;
}

INTERNAL void load_operand(Compiler *c, Operand *operand);

static inline void to_accumulator(Compiler *c, Operand *operand) {
  if (operand->where != IN_ACCUMULATOR) load_operand(c, operand);
}

INTERNAL void to_own_slot(Compiler *c, Operand *operand);

// Puts `right` in the accumulator and `left` in a slot, and gives that slot.
static inline int32_t left_in_slot(Compiler *c, Operand *left, Operand *right) {
  if (left->where != IN_SLOT) to_own_slot(c, left);
  to_accumulator(c, right);
  return left->index;
}

// Replaces the top `count` operands, one at least, with the result in the accumulator.
static ALWAYS_INLINE Operand *replace_with_result(Compiler *c, uint32_t count) {
  c->operands.count -= count - 1;
  c->holder = c->operands.count - 1;
  Operand *result = operand_at(c, 0);
  result->where = IN_ACCUMULATOR;
  result->is_boolean = false;
  return result;
}

// Frees the accumulator, and pushes the operand that the next instruction will put there.
static inline Operand *push_result(Compiler *c) {
  free_accumulator(c);
  push_operand(c, IN_NOTHING);
  return replace_with_result(c, 1);
}

static inline void push_constant(Compiler *c, Value value) {
  Operand *operand = push_operand(c, IN_CONSTANT);
  operand->constant.tag = value.tag;
  operand->constant.integer = value.integer;
}

// For a number or a string.
static inline void push_literal(Compiler *c, uint32_t node) {
  if (c->nodes[node].kind == NODE_NUMBER) {
    push_constant(c, number_of_node(&c->nodes[node]));
  } else {
    push_operand(c, IN_TEXT)->index = (int32_t)node;
  }
}

// The files of the compiler. A `compile_` function is called for a node once its children are
// compiled, and a `between_` function for a parent after the child at `position`, if more follow.

// operators.c
INTERNAL void compile_arithmetic(Compiler *c, TokenKind op);
INTERNAL void compile_negation(Compiler *c);
INTERNAL void compile_comparison(Compiler *c, TokenKind op);
INTERNAL void compile_link(Compiler *c);
INTERNAL void compile_membership(Compiler *c);
INTERNAL void compile_concat(Compiler *c);
// Takes a list of constants after `in` as a set, if it is one. Its first item is the current node.
INTERNAL bool compile_as_set(Compiler *c, uint32_t list);

// branches.c
INTERNAL void between_logic(Compiler *c, TokenKind op);
INTERNAL void compile_logic(Compiler *c, TokenKind op);
INTERNAL void between_if(Compiler *c, uint32_t position);
INTERNAL void compile_if(Compiler *c);

// paths.c
INTERNAL void note_optional_paths(Tree *tree, bool all_are_optional);
INTERNAL void between_path(Compiler *c);
INTERNAL void compile_index(Compiler *c);
// Has the machine remember the path up to the last instruction, a VARIABLE or a FIELD, if it
// recurs.
INTERNAL void note_path(Compiler *c, uint32_t key);
// Makes the last instruction give null and skip the rest of its path, if the node is optional.
INTERNAL void allow_missing(Compiler *c);
// Lands those skips, where the current node ends a path.
INTERNAL void finish_path(Compiler *c);

// scope.c
INTERNAL bool bind_name(Compiler *c, Text name, int32_t slot);
INTERNAL void unbind_names(Compiler *c, uint32_t count);
INTERNAL bool push_binding(Compiler *c, uint32_t binding);
INTERNAL bool compile_name(Compiler *c);
INTERNAL bool compile_let(Compiler *c);
INTERNAL void compile_block(Compiler *c);

static inline uint32_t find_binding(const Compiler *c, Text name) {
  return c->bindings.count ? name_table_get(&c->scope, name) : NOWHERE;
}

// functions.c
INTERNAL bool begin_function(Compiler *c);
INTERNAL bool compile_function(Compiler *c);
INTERNAL void compile_return(Compiler *c);

// calls.c
INTERNAL bool compile_call(Compiler *c);
// Calls the top operand with the `count` operands below it, which are in their slots.
INTERNAL void emit_call(Compiler *c, uint32_t count);
// Pushes the host's function of that name, or returns false.
INTERNAL bool push_host_function(const Target *target, Text name);

// loops.c
// Begins the loop whose body the function at `index` is, if it can be one.
INTERNAL bool begin_inlined_loop(Compiler *c, uint32_t index);
// Makes the parameters, which are the current node, stand for the slots of that loop.
INTERNAL bool bind_inlined_parameters(Compiler *c);
INTERNAL void compile_loop(Compiler *c, const Builtin *builtin, uint32_t count);

#endif
