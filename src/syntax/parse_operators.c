// Expressions and their operators: one loop, steered by the precedences in token.h.
#include "parser.h"

static bool parse_operation(Parser *parser, Precedence weakest);

// An operand of an operator: all that binds at least as tightly as `weakest`.
static ALWAYS_INLINE bool parse_operand(Parser *parser, Precedence weakest) {
  if (UNLIKELY(--parser->levels_left < 0)) return too_deep(parser);
  bool parsed = parse_operation(parser, weakest);
  parser->levels_left++;
  return parsed;
}

// not   := "not" not | comparison
// unary := ("-" | "+") unary | postfix ("^" unary)?
static NOINLINE bool parse_prefixed(Parser *parser) {
  uint32_t start = parser->token.span.start;
  if (accept_token(parser, TOKEN_NOT)) {
    return parse_operand(parser, PRECEDENCE_NOT) && add_node(parser, NODE_NOT, 1, start, start);
  }
  advance(parser);
  return parse_operand(parser, PRECEDENCE_UNARY) && add_node(parser, NODE_NEG, 1, start, start);
}

// "(" expression ")", or the parameters of a lambda, which look the same until a comma or "=>".
// Gives the count of parameters read, or NOWHERE for an expression.
static NOINLINE bool parse_bracketed(Parser *parser, bool may_be_lambda, uint32_t *parameters) {
  Span opener = parser->token.span;
  if (!open_bracket(parser)) return false;
  if (may_be_lambda && parser->token.kind == TOKEN_RPAREN && peek(parser).kind == TOKEN_ARROW) {
    *parameters = 0;
    return close_bracket(parser, TOKEN_RPAREN, opener);
  }
  Span first = parser->token.span;
  if (!parse_expression(parser)) return false;
  bool lone_name = may_be_lambda && parser->previous.start == first.start &&
                   last_node(parser)->kind == NODE_NAME;
  if (lone_name && parser->token.kind == TOKEN_COMMA) {
    *parameters = 1;
    return parse_more_parameters(parser, opener, parameters);
  }
  if (!close_bracket(parser, TOKEN_RPAREN, opener)) return false;
  if (lone_name && parser->token.kind == TOKEN_ARROW) *parameters = 1;
  return true;
}

static bool continues_operand(TokenKind kind) {
  return (1ULL << TOKEN_LPAREN | 1ULL << TOKEN_LBRACKET | 1ULL << TOKEN_DOT |
          1ULL << TOKEN_OPTIONAL_DOT) >>
             kind &
         1;
}

// What stands before the first binary operator. A lambda may stand only where a whole expression
// does, which is where `weakest` is PRECEDENCE_NONE.
static ALWAYS_INLINE bool parse_first_operand(Parser *parser, Precedence weakest) {
  uint32_t start = parser->token.span.start, parameters = NOWHERE;
  if (UNLIKELY(parser->token.kind == TOKEN_PLUS)) {
    while (parser->token.kind == TOKEN_PLUS) advance(parser);
    weakest = PRECEDENCE_UNARY;
    start = parser->token.span.start;
  }
  bool parsed;
  if (parser->token.kind == TOKEN_NAME) {
    parsed = take_leaf(parser, NODE_NAME);
    if (UNLIKELY(parser->token.kind == TOKEN_ARROW) && weakest == PRECEDENCE_NONE) parameters = 1;
  } else if (parser->token.kind == TOKEN_NUMBER) {
    parsed = take_leaf(parser, NODE_NUMBER);
  } else if (parser->token.kind == TOKEN_LPAREN) {
    parsed = parse_bracketed(parser, weakest == PRECEDENCE_NONE, &parameters);
  } else {
    switch (parser->token.kind) {
    case TOKEN_NOT: return weakest <= PRECEDENCE_NOT ? parse_prefixed(parser) : parse_atom(parser);
    case TOKEN_MINUS: return parse_prefixed(parser);
    case TOKEN_LBRACKET: parsed = parse_list(parser); break;
    case TOKEN_LBRACE: parsed = parse_record(parser); break;
    case TOKEN_FN: parsed = parse_function(parser); break;
    case TOKEN_IF: parsed = parse_if(parser); break;
    default: parsed = parse_atom(parser);
    }
  }
  if (UNLIKELY(!parsed)) return false;
  if (UNLIKELY(parameters != NOWHERE)) return parse_lambda(parser, start, parameters);
  return !continues_operand(parser->token.kind) || parse_postfix(parser, start);
}

static NOINLINE bool at_not_in(Parser *parser) {
  return parser->token.kind == TOKEN_NOT && peek(parser).kind == TOKEN_IN;
}

// Wraps the last subtree as the operand of one link of a chain.
static bool add_link(Parser *parser, TokenKind op, uint32_t at) {
  Node *link = add_node(parser, NODE_LINK, 1, at, at);
  if (link) link->op = (uint8_t)op;
  return link;
}

// comparison := joined (("==" | "!=") (joined | "not" not) | "not"? "in" joined
//                       | (("<" | "<=") joined)+ | ((">" | ">=") joined)+)?
static NOINLINE bool parse_comparison(Parser *parser, uint32_t start) {
  uint32_t first_at = parser->token.span.start, at = first_at, operands = 2;
  bool negated = accept_token(parser, TOKEN_NOT);
  TokenKind op = parser->token.kind;
  advance(parser);
  bool takes_not = (op == TOKEN_EQUAL || op == TOKEN_NOT_EQUAL) && parser->token.kind == TOKEN_NOT;
  if (!parse_operand(parser, takes_not ? PRECEDENCE_NOT : PRECEDENCE_JOINED)) return false;
  for (; may_chain(op, parser->token.kind); operands++) {
    if (!add_link(parser, op, at)) return false;
    op = parser->token.kind;
    at = parser->token.span.start;
    advance(parser);
    if (!parse_operand(parser, PRECEDENCE_JOINED)) return false;
  }
  bool added = operands == 2 ? add_binary(parser, op, start, at)
                             : add_link(parser, op, at) &&
                                   add_node(parser, NODE_CHAIN, operands, start, first_at);
  if (!added) return false;
  if (token_info[parser->token.kind].precedence == PRECEDENCE_COMPARISON || at_not_in(parser)) {
    return refuse_second_comparison(parser, start);
  }
  return !negated || add_node(parser, NODE_NOT, 1, start, at);
}

// Readers disagree about `a ?? b + c`, so ?? needs brackets beside arithmetic and `..`.
static bool needs_brackets(TokenKind previous, TokenKind next) {
  return (previous == TOKEN_COALESCE) != (next == TOKEN_COALESCE) && previous != TOKEN_POWER &&
         token_info[previous].precedence >= PRECEDENCE_JOINED &&
         token_info[next].precedence >= PRECEDENCE_JOINED;
}

// or      := and ("or" and)*
// and     := not ("and" not)*
// joined  := unary ("??" unary)+ | sum (".." sum)*
// sum     := product (("+" | "-") product)*
// product := unary (("*" | "/" | "//" | "%") unary)*
static bool parse_operation(Parser *parser, Precedence weakest) {
  uint32_t start = parser->token.span.start;
  if (!parse_first_operand(parser, weakest)) return false;
  for (TokenKind previous = TOKEN_END;;) {
    TokenKind op = parser->token.kind;
    Precedence precedence = token_info[op].precedence;
    if (UNLIKELY(op == TOKEN_NOT) && at_not_in(parser)) precedence = PRECEDENCE_COMPARISON;
    if (precedence < weakest || precedence == PRECEDENCE_NONE) return true;
    if (precedence == PRECEDENCE_COMPARISON) {
      if (!parse_comparison(parser, start)) return false;
      continue;
    }
    Span at = parser->token.span;
    advance(parser);
    bool takes_unary = op == TOKEN_POWER || op == TOKEN_COALESCE;
    if (!parse_operand(parser, takes_unary ? PRECEDENCE_UNARY : precedence + 1)) return false;
    if (UNLIKELY(op == TOKEN_COALESCE || previous == TOKEN_COALESCE) &&
        needs_brackets(previous, op)) {
      return refuse_mixed_coalesce(parser, op, at);
    }
    if (UNLIKELY(!add_binary(parser, op, start, at.start))) return false;
    previous = op;
  }
}

// The rest of `condition ? expression : expression`, and of any that follow its colon.
static NOINLINE bool parse_conditionals(Parser *parser, uint32_t start) {
  uint32_t outer = parser->conditionals.count;
  while (parser->token.kind == TOKEN_QUESTION) {
    if (!open_conditional(parser, start, parser->token.span.start)) return false;
    advance(parser);
    if (!parse_child(parser)) return false;
    if (!accept_token(parser, TOKEN_COLON)) {
      return refuse_token(parser, "':' and the value for when the condition is false");
    }
    start = parser->token.span.start;
    if (!parse_operation(parser, PRECEDENCE_NONE)) return false;
  }
  return close_conditionals(parser, outer);
}

// expression := lambda | or ("?" expression ":" expression)?
bool parse_expression(Parser *parser) {
  uint32_t start = parser->token.span.start;
  return parse_operation(parser, PRECEDENCE_NONE) &&
         (parser->token.kind != TOKEN_QUESTION || parse_conditionals(parser, start));
}

bool parse_child(Parser *parser) {
  if (--parser->levels_left < 0) return too_deep(parser);
  bool parsed = parse_expression(parser);
  parser->levels_left++;
  return parsed;
}
