// The prefix syntax, (+ 40 2), which gives the same trees as the infix one.
#include "parser.h"

#include <inttypes.h>

// Whether the next token is a minus sign that touches a number.
static NOINLINE bool at_negative_number(Parser *parser, bool when_unknown) {
  if (parser->token.kind != TOKEN_MINUS) return false;
  Token next = peek(parser);
  if (next.kind != TOKEN_NUMBER || next.span.start != parser->token.span.end) return false;
  TokenList *list = parser->list;
  if (!list) return true;
  Place minus = list->place(list, parser->token.span.start),
        number = list->place(list, next.span.start);
  if (!minus.column || !number.column) return when_unknown;
  return minus.line == number.line && minus.column + 1 == number.column;
}

static COLD bool refuse_count(Parser *parser, TokenKind head, Span at, uint32_t count) {
  const char *wanted = head == TOKEN_NOT     ? "one operand"
                       : head == TOKEN_MINUS ? "one or more operands"
                       : head == TOKEN_IF    ? "a condition and one or two values"
                       : token_info[head].precedence == PRECEDENCE_COMPARISON
                           ? "exactly two operands"
                           : "two or more operands";
  return fault_at(parser->fault, FAULT_SYNTAX, at, "'%s' takes %s, not %" PRIu32,
                  token_info[head].spelling, wanted, count);
}

// Adds the node or nodes for a form whose operands are read.
static NOINLINE bool finish_form(Parser *parser, const Token *head, uint32_t start,
                                 uint32_t count) {
  TokenKind op = head->kind;
  Node shape = {.count = count, .at = head->span.start, .span = span_from(parser, start)};
  if (op == TOKEN_NAME) {
    shape.kind = NODE_CALL;
    shape.flags = NODE_NAMED;
    shape.as = head->as;
  } else if (op == TOKEN_IF && (count == 2 || count == 3)) {
    shape.kind = NODE_IF;
  } else if ((op == TOKEN_NOT || op == TOKEN_MINUS) && count == 1) {
    shape.kind = op == TOKEN_NOT ? NODE_NOT : NODE_NEG;
  } else if (!is_binary_operator(op) || count < 2 ||
             (count > 2 && token_info[op].precedence == PRECEDENCE_COMPARISON)) {
    return refuse_count(parser, op, head->span, count);
  } else {
    uint32_t missing = token_info[op].grouping == GROUPING_LEFT ? 1 : count - 1;
    while (missing-- > 0) {
      if (!add_binary(parser, op, start, shape.at)) return false;
    }
    return true;
  }
  return tree_add_any(parser->tree, &shape);
}

// form := literal | name | "-" number | "(" (operator | "not" | "if" | name) form* ")"
bool parse_prefix_form(Parser *parser) {
  Span opener = parser->token.span;
  if (at_negative_number(parser, true)) {
    advance(parser);
    return parse_atom(parser) && add_node(parser, NODE_NEG, 1, opener.start, opener.start);
  }
  if (parser->token.kind != TOKEN_LPAREN) return parse_atom(parser);
  if (!open_bracket(parser)) return false;

  Token head = parser->token;
  bool is_operator = is_binary_operator(head.kind);
  if (!(is_operator || head.kind == TOKEN_NOT || head.kind == TOKEN_IF ||
        head.kind == TOKEN_NAME)) {
    return refuse_token(parser, "an operator or a function's name, as in (+ 1 2),");
  }
  if (at_negative_number(parser, false)) {
    return fault_at(parser->fault, FAULT_SYNTAX, head.span,
                    "a '-' that touches a number negates it; to subtract, put a space after it");
  }
  advance(parser);

  bool folds_left = is_operator && token_info[head.kind].grouping == GROUPING_LEFT;
  uint32_t count = 0;
  for (; parser->token.kind != TOKEN_RPAREN && parser->token.kind != TOKEN_END; count++) {
    if (folds_left && count >= 2 && !add_binary(parser, head.kind, opener.start, head.span.start)) {
      return false;
    }
    if (!parse_prefix_form(parser)) return false;
  }
  return close_bracket(parser, TOKEN_RPAREN, opener) &&
         finish_form(parser, &head, opener.start, count);
}
