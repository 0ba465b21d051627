// Tokens, and the table of operators. An operator is known everywhere by its token's kind.
#ifndef EXPR_TOKEN_H
#define EXPR_TOKEN_H

#include "fault.h"

// A higher precedence binds more tightly.
typedef enum Precedence {
  PRECEDENCE_NONE, // of a token that is no operator
  PRECEDENCE_ANY,  // where a whole expression may stand
  PRECEDENCE_OR,
  PRECEDENCE_AND,
  PRECEDENCE_NOT,
  PRECEDENCE_COMPARISON,
  PRECEDENCE_JOINED,
  PRECEDENCE_SUM,
  PRECEDENCE_PRODUCT,
  PRECEDENCE_UNARY,
  PRECEDENCE_POWER,
} Precedence;

typedef enum Grouping { GROUPING_LEFT, GROUPING_RIGHT, GROUPING_NONE, GROUPING_CHAIN } Grouping;

// X(name in C, name for the host, spelling, precedence, grouping, cost in steps)
// Arithmetic comes first and comparisons next, as `is_arithmetic` and `is_comparison` assume.
#define BINARY_OPERATORS(X)                                     \
  X(PLUS, "plus", "+", SUM, LEFT, 1)                            \
  X(MINUS, "minus", "-", SUM, LEFT, 1)                          \
  X(MULTIPLY, "multiply", "*", PRODUCT, LEFT, 1)                \
  X(DIVIDE, "divide", "/", PRODUCT, LEFT, 1)                    \
  X(FLOOR_DIVIDE, "floor_divide", "//", PRODUCT, LEFT, 1)       \
  X(MODULO, "modulo", "%", PRODUCT, LEFT, 2)                    \
  X(POWER, "power", "^", POWER, RIGHT, 2)                       \
  X(EQUAL, "equal", "==", COMPARISON, NONE, 1)                  \
  X(NOT_EQUAL, "not_equal", "!=", COMPARISON, NONE, 1)          \
  X(LESS, "less", "<", COMPARISON, CHAIN, 1)                    \
  X(LESS_EQUAL, "less_equal", "<=", COMPARISON, CHAIN, 1)       \
  X(GREATER, "greater", ">", COMPARISON, CHAIN, 1)              \
  X(GREATER_EQUAL, "greater_equal", ">=", COMPARISON, CHAIN, 1) \
  X(IN, "in", "in", COMPARISON, NONE, 2)                        \
  X(CONCAT, "concat", "..", JOINED, LEFT, 2)                    \
  X(COALESCE, "coalesce", "??", JOINED, LEFT, 1)                \
  X(AND, "and", "and", AND, LEFT, 1)                            \
  X(OR, "or", "or", OR, LEFT, 1)

// X(name in C, name for the host, spelling)
#define OTHER_TOKENS(X)                 \
  X(NUMBER, "number", "a number")       \
  X(STRING, "string", "a string")       \
  X(BOOLEAN, "boolean", "a boolean")    \
  X(NULL, "null", "null")               \
  X(NAME, "name", "a name")             \
  X(COMMENT, "comment", "a comment")    \
  X(NOT, "not", "not")                  \
  X(LPAREN, "lparen", "(")              \
  X(RPAREN, "rparen", ")")              \
  X(LBRACKET, "lbracket", "[")          \
  X(RBRACKET, "rbracket", "]")          \
  X(LBRACE, "lbrace", "{")              \
  X(RBRACE, "rbrace", "}")              \
  X(COMMA, "comma", ",")                \
  X(COLON, "colon", ":")                \
  X(SEMICOLON, "semicolon", ";")        \
  X(DOT, "dot", ".")                    \
  X(OPTIONAL_DOT, "optional_dot", "?.") \
  X(QUESTION, "question", "?")          \
  X(ARROW, "arrow", "=>")               \
  X(ASSIGN, "assign", "=")              \
  X(LET, "let", "let")                  \
  X(FN, "fn", "fn")                     \
  X(IF, "if", "if")                     \
  X(ELSE, "else", "else")               \
  X(RETURN, "return", "return")

typedef enum TokenKind {
  TOKEN_INVALID, // the reader has set the fault, which counts only if the parser needs this token
#define X(id, ...) TOKEN_##id,
  BINARY_OPERATORS(X) OTHER_TOKENS(X)
#undef X
      TOKEN_END,
  TOKEN_KIND_COUNT
} TokenKind;

typedef struct TokenInfo {
  const char *name, *spelling;
  uint8_t precedence, grouping, cost; // of a binary operator
  uint8_t operand_precedence;         // the weakest that its right operand may hold
} TokenInfo;

INTERNAL const TokenInfo token_info[TOKEN_KIND_COUNT];

static inline bool is_binary_operator(TokenKind kind) {
  return kind >= TOKEN_PLUS && kind <= TOKEN_OR;
}
static inline bool is_arithmetic(TokenKind kind) {
  return kind >= TOKEN_PLUS && kind <= TOKEN_POWER;
}
static inline bool is_comparison(TokenKind kind) {
  return kind >= TOKEN_EQUAL && kind <= TOKEN_GREATER_EQUAL;
}
// Whether two operators may stand in one chain: both are `<` or `<=`, or both `>` or `>=`.
static inline bool may_chain(TokenKind a, TokenKind b) {
  return token_info[a].grouping == GROUPING_CHAIN && token_info[b].grouping == GROUPING_CHAIN &&
         (a >= TOKEN_GREATER) == (b >= TOKEN_GREATER);
}

static inline bool token_has_value(TokenKind kind) {
  return kind >= TOKEN_NUMBER && kind <= TOKEN_NAME && kind != TOKEN_NULL;
}

// What a literal or a name holds. A boolean is the integer 0 or 1.
typedef union Payload {
  int64_t integer;
  double real;
  Text text;
} Payload;

typedef struct Token {
  TokenKind kind;
  bool is_float;    // for a number
  bool starts_line; // a line ended since the previous token
  Span span;
  Payload as;
} Token;

// The kind of the keyword that `word` spells in any letter case, or TOKEN_NAME.
INTERNAL TokenKind token_keyword(Text word);

#endif
