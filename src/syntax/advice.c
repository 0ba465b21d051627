// The parser's refusals. Each says what is wrong, and what to write, in the typist's own words.
#include "parser.h"

#include <inttypes.h>

// What was typed in `span`. The host's tokens have no text, so `stand_in` serves for them.
static Excerpt typed(const Parser *parser, Span span, const char *stand_in) {
  if (parser->list) return excerpt(text_of(stand_in));
  return excerpt((Text){parser->lexer.start + span.start, span.end - span.start});
}

static Excerpt typed_token(const Parser *parser, TokenKind kind, Span span) {
  return typed(parser, span, token_info[kind].spelling);
}

static Span token_span(const Parser *parser, uint32_t start) {
  Text source = text_between(parser->lexer.start, parser->lexer.end);
  return (Span){start, parser->list ? start + 1 : lexer_token_end(source, start)};
}

// The token after the next, read without disturbing the fault.
static Token look_ahead(Parser *parser) {
  Fault kept = *parser->fault;
  Token token = peek(parser);
  *parser->fault = kept;
  return token;
}

static bool is_single_value(TokenKind kind) { return kind >= TOKEN_NUMBER && kind <= TOKEN_NAME; }

static const char *advice_for_assign(Parser *parser) {
  TokenKind before = parser->previous_kind;
  Token after = look_ahead(parser);
  if (before == TOKEN_END) return "leave out the '=' at the start";
  if (before == TOKEN_EQUAL || before == TOKEN_NOT_EQUAL) return "write == or != to compare";
  if (after.kind == TOKEN_LESS) return "write <= for 'at most'";
  if (before != TOKEN_NAME || !is_single_value(after.kind) || parser->list) {
    return "write == to compare";
  }
  fault_append(parser->fault, "; write == to compare: %s == %s",
               typed(parser, parser->previous, "").text, typed(parser, after.span, "").text);
  return NULL;
}

// Advice for a token that stands where a value should.
static const char *advice_for_missing_value(const Parser *parser) {
  TokenKind kind = parser->token.kind;
  if (parser->previous_kind == TOKEN_MODULO) {
    return "'%' gives a remainder; for a percentage write / 100";
  }
  switch (kind) {
  case TOKEN_FLOOR_DIVIDE: return "a comment starts with '# '";
  case TOKEN_AND: return "write it between its conditions: a and b";
  case TOKEN_OR: return "write it between its conditions: a or b";
  case TOKEN_NOT: return "put brackets around 'not' and its condition";
  case TOKEN_LESS:
  case TOKEN_GREATER:
    if (parser->previous_kind == kind) return "write shl(a, n) or shr(a, n) to shift bits";
    return "a comparison needs a value on each side, as in x > 1 and x < 5";
  case TOKEN_IN:
  case TOKEN_LET:
  case TOKEN_ELSE:
  case TOKEN_RETURN: return "put a keyword in `backticks` to use it as a name";
  default: return NULL;
  }
}

// Advice for a token that follows a finished value.
static const char *advice_after_value(Parser *parser) {
  const Token *token = &parser->token;
  if (token->kind == TOKEN_COMMA && parser->previous_kind == TOKEN_NUMBER) {
    Token after = look_ahead(parser);
    if (after.kind != TOKEN_NUMBER) return NULL;
    Excerpt whole = typed(parser, parser->previous, "4"), fraction = typed(parser, after.span, "5");
    fault_append(parser->fault, "; write a decimal number with a point: %s.%s", whole.text,
                 fraction.text);
    if (strlen(fraction.text) == 3) {
      fault_append(parser->fault, ", or %s%s for thousands", whole.text, fraction.text);
    }
    return NULL;
  }
  if (token->kind == TOKEN_ARROW) return "write >= for 'at least', or put a function in brackets";
  if (token->kind == TOKEN_NUMBER && typed(parser, token->span, "").text[0] == '.') {
    return parser->previous_kind == TOKEN_NUMBER ? "a number has at most one decimal point"
                                                 : "write a position in square brackets: list[1]";
  }
  if (token->starts_line && starts_expression(token->kind)) {
    return "put an operator or ';' between the two lines";
  }
  if (token->kind == TOKEN_NAME && parser->previous_kind == TOKEN_NAME) {
    return "put an operator between the two names, or write a name with spaces in `backticks`";
  }
  return starts_expression(token->kind) ? "put an operator, such as * or +, before it" : NULL;
}

// Ends a message that has said what was expected.
static bool append_found(Parser *parser, bool after_value) {
  const Token *token = &parser->token;
  const char *quote = parser->list && is_single_value(token->kind) ? "" : "'";
  if (token->kind == TOKEN_STRING) quote = "";
  fault_append(parser->fault, " %s%s%s", quote, typed_token(parser, token->kind, token->span).text,
               quote);
  const char *advice = token->kind == TOKEN_ASSIGN ? advice_for_assign(parser)
                       : after_value               ? advice_after_value(parser)
                                                   : advice_for_missing_value(parser);
  return advice && fault_append(parser->fault, "; %s", advice);
}

static Span after_previous(const Parser *parser) {
  return (Span){parser->previous.end, parser->previous.end};
}

bool refuse_token(Parser *parser, const char *wanted) {
  Fault *fault = parser->fault;
  if (parser->token.kind == TOKEN_INVALID) return false;
  bool wants_value = strcmp(wanted, "a value") == 0;
  if (parser->token.kind != TOKEN_END) {
    fault_at(fault, FAULT_SYNTAX, parser->token.span, "expected %s but found", wanted);
    if (wants_value) return append_found(parser, false);
    return fault_append(fault, " '%s'",
                        typed_token(parser, parser->token.kind, parser->token.span).text);
  }
  if (parser->previous_kind == TOKEN_END) {
    return fault_at(fault, FAULT_UNEXPECTED_END, after_previous(parser),
                    "the expression is empty; write a value or a formula");
  }
  return fault_at(fault, FAULT_UNEXPECTED_END, after_previous(parser),
                  "expected %s but the text ends after '%s'", wanted,
                  typed_token(parser, parser->previous_kind, parser->previous).text);
}

bool refuse_unclosed(Parser *parser, TokenKind closer, Span opener) {
  Fault *fault = parser->fault;
  TokenKind found = parser->token.kind;
  if (found == TOKEN_INVALID) return false;
  Place place = parser->list
                    ? parser->list->place(parser->list, opener.start)
                    : place_of(text_between(parser->lexer.start, parser->lexer.end), opener.start);
  fault_at(fault, found == TOKEN_END ? FAULT_UNEXPECTED_END : FAULT_SYNTAX,
           found == TOKEN_END ? after_previous(parser) : parser->token.span,
           "expected '%s' to close the '%s'", token_info[closer].spelling,
           token_info[closer - 1].spelling);
  if (place.line) fault_append(fault, " at %" PRIu32 ":%" PRIu32, place.line, place.column);
  if (found == TOKEN_END) return fault_append(fault, ", but the text ends");
  fault_append(fault, ", but found");
  append_found(parser, true);
  if (found == TOKEN_SEMICOLON && closer != TOKEN_RBRACE) {
    fault_append(fault, "; put commas between arguments and items");
  }
  return false;
}

bool refuse_leftovers(Parser *parser) {
  TokenKind found = parser->token.kind;
  if (found == TOKEN_INVALID) return false;
  fault_at(parser->fault, FAULT_UNEXPECTED_TOKENS, parser->token.span,
           "expected the end of the expression but found");
  append_found(parser, true);
  if (found == TOKEN_RPAREN || found == TOKEN_RBRACKET || found == TOKEN_RBRACE) {
    fault_append(parser->fault, "; remove it, or add its '%s'", token_info[found - 1].spelling);
  }
  return false;
}

bool refuse_second_comparison(Parser *parser, uint32_t start) {
  const Token *token = &parser->token;
  const Node *middle = last_node(parser) - 1;
  if (middle->kind == NODE_LINK) middle--;
  Excerpt first = typed(parser, span_from(parser, start), "a == b");
  const char *op = token->kind == TOKEN_NOT ? "not in" : token_info[token->kind].spelling;
  return fault_at(parser->fault, FAULT_SYNTAX, token->span,
                  "these comparisons cannot be chained; join them with 'and', as in %s and %s %s "
                  "..., or use brackets: (%s) %s ...",
                  first.text, typed(parser, middle->span, "b").text, op, first.text, op);
}

bool refuse_mixed_coalesce(Parser *parser, TokenKind second, uint32_t at) {
  const Node *nodes = parser->tree->nodes.items;
  uint32_t pair = previous_sibling(nodes, tree_root(parser->tree));
  const Node *first = &nodes[pair];
  const char *op1 = token_info[first->op].spelling, *op2 = token_info[second].spelling;
  Excerpt a = typed(parser, nodes[previous_sibling(nodes, pair - 1)].span, "a");
  Excerpt b = typed(parser, nodes[pair - 1].span, "b");
  Excerpt c = typed(parser, last_node(parser)->span, "c");
  return fault_at(parser->fault, FAULT_SYNTAX, token_span(parser, at),
                  "'?\?' beside '%s' needs brackets; write (%s %s %s) %s %s or %s %s (%s %s %s)",
                  second == TOKEN_COALESCE ? op1 : op2, a.text, op1, b.text, op2, c.text, a.text,
                  op1, b.text, op2, c.text);
}

bool refuse_implied_product(Parser *parser, uint32_t start) {
  return fault_at(parser->fault, FAULT_SYNTAX, parser->token.span,
                  "a number cannot be called; to multiply, write %s * (...)",
                  typed(parser, span_from(parser, start), "2").text);
}
