// What to write instead, for a token that the parser has refused.
#ifndef EXPR_ADVICE_H
#define EXPR_ADVICE_H

#include "parser.h"

// Where the parser stood. Each is a bit, so that one piece of advice can name several.
typedef enum Situation {
  WANTS_VALUE = 1 << 0,
  WANTS_KEY = 1 << 1, // of a record, or its colon
  WANTS_OTHER = 1 << 2,
  // In all the rest, a value has just ended.
  AT_TOP = 1 << 3,
  IN_BLOCK = 1 << 4,
  IN_RECORD = 1 << 5,
  IN_SQUARE = 1 << 6,
  IN_CALL = 1 << 7,
  IN_IF = 1 << 8,
  IN_MEMBERSHIP = 1 << 9, // round brackets after `in`
  IN_GROUP = 1 << 10,     // any other round brackets
  // `append_advice` adds these itself.
  AFTER_LET = 1 << 11,
  AFTER_LONE_NAME = 1 << 12,
  AFTER_PARAMETER = 1 << 13,
  ON_NEW_LINE = 1 << 14,
} Situation;

// What was typed in `span`. Where the host's tokens do not say, `stand_in` serves.
static inline Excerpt typed(const Parser *parser, Span span, const char *stand_in) {
  if (!parser->list) {
    return excerpt((Text){parser->lexer.start + span.start, span.end - span.start});
  }
  Excerpt tokens = parser->list->text(parser->list, span);
  return *tokens.text ? tokens : excerpt(text_of(stand_in));
}

// Moves on a copy of the parser, without disturbing the fault.
static inline void look_ahead(Parser *copy) {
  Fault kept = *copy->fault;
  advance(copy);
  *copy->fault = kept;
}

// Appends "; " and the advice for the next token, if there is any. Returns false.
COLD INTERNAL bool append_advice(Parser *parser, Situation situation);
// The part of that for a number that the lexer saw as several. Returns whether it had advice.
COLD INTERNAL bool advise_on_split_number(Parser *parser);

#endif
