#include "token.h"

// The right operand of ^ and ?? is a `unary`. Any other binds more tightly than its operator.
#define OPERAND_PRECEDENCE(kind, own) \
  ((kind) == TOKEN_POWER || (kind) == TOKEN_COALESCE ? PRECEDENCE_UNARY : (own) + 1)
#define OPERATOR(id, name, spelling, precedence, grouping, cost) \
  [TOKEN_##id] = {name,                                          \
                  spelling,                                      \
                  PRECEDENCE_##precedence,                       \
                  GROUPING_##grouping,                           \
                  cost,                                          \
                  OPERAND_PRECEDENCE(TOKEN_##id, PRECEDENCE_##precedence)},
#define OTHER(id, name_text, spelled) [TOKEN_##id] = {.name = (name_text), .spelling = (spelled)},

const TokenInfo token_info[TOKEN_KIND_COUNT] = {BINARY_OPERATORS(OPERATOR) OTHER_TOKENS(OTHER)};

#define KEYWORDS_PER_LETTER 3

TokenKind token_keyword(Text word) {
  static const struct {
    const char *word;
    TokenKind kind;
  } by_initial['z' - 'a' + 1][KEYWORDS_PER_LETTER] = {
      ['a' - 'a'] = {{"and", TOKEN_AND}},
      ['e' - 'a'] = {{"else", TOKEN_ELSE}},
      ['f' - 'a'] = {{"false", TOKEN_BOOLEAN}, {"fn", TOKEN_FN}},
      ['i' - 'a'] = {{"if", TOKEN_IF}, {"in", TOKEN_IN}},
      ['l' - 'a'] = {{"let", TOKEN_LET}},
      ['n' - 'a'] = {{"not", TOKEN_NOT}, {"null", TOKEN_NULL}, {"nil", TOKEN_NULL}},
      ['o' - 'a'] = {{"or", TOKEN_OR}},
      ['r' - 'a'] = {{"return", TOKEN_RETURN}},
      ['t' - 'a'] = {{"true", TOKEN_BOOLEAN}},
  };
  if (word.length < 2 || word.length > sizeof "return" - 1) return TOKEN_NAME;
  unsigned initial = (unsigned)(ascii_lower(word.bytes[0]) - 'a');
  if (initial >= COUNT_OF(by_initial)) return TOKEN_NAME;
  for (int i = 0; i < KEYWORDS_PER_LETTER && by_initial[initial][i].word; i++) {
    if (text_spells(word, by_initial[initial][i].word)) return by_initial[initial][i].kind;
  }
  return TOKEN_NAME;
}
