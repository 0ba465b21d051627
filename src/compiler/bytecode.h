// The instructions of the machine. It keeps the running value in the accumulator, and any other
// that it needs in a numbered slot of the frame:
//
//   (a + 1) * (b - 2)     VARIABLE a   PLUS_CONSTANT 1    STORE 0
//                         VARIABLE b   MINUS_CONSTANT 2   SLOT_MULTIPLY 0
#ifndef EXPR_BYTECODE_H
#define EXPR_BYTECODE_H

#include "../builtins/builtin.h"
#include "../syntax/tree.h"

#define ARITHMETIC_OPERATORS(X, Y) \
  X(Y, PLUS) X(Y, MINUS) X(Y, MULTIPLY) X(Y, DIVIDE) X(Y, FLOOR_DIVIDE) X(Y, MODULO) X(Y, POWER)

// Where the left and the right operand are. The accumulator holds the one that is not named.
typedef enum Form {
  FORM_RIGHT_SLOT,
  FORM_RIGHT_CONSTANT,
  FORM_LEFT_SLOT,
  FORM_LEFT_CONSTANT,
  FORM_COUNT
} Form;

#define ARITHMETIC_FORMS(X, op) \
  X(op##_SLOT, 0, "a") X(op##_CONSTANT, 0, "k") X(SLOT_##op, 0, "a") X(CONSTANT_##op, 0, "k")

// How many slots of the Lua stack a loop leaves in use before it drops them all at once.
#define LOOP_LITTER 32
#define LOOP_PUSHES (5 + LOOP_LITTER) // with its own slots, and the element

// X(name, the most that it leaves on the Lua stack, what its listing shows)
// In a listing: a and b are those fields, > is `b` as a jump, k the constant, o the node's
// operator, t its text, s the text of node `a`, and f the built-in.
// clang-format off
#define OPCODES(X)                                                                              \
  ARITHMETIC_OPERATORS(ARITHMETIC_FORMS, X)                                                     \
  X(SQUARE, 0, "")                                                                              \
  X(NEGATE, 0, "")                                                                              \
  X(CONSTANT, 0, "k")               /* a number, a boolean or null: `mode` is its tag */        \
  X(STRING, 1, "t")                 /* the `constant` */                                        \
  X(LOAD, 0, "a")                   /* slot `a` */                                              \
  X(STORE, 0, "a")                  /* to slot `a` */                                           \
  X(STORE_LOAD, 0, "ab")            /* to slot `a`, from slot `b` */                            \
  X(VARIABLE, 1, "t>")              /* named by the `constant` */                               \
  X(ARGUMENT, 0, "t>")              /* number `a` of a function compiled with `params` */       \
  X(FIELD, 1, "t>")                 /* of the accumulator, named by the `constant` */           \
  X(INDEX, 1, "a>")                 /* of slot `a`, by the accumulator */                       \
  X(CAPTURED, 2, "at")              /* value `a` of the closure in slot `b` */                  \
  X(COMPARE_SLOT, 0, "oa")          /* in these five, `mode` has the orders that give true */   \
  X(COMPARE_CONSTANT, 0, "ok")                                                                  \
  X(SLOT_COMPARE, 0, "oa")                                                                      \
  X(LINK, 0, "oa>")                 /* jumps with false, or keeps its operand in slot `a` */    \
  X(EQUAL_TEXT, 0, "os")            /* to the string of node `a` */                             \
  X(IN_SET, 0, "")                  /* among the `b` constants from node `a` on */              \
  X(SLOT_IN, 0, "a")                                                                            \
  X(NOT, 0, "")                                                                                 \
  X(TO_BOOLEAN, 0, "")                                                                          \
  X(JUMP, 0, ">")                                                                               \
  X(JUMP_UNLESS, 0, ">")                                                                        \
  X(AND, 0, ">")                    /* these four jump where the accumulator is the result */   \
  X(OR, 0, ">")                                                                                 \
  X(COALESCE, 0, ">")                                                                           \
  X(SKIP_IF_NULL, 0, ">")                                                                       \
  X(CHECK_CONCAT, 0, "a")           /* of slot `a` with the accumulator */                      \
  X(CONCAT, 1, "ab")                /* the `b` slots from `a` */                                \
  X(NEW_LIST, 1, "ab")              /* in slot `a`, with room for `b` */                        \
  X(NEW_RECORD, 1, "ab")                                                                        \
  X(SET_ITEM, 0, "ab")              /* position `b` of slot `a` */                              \
  X(SET_FIELD, 0, "at")             /* of slot `a`, named by the `constant` */                  \
  X(CALL_FLOAT, 0, "f")             /* with the accumulator; slot `a` is spare */               \
  X(CALL_TEXTS, 0, "fbs")           /* with slot `b` and the string of node `a` */              \
  X(CALL_BUILTIN, 1, "fab")         /* with `b` slots from `a`; the accumulator is the last */  \
  X(CALL_HOST, 1, "tab")            /* the `constant`, with the `b` slots from `a` */           \
  X(CALL, 1, "ab")                  /* the accumulator, with the `b` slots from `a` */          \
  X(CLOSURE, 1, "ab")               /* of the function at `integer`, over `b` slots from `a` */ \
  X(FUNCTION, 0, "ab")              /* a head: `integer` parameters, `a` slots, `b` of Lua's */ \
  X(RETURN, 0, "")                  /* from a function with `a` parameters */                   \
  X(LOOP_BEGIN, LOOP_PUSHES, "fa>") /* the Loop at slot `a`; `mode` is a Callback */            \
  X(LOOP_KEEP, 0, ">")              /* unless the accumulator holds, skips to the step */       \
  X(LOOP_STEP, 1, "fa>")                                                                        \
  X(SETTLE, 0, "a")                 /* cuts the frame's Lua stack to `a` and the accumulator */ \
  X(TRACE, 0, "")                                                                               \
  X(NOTHING, 0, "")                 /* carries a cost that no other has room for */             \
  X(END, 0, "")
// clang-format on

typedef enum Opcode {
#define X(name, pushes, listing) OP_##name,
  OPCODES(X)
#undef X
      OPCODE_COUNT
} Opcode;

static inline Opcode arithmetic_opcode(TokenKind op, Form form) {
  return OP_PLUS_SLOT + (op - TOKEN_PLUS) * FORM_COUNT + form;
}

enum {
  MODE_OPTIONAL = 1,   // a lookup that finds nothing gives null, and jumps
  MODE_JOINED = 1,     // the left side of a CHECK_CONCAT is an earlier `..`, and so is text
  MODE_GIVES_NULL = 1, // a TRACE of a `let`
};

// What gives a loop its answer for each element. From CALLBACK_INLINED on, that is its own body.
typedef enum Callback {
  CALLBACK_NONE,
  CALLBACK_CLOSURE,
  CALLBACK_INLINED,
  CALLBACK_FUSED
} Callback;

// Where a string, a name or a host function of the program is: at a Lua index, or where `position`
// is not 0, in the table at that index.
typedef struct ConstantPlace {
  int32_t index, position;
} ConstantPlace;

// In `user.age > 17 and user.age < 65 and user.verified`, the machine reads `user` and `user.age`
// once each. It remembers a path that recurs, under a number from 1, until the host's code runs or
// the Lua stack is cut.
#define MAX_REMEMBERED 31

typedef struct Memo {
  uint8_t keeps; // the number under which to remember what this VARIABLE or FIELD reads, or 0
  // Of a VARIABLE: the longest path from it that may be remembered, and that path's count of
  // fields.
  uint8_t recalls, skips;
} Memo;

typedef struct Instruction {
  uint8_t op, mode;
  uint16_t cost; // in steps, of the nodes that it stands for, so folding changes no total
  uint32_t node; // where its faults point
  union {
    int32_t a;
    Memo memo;
  };
  int32_t b; // a jump is counted from this instruction
  union {
    double real;
    int64_t integer;
    const Builtin *builtin;
    ConstantPlace constant;
  };
} Instruction;

static inline Value number_of_node(const Node *node) {
  return (Value){.tag = TAG_INTEGER - (node->flags & NODE_FLOAT), .integer = node->as.integer};
}

// The operand of a CONSTANT instruction.
static inline Value whole_constant(const Instruction *instruction) {
  return (Value){.tag = instruction->mode, .integer = instruction->integer};
}

// The number that an operator's instruction holds. An integer is in `a`, and as a float in `real`.
static ALWAYS_INLINE Register small_constant(const Instruction *instruction) {
  return (Register){(Tag)instruction->b, instruction->real, instruction->a};
}

// A function's frame is its arguments, then these, then its temporary values.
enum { FRAME_CLOSURE, FRAME_CALLER, FRAME_HEAD_SLOTS };

// A *formula* is a program of numbers and booleans alone. If every variable is one too, and read
// without a metamethod, nothing can tell when or how often it is read. So a formula has a second,
// quicker compilation, which finds its variables already in the slots below its frame.
#define MAX_FORMULA_VARIABLES 16
#define MAX_FORMULA_SLOTS 28

typedef struct Variable {
  uint32_t node;     // that names it
  uint32_t argument; // its place in `params`, or NOWHERE
} Variable;

typedef struct Program {
  const Instruction *code;
  const Node *nodes;
  const Variable *variables; // of a formula; variable k is in slot -1 - k
  // While the compiler's arena lasts, the node of each: its text, or the host function it calls.
  const uint32_t *constants;
  uint32_t code_count, variable_count, constant_count;
  // Where the code starts again without fused loops, or 0 if it has none. In one loop, the stages
  // of items.filter(f).map(g).sum() run in another order. Only an error or the host's code could
  // show that, so at either the machine starts again from here.
  uint32_t unfused;
  int32_t slots, stack_slots; // that its outermost frame needs
  uint8_t remembered;         // how many paths
  bool builds;                // whether it can make a table or a closure, or cuts the Lua stack
} Program;

#endif
