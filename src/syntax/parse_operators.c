// Expressions and their operators: one loop, steered by the precedences in token.h.
#include "parser.h"

// An operand one level down the tree: all that binds at least as tightly as `weakest`.
static bool parse_operand(Parser *parser, Precedence weakest);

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

static inline bool continues_operand(TokenKind kind) {
  return (1ULL << TOKEN_LPAREN | 1ULL << TOKEN_LBRACKET | 1ULL << TOKEN_DOT |
          1ULL << TOKEN_OPTIONAL_DOT | 1ULL << TOKEN_ARROW) >>
             kind &
         1;
}

// What follows a name, or a name in brackets, which only now may turn out to be a parameter.
// A lambda may stand only where a whole expression does.
static NOINLINE bool continue_name(Parser *parser, uint32_t start, Precedence weakest) {
  if (parser->token.kind == TOKEN_ARROW && weakest == PRECEDENCE_ANY)
    return parse_lambda(parser, start, 1);
  return parse_postfix(parser, start);
}

// "(" expression ")", or the parameters of a lambda, which look the same until a comma or "=>".
static NOINLINE bool parse_bracketed(Parser *parser, Precedence weakest) {
  Span opener = parser->token.span;
  if (!open_bracket(parser)) return false;
  if (UNLIKELY(parser->token.kind == TOKEN_RPAREN) && weakest == PRECEDENCE_ANY &&
      next_is(parser, TOKEN_ARROW)) {
    return close_bracket(parser, TOKEN_RPAREN, opener) && parse_lambda(parser, opener.start, 0);
  }
  uint32_t first = parser->token.span.start;
  if (!parse_expression(parser)) return false;
  bool is_name = UNLIKELY(parser->previous.start == first) && last_node(parser)->kind == NODE_NAME;
  if (is_name && weakest == PRECEDENCE_ANY && parser->token.kind == TOKEN_COMMA) {
    return parse_more_parameters(parser, opener);
  }
  if (!close_bracket(parser, TOKEN_RPAREN, opener)) return false;
  return !continues_operand(parser->token.kind) ||
         continue_name(parser, opener.start, is_name ? weakest : PRECEDENCE_UNARY);
}

// The operands that `parse_first_operand` does not know at a glance.
static NOINLINE bool parse_other_operand(Parser *parser, Precedence weakest) {
  // A prefix + leaves no node. What follows it is a `unary`.
  for (; parser->token.kind == TOKEN_PLUS; advance(parser)) weakest = PRECEDENCE_UNARY;
  uint32_t start = parser->token.span.start;
  bool parsed;
  switch (parser->token.kind) {
  case TOKEN_NOT: return weakest <= PRECEDENCE_NOT ? parse_prefixed(parser) : parse_atom(parser);
  case TOKEN_MINUS: return parse_prefixed(parser);
  case TOKEN_LPAREN: return parse_bracketed(parser, weakest);
  case TOKEN_LBRACKET: parsed = parse_list(parser); break;
  case TOKEN_LBRACE: parsed = parse_record(parser); break;
  case TOKEN_FN: parsed = parse_function(parser); break;
  case TOKEN_IF: parsed = parse_if(parser); break;
  default: parsed = parse_atom(parser);
  }
  return parsed && (!continues_operand(parser->token.kind) || parse_postfix(parser, start));
}

// What stands before a binary operator.
static ALWAYS_INLINE bool parse_first_operand(Parser *parser, Precedence weakest) {
  TokenKind kind = parser->token.kind;
  if (kind == TOKEN_NAME) {
    return take_leaf(parser, NODE_NAME) && (LIKELY(!continues_operand(parser->token.kind)) ||
                                            continue_name(parser, parser->previous.start, weakest));
  }
  if (kind == TOKEN_NUMBER) {
    return take_leaf(parser, NODE_NUMBER) && (LIKELY(!continues_operand(parser->token.kind)) ||
                                              parse_postfix(parser, parser->previous.start));
  }
  return kind == TOKEN_LPAREN ? parse_bracketed(parser, weakest)
                              : parse_other_operand(parser, weakest);
}

// The precedence of the next token as a binary operator.
static ALWAYS_INLINE Precedence next_precedence(Parser *parser) {
  if (UNLIKELY(parser->token.kind == TOKEN_NOT) && next_is(parser, TOKEN_IN))
    return PRECEDENCE_COMPARISON;
  return token_info[parser->token.kind].precedence;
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
  if (next_precedence(parser) == PRECEDENCE_COMPARISON) {
    return refuse_second_comparison(parser, start);
  }
  return !negated || add_node(parser, NODE_NOT, 1, start, at);
}

static bool parse_operators(Parser *parser, uint32_t start, Precedence weakest);

// Takes the next token, a binary operator, and its right operand.
static ALWAYS_INLINE bool parse_right_operand(Parser *parser) {
  Precedence weakest = token_info[parser->token.kind].operand_precedence;
  advance(parser);
  uint32_t start = parser->token.span.start;
  if (UNLIKELY(!parse_first_operand(parser, weakest))) return false;
  if (next_precedence(parser) < weakest) return true;
  if (UNLIKELY(--parser->levels_left < 0)) return too_deep(parser);
  bool parsed = parse_operators(parser, start, weakest);
  parser->levels_left++;
  return parsed;
}

// Readers disagree about `a ?? b + c`, so ?? needs brackets beside arithmetic and `..`.
static bool needs_brackets(TokenKind previous, TokenKind next) {
  return (previous == TOKEN_COALESCE) != (next == TOKEN_COALESCE) && previous != TOKEN_POWER &&
         token_info[previous].precedence >= PRECEDENCE_JOINED &&
         token_info[next].precedence >= PRECEDENCE_JOINED;
}

// One operator that is no arithmetic, or one that follows ??, with its right operand.
// or     := and ("or" and)*
// and    := not ("and" not)*
// joined := unary ("??" unary)+ | sum (".." sum)*
static NOINLINE bool parse_other_operator(Parser *parser, uint32_t start) {
  if (next_precedence(parser) == PRECEDENCE_COMPARISON) return parse_comparison(parser, start);
  const Node *left = last_node(parser);
  bool is_bare = left->kind == NODE_BINARY && left->span.start == start &&
                 left->span.end == parser->previous.end;
  TokenKind previous = is_bare ? left->op : TOKEN_END, op = parser->token.kind;
  uint32_t at = parser->token.span.start;
  if (!parse_right_operand(parser)) return false;
  if (needs_brackets(previous, op)) return refuse_mixed_coalesce(parser, op, at);
  if (!add_binary(parser, op, start, at)) return false;
  // Arithmetic after ?? comes here too, only to be refused.
  return op != TOKEN_COALESCE || !is_arithmetic(parser->token.kind) ||
         parse_other_operator(parser, start);
}

// The operators, down to `weakest`, that follow the operand which began at `start`.
// sum     := product (("+" | "-") product)*
// product := unary (("*" | "/" | "//" | "%") unary)*
static bool parse_operators(Parser *parser, uint32_t start, Precedence weakest) {
  while (next_precedence(parser) >= weakest) {
    TokenKind op = parser->token.kind;
    uint32_t at = parser->token.span.start;
    if (UNLIKELY(!is_arithmetic(op))) {
      if (!parse_other_operator(parser, start)) return false;
      continue;
    }
    if (UNLIKELY(!parse_right_operand(parser)) || UNLIKELY(!add_binary(parser, op, start, at)))
      return false;
  }
  return true;
}

static ALWAYS_INLINE bool parse_operation(Parser *parser, Precedence weakest) {
  uint32_t start = parser->token.span.start;
  return parse_first_operand(parser, weakest) && parse_operators(parser, start, weakest);
}

static bool parse_operand(Parser *parser, Precedence weakest) {
  if (UNLIKELY(--parser->levels_left < 0)) return too_deep(parser);
  bool parsed = parse_operation(parser, weakest);
  parser->levels_left++;
  return parsed;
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
    if (!parse_operation(parser, PRECEDENCE_ANY)) return false;
  }
  return close_conditionals(parser, outer);
}

// expression := lambda | or ("?" expression ":" expression)?
bool parse_expression(Parser *parser) {
  uint32_t start = parser->token.span.start;
  return parse_operation(parser, PRECEDENCE_ANY) &&
         (parser->token.kind != TOKEN_QUESTION || parse_conditionals(parser, start));
}

bool parse_child(Parser *parser) {
  if (--parser->levels_left < 0) return too_deep(parser);
  bool parsed = parse_expression(parser);
  parser->levels_left++;
  return parsed;
}
