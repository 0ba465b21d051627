// Spaces, comments and symbols, in all their spellings.
#include "lexer.h"

#include "unicode.h"

const uint8_t single_symbols[256] = {
    ['+'] = TOKEN_PLUS,      ['-'] = TOKEN_MINUS,    ['*'] = TOKEN_MULTIPLY, ['/'] = TOKEN_DIVIDE,
    ['^'] = TOKEN_POWER,     ['<'] = TOKEN_LESS,     ['>'] = TOKEN_GREATER,  ['!'] = TOKEN_NOT,
    ['('] = TOKEN_LPAREN,    [')'] = TOKEN_RPAREN,   ['['] = TOKEN_LBRACKET, [']'] = TOKEN_RBRACKET,
    ['{'] = TOKEN_LBRACE,    ['}'] = TOKEN_RBRACE,   [','] = TOKEN_COMMA,    [':'] = TOKEN_COLON,
    [';'] = TOKEN_SEMICOLON, ['?'] = TOKEN_QUESTION, ['='] = TOKEN_ASSIGN,   ['.'] = TOKEN_DOT,
};

static const struct {
  char spelling[4];
  TokenKind kind;
} other_symbols[] = {
    {"==", TOKEN_EQUAL},        {"<=", TOKEN_LESS_EQUAL}, {">=", TOKEN_GREATER_EQUAL},
    {"..", TOKEN_CONCAT},       {"%", TOKEN_MODULO},      {"=>", TOKEN_ARROW},
    {"//", TOKEN_FLOOR_DIVIDE}, {"!=", TOKEN_NOT_EQUAL},  {"??", TOKEN_COALESCE},
    {"?.", TOKEN_OPTIONAL_DOT}, {"**", TOKEN_POWER},      {"&&", TOKEN_AND},
    {"||", TOKEN_OR},           {"~=", TOKEN_NOT_EQUAL},  {"<>", TOKEN_NOT_EQUAL},
    {"≠", TOKEN_NOT_EQUAL},     {"≤", TOKEN_LESS_EQUAL},  {"≥", TOKEN_GREATER_EQUAL},
    {"−", TOKEN_MINUS},         {"–", TOKEN_MINUS},       {"×", TOKEN_MULTIPLY},
    {"·", TOKEN_MULTIPLY},      {"÷", TOKEN_DIVIDE},
};

// The longest symbol at `at`, or TOKEN_INVALID.
static TokenKind match_symbol(const char *at, size_t *length) {
  for (size_t i = 0; i < COUNT_OF(other_symbols); i++) {
    const char *spelling = other_symbols[i].spelling;
    size_t same = 0;
    while (spelling[same] && spelling[same] == at[same]) same++;
    if (spelling[same]) continue;
    if (other_symbols[i].kind == TOKEN_OPTIONAL_DOT && is_digit(at[same])) break; // c?.5:1
    *length = same;
    return other_symbols[i].kind;
  }
  *length = 1;
  return single_symbols[(unsigned char)*at];
}

size_t lexer_minus_length(const char *at, const char *end) {
  size_t length = 0;
  return at < end && match_symbol(at, &length) == TOKEN_MINUS ? length : 0;
}

const char *lexer_skip_spaces(const char *at, const char *end) {
  for (const char *next = at; at < end && unicode_is_space(utf8_decode(&next, end));) at = next;
  return at;
}

static bool starts_with_space(const char *at, const char *end) {
  return at < end && unicode_is_space(utf8_decode(&at, end));
}

static TokenKind lex_comment(Lexer *lexer) {
  const char *at = lexer->at, *end = lexer->end;
  bool is_block = *at == '/';
  for (at += is_block ? 2 : 1; at < end;) {
    if (is_block ? at[0] == '*' && at[1] == '/' : *at == '\n' || *at == '\r') break;
    const char *character = at;
    if (utf8_decode(&at, end) == NOT_A_CHARACTER) {
      return REFUSE(lexer, character, at,
                    "this comment is not valid UTF-8; save the text as UTF-8");
    }
  }
  if (is_block && at == end) {
    fault_at(lexer->arena->fault, FAULT_UNEXPECTED_END, lexer_span(lexer, lexer->at, lexer->at + 2),
             "this comment is never closed; end it with */");
    return TOKEN_INVALID;
  }
  lexer->at = is_block ? at + 2 : at;
  return TOKEN_COMMENT;
}

static bool starts_comment(const char *at, const char *end) {
  if (at[0] == '/') return at[1] == '*';
  return at[0] == '#' &&
         (at + 1 == end || at[1] == '#' || at[1] == '!' || starts_with_space(at + 1, end));
}

// Whether the `%` at `lexer->at` is meant as "per cent": 100 + 10% - 5.
static bool is_percent_sign(const Lexer *lexer) {
  if (lexer->previous != TOKEN_NUMBER || !(is_digit(lexer->at[-1]) || lexer->at[-1] == '.')) {
    return false;
  }
  Lexer ahead = *lexer;
  for (ahead.at++;;) {
    ahead.at = lexer_skip_spaces(ahead.at, ahead.end);
    if (!starts_comment(ahead.at, ahead.end) || lex_comment(&ahead) == TOKEN_INVALID) break;
  }
  return ahead.at == ahead.end || *ahead.at == '+' || lexer_minus_length(ahead.at, ahead.end);
}

static COLD TokenKind refuse_percent_sign(Lexer *lexer) {
  const char *start = lexer->at;
  while (start > lexer->start && (is_digit(start[-1]) || start[-1] == '.')) start--;
  Excerpt number = excerpt(text_between(start, lexer->at));
  return REFUSE(lexer, lexer->at, lexer->at + 1,
                "'%%' gives a remainder, not a percentage; write %s / 100 for %s%%, or put "
                "brackets around a signed divisor: %s %% (-3)",
                number.text, number.text, number.text);
}

TokenKind lex_other(Lexer *lexer, Token *token) {
  const char *at = lexer->at, *end = lexer->end;
  if (at == end) return TOKEN_END;
  if (at[0] == '.' && is_digit(at[1])) return lex_number(lexer, token);
  if (starts_comment(at, end)) return lex_comment(lexer);
  if (at[0] == '-' && at[1] == '-' && starts_with_space(at + 2, end)) {
    return REFUSE(lexer, at, at + 2,
                  "'--' does not start a comment; write # for a comment, or - - for two minuses");
  }
  if (at[0] == '%' && is_percent_sign(lexer)) return refuse_percent_sign(lexer);
  if (at[0] == '"' || at[0] == '\'') return lex_quoted(lexer, token);
  size_t length;
  TokenKind kind = match_symbol(at, &length);
  if (kind != TOKEN_INVALID) {
    lexer->at += length;
    return kind;
  }
  return lex_quoted(lexer, token);
}
