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

// No two keywords have the same sum of first letter, last letter and twice the length, modulo 32,
// so a word is compared with one at most. The compiler warns if a new one collides.
#define KEYWORD_SLOT(first, last, length) (((first) + (last) + 2 * (length)) % 32)
#define KEYWORD(word, first, last, kind) \
  [KEYWORD_SLOT(first, last, sizeof(word) - 1)] = {word, first, kind}

TokenKind token_keyword(Text word) {
  static const struct {
    const char *word;
    char first;
    TokenKind kind;
  } keywords[32] = {
      KEYWORD("and", 'a', 'd', TOKEN_AND),       KEYWORD("else", 'e', 'e', TOKEN_ELSE),
      KEYWORD("false", 'f', 'e', TOKEN_BOOLEAN), KEYWORD("fn", 'f', 'n', TOKEN_FN),
      KEYWORD("if", 'i', 'f', TOKEN_IF),         KEYWORD("in", 'i', 'n', TOKEN_IN),
      KEYWORD("let", 'l', 't', TOKEN_LET),       KEYWORD("nil", 'n', 'l', TOKEN_NULL),
      KEYWORD("not", 'n', 't', TOKEN_NOT),       KEYWORD("null", 'n', 'l', TOKEN_NULL),
      KEYWORD("or", 'o', 'r', TOKEN_OR),         KEYWORD("return", 'r', 'n', TOKEN_RETURN),
      KEYWORD("true", 't', 'e', TOKEN_BOOLEAN),
  };
  unsigned char first = (unsigned char)word.bytes[0],
                last = (unsigned char)word.bytes[word.length - 1];
  size_t slot = KEYWORD_SLOT(first, last, word.length); // which is the same in either letter case
  bool is_keyword =
      keywords[slot].first == (first | 0x20) && text_spells(word, keywords[slot].word);
  return is_keyword ? keywords[slot].kind : TOKEN_NAME;
}
