// The parser's refusals. Each says what is wrong, in the typist's own words.
#include "advice.h"
#include "suggest.h"

#include <inttypes.h>

static Span token_span(const Parser *parser, uint32_t start) {
  Text source = text_between(parser->lexer.start, parser->lexer.end);
  return (Span){start, parser->list ? start + 1 : lexer_token_end(source, start)};
}

static Span after_previous(const Parser *parser) {
  return (Span){parser->previous.end, parser->previous.end};
}

// A string has quotes of its own, and a description such as "a number" needs none.
static void append_token(Parser *parser, TokenKind kind, Span span) {
  const char *spelling = token_info[kind].spelling;
  Excerpt text = typed(parser, span, spelling);
  bool is_bare = kind == TOKEN_STRING || (token_has_value(kind) && !strcmp(text.text, spelling));
  fault_append(parser->fault, is_bare ? " %s" : " '%s'", text.text);
}

// Ends a message that has said what was expected.
static bool append_found(Parser *parser, Situation situation) {
  fault_append(parser->fault, " but found");
  append_token(parser, parser->token.kind, parser->token.span);
  return append_advice(parser, situation);
}

static bool refuse_in(Parser *parser, Situation situation, const char *wanted) {
  Fault *fault = parser->fault;
  if (parser->token.kind == TOKEN_INVALID) return false;
  if (parser->token.kind != TOKEN_END) {
    fault_at(fault, FAULT_SYNTAX, parser->token.span, "expected %s", wanted);
    return append_found(parser, situation);
  }
  if (parser->previous_kind == TOKEN_END) {
    return fault_at(fault, FAULT_UNEXPECTED_END, after_previous(parser),
                    "the expression is empty; write a value or a formula");
  }
  fault_at(fault, FAULT_UNEXPECTED_END, after_previous(parser),
           "expected %s but the text ends after", wanted);
  append_token(parser, parser->previous_kind, parser->previous);
  return append_advice(parser, situation);
}

bool refuse_token(Parser *parser, const char *wanted) {
  return refuse_in(parser, strcmp(wanted, "a value") == 0 ? WANTS_VALUE : WANTS_OTHER, wanted);
}

bool refuse_key(Parser *parser, const char *wanted) { return refuse_in(parser, WANTS_KEY, wanted); }

static bool is_word_byte(char c) {
  return (unsigned char)c >= 0x80 || c == '_' || is_digit(c) ||
         (unsigned)(ascii_lower(c) - 'a') < 26;
}

// The word that stands just before a bracket, or the empty text.
static Excerpt word_before(const Parser *parser, Span opener) {
  if (opener.start == 0) return excerpt(text_of(""));
  if (parser->list) return typed(parser, (Span){opener.start - 1, opener.start}, "");
  const char *first = parser->lexer.start, *end = first + opener.start;
  while (end > first && end[-1] == ' ') end--;
  const char *start = end;
  while (start > first && is_word_byte(start[-1])) start--;
  return excerpt(text_between(start, end));
}

static Situation inside(const Parser *parser, TokenKind closer, Span opener) {
  if (closer == TOKEN_RBRACKET) return IN_SQUARE;
  if (closer == TOKEN_RBRACE) {
    return parser->tree->nodes.count && last_node(parser)->kind == NODE_ENTRY ? IN_RECORD
                                                                              : IN_BLOCK;
  }
  Excerpt before = word_before(parser, opener);
  Text word = text_of(before.text);
  if (text_spells(word, "in")) return IN_MEMBERSHIP;
  if (text_spells(word, "if")) return IN_IF;
  return is_plain_name(word) ? IN_CALL : IN_GROUP;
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
  fault_append(fault, ",");
  if (found == TOKEN_END) return fault_append(fault, " but the text ends");
  return append_found(parser, inside(parser, closer, opener));
}

bool refuse_leftovers(Parser *parser) {
  if (parser->token.kind == TOKEN_INVALID) return false;
  fault_at(parser->fault, FAULT_UNEXPECTED_TOKENS, parser->token.span,
           "expected the end of the expression");
  return append_found(parser, AT_TOP);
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
  Excerpt number = typed(parser, span_from(parser, start), "2");
  fault_at(parser->fault, FAULT_SYNTAX, parser->token.span, "a number cannot be called; ");
  uint32_t first = last_node(parser)->first;
  const Node *before = first ? &parser->tree->nodes.items[first - 1] : NULL;
  if (before && before->kind == NODE_NAME && spells_one_of(before->as.text, "sin|cos|tan|ln|log")) {
    return fault_append(parser->fault, "for the power of a function, write %s(x)^%s",
                        excerpt(before->as.text).text, number.text);
  }
  return fault_append(parser->fault, "to multiply, write %s * (...)", number.text);
}
