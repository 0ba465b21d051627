// The parser turns tokens into a tree. It is the only code that recurses in C, and the depth
// limit bounds that. Each parsing function leaves one more subtree at the end of the tree.
#ifndef EXPR_PARSER_H
#define EXPR_PARSER_H

#include "lexer.h"
#include "place.h"
#include "tree.h"

// Tokens that the host supplies in place of text. Spans then count tokens.
typedef struct TokenList TokenList;
struct TokenList {
  // Reads the first token from `index` on that is no comment, as `lexer_next` would.
  void (*read)(TokenList *list, uint32_t index, Token *token);
  Place (*place)(TokenList *list, uint32_t index);
  Excerpt (*text)(TokenList *list, Span span); // empty where a token has none
};

typedef enum Syntax { SYNTAX_INFIX, SYNTAX_PREFIX } Syntax;

// A conditional whose `else` part is being read.
typedef struct OpenConditional {
  uint32_t start, at;
} OpenConditional;

typedef struct Parser {
  Token token; // the next one, not yet taken
  TokenKind previous_kind;
  Span previous; // of the token last taken
  Lexer lexer;
  TokenList *list; // NULL for text
  Tree *tree;
  Fault *fault;
  int32_t brackets_left, levels_left; // of the depth limit
  uint32_t block_end;                 // where the last block's } ended
  ARRAY_OF(OpenConditional) conditionals;
} Parser;

// Starts at the byte or token `start`. `source` is ignored where there is a `list`.
INTERNAL void parser_open(Parser *parser, Text source, TokenList *list, uint32_t start, Tree *tree);
// Reads the one expression at the front, and leaves `parser->token` at the first token after it.
INTERNAL bool parse_front(Parser *parser, Syntax syntax);
// Reads a program that takes up all of the input.
INTERNAL bool parse_whole(Parser *parser, Syntax syntax);

// After a failure, reports any later text that does not lex instead, as a call of `lex` would.
COLD INTERNAL void parser_prefer_invalid_token(Parser *parser);

// What follows is shared by the parser's own files.

INTERNAL bool parse_expression(Parser *parser);
// An expression that is one level further down the tree, and not in brackets of its own.
INTERNAL bool parse_child(Parser *parser);
// The statements up to the first token that continues none. There must be one at least.
INTERNAL bool parse_statements(Parser *parser, uint32_t *count);
// Makes a block of the last `count` subtrees, unless they are one expression.
INTERNAL bool finish_block(Parser *parser, uint32_t start, uint32_t count);
INTERNAL bool parse_if(Parser *parser);
INTERNAL bool parse_function(Parser *parser);
// The rest of a lambda: after all its `count` parameters, or after the first of several.
INTERNAL bool parse_lambda(Parser *parser, uint32_t start, uint32_t count);
INTERNAL bool parse_more_parameters(Parser *parser, Span opener);
INTERNAL bool parse_list(Parser *parser);
INTERNAL bool parse_record(Parser *parser);
// The calls, fields and positions that follow the operand which began at `start`.
INTERNAL bool parse_postfix(Parser *parser, uint32_t start);
INTERNAL bool parse_prefix_form(Parser *parser);

static inline void advance(Parser *parser) {
  parser->previous_kind = parser->token.kind;
  parser->previous = parser->token.span;
  if (LIKELY(!parser->list)) {
    lexer_next(&parser->lexer, &parser->token);
  } else {
    parser->list->read(parser->list, parser->token.span.end, &parser->token);
  }
}

// The same, quicker where a symbol is likely, as after an operand. A list of tokens has no symbols.
static ALWAYS_INLINE void advance_to_symbol(Parser *parser) {
  TokenKind kind = parser->token.kind;
  Span span = parser->token.span;
  if (UNLIKELY(!lexer_take_symbol(&parser->lexer, &parser->token))) {
    advance(parser);
    return;
  }
  parser->previous_kind = kind;
  parser->previous = span;
}

static inline bool accept_token(Parser *parser, TokenKind kind) {
  if (parser->token.kind != kind) return false;
  advance(parser);
  return true;
}

// The token after `parser->token`, and whether it is of that kind.
INTERNAL Token peek(Parser *parser);
INTERNAL bool next_is(Parser *parser, TokenKind kind);

// The span from `start` to the end of the token last taken.
static inline Span span_from(const Parser *parser, uint32_t start) {
  return (Span){start, parser->previous.end};
}

static inline Node *last_node(const Parser *parser) {
  return &parser->tree->nodes.items[tree_root(parser->tree)];
}

// Adds a node that began at `start`, ends at the token last taken, and has `count` children.
INTERNAL Node *add_node(Parser *parser, NodeKind kind, uint32_t count, uint32_t start, uint32_t at);

static ALWAYS_INLINE bool add_binary(Parser *parser, TokenKind op, uint32_t start, uint32_t at) {
  return tree_add(parser->tree, NODE_BINARY, op, 0, 2, span_from(parser, start), at);
}

// Checks the last node, a record or a list of parameters.
INTERNAL bool refuse_repeats(Parser *parser, const char *what);

// Takes the next token as a node of `kind`: a literal, a name or a parameter.
static ALWAYS_INLINE bool take_leaf(Parser *parser, NodeKind kind) {
  const Token *token = &parser->token;
  unsigned flags = kind == NODE_NUMBER ? token->is_float * NODE_FLOAT : 0;
  Node *node = tree_add(parser->tree, kind, 0, flags, 0, token->span, token->span.start);
  if (UNLIKELY(!node)) return false;
  if (kind == NODE_NUMBER || kind == NODE_BOOLEAN) {
    node->as.integer = token->as.integer; // the bits of a float too
  } else if (kind != NODE_NULL) {
    node->as.text.bytes = token->as.text.bytes;
    node->as.text.length = token->as.text.length;
  }
  advance_to_symbol(parser);
  return true;
}

// Takes a literal or a name, or says that a value was expected.
INTERNAL bool parse_atom(Parser *parser);

static inline bool too_deep(Parser *parser) {
  tree_exceeds(parser->tree, LIMIT_DEPTH, parser->token.span.start);
  return false;
}

// Refusals, in refusals.c. Each sets the fault and returns false.

// The next token is not the `wanted` one.
COLD INTERNAL bool refuse_token(Parser *parser, const char *wanted);
// The same, for the key of a record or its colon.
COLD INTERNAL bool refuse_key(Parser *parser, const char *wanted);
// The next token is not the `closer` of the bracket at `opener`.
COLD INTERNAL bool refuse_unclosed(Parser *parser, TokenKind closer, Span opener);
// The next token follows a whole program.
COLD INTERNAL bool refuse_leftovers(Parser *parser);
// The next token is a comparison, and so is the last node, which began at `start`.
COLD INTERNAL bool refuse_second_comparison(Parser *parser, uint32_t start);
// The last two subtrees are `a OP b` and `c`, joined by `second` at `at`. One operator is ??.
COLD INTERNAL bool refuse_mixed_coalesce(Parser *parser, TokenKind second, uint32_t at);
// The next token is a ( that follows a number, which began at `start`.
COLD INTERNAL bool refuse_implied_product(Parser *parser, uint32_t start);

static inline bool open_bracket(Parser *parser) {
  if (UNLIKELY(--parser->brackets_left < 0)) return too_deep(parser);
  advance(parser);
  return true;
}

static ALWAYS_INLINE bool close_bracket(Parser *parser, TokenKind closer, Span opener) {
  parser->brackets_left++;
  if (UNLIKELY(parser->token.kind != closer)) return refuse_unclosed(parser, closer, opener);
  advance_to_symbol(parser);
  return true;
}

static inline bool starts_expression(TokenKind kind) {
  const uint64_t starters = 1ULL << TOKEN_NUMBER | 1ULL << TOKEN_STRING | 1ULL << TOKEN_BOOLEAN |
                            1ULL << TOKEN_NULL | 1ULL << TOKEN_NAME | 1ULL << TOKEN_NOT |
                            1ULL << TOKEN_MINUS | 1ULL << TOKEN_PLUS | 1ULL << TOKEN_LPAREN |
                            1ULL << TOKEN_LBRACKET | 1ULL << TOKEN_LBRACE | 1ULL << TOKEN_FN |
                            1ULL << TOKEN_IF;
  return starters >> kind & 1;
}

// Conditionals nest to the right without recursion: each waits here for its last part.
INTERNAL bool open_conditional(Parser *parser, uint32_t start, uint32_t at);
INTERNAL bool close_conditionals(Parser *parser, uint32_t keep);

#endif
