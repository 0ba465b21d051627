// The lexer's loop, and words. Symbols, numbers and quoted text have files of their own.
#include "lexer.h"

#include "numeral.h"
#include "unicode.h"

static inline bool is_ascii_letter(char c) {
  return ((unsigned char)((c | 0x20) - 'a') < 26) | (c == '_');
}

static ALWAYS_INLINE const char *skip_word(const char *at, const char *end) {
  for (;;) {
    while (is_ascii_letter(*at) || is_digit(*at)) at++;
    const char *next = at;
    if (LIKELY((unsigned char)*at < 0x80) || !unicode_continues_name(utf8_decode(&next, end))) {
      return at;
    }
    at = next;
  }
}

const char *lexer_skip_word(const char *at, const char *end) { return skip_word(at, end); }

static bool starts_with_letter(const char *at, const char *end) {
  return is_ascii_letter(*at) ||
         (at < end && (unsigned char)*at >= 0x80 && unicode_starts_name(utf8_decode(&at, end)));
}

bool is_plain_name(Text name) {
  const char *at = name.bytes, *end = at + name.length;
  if (at == end || !starts_with_letter(at, end)) return false;
  while (at < end) {
    if (!unicode_continues_name(utf8_decode(&at, end))) return false;
  }
  return token_keyword(name) == TOKEN_NAME;
}

// A keyword is a plain name after a dot, and as the key of a record.
static bool stands_as_name(const Lexer *lexer) {
  if (lexer->previous == TOKEN_DOT || lexer->previous == TOKEN_OPTIONAL_DOT) return true;
  return (lexer->previous == TOKEN_LBRACE || lexer->previous == TOKEN_COMMA) &&
         *lexer_skip_spaces(lexer->at, lexer->end) == ':';
}

static ALWAYS_INLINE TokenKind lex_word(Lexer *lexer, Token *token) {
  Text word = text_between(lexer->at, skip_word(lexer->at, lexer->end));
  lexer->at += word.length;
  token->as.text = word;
  TokenKind kind = token_keyword(word);
  if (kind == TOKEN_NAME || stands_as_name(lexer)) return TOKEN_NAME;
  if (kind == TOKEN_BOOLEAN) token->as.integer = text_spells(word, "true");
  return kind;
}

static bool has_line_end(const char *at, const char *end) {
  while (at < end && *at != '\n' && *at != '\r') at++;
  return at < end;
}

void lexer_open(Lexer *lexer, Text source, uint32_t offset, Arena *arena) {
  *lexer = (Lexer){.start = source.bytes,
                   .end = source.bytes + source.length,
                   .previous = TOKEN_END,
                   .arena = arena};
  lexer_move_to(lexer, source.bytes + offset);
}

static ALWAYS_INLINE void finish_token(Lexer *lexer, Token *token, TokenKind kind,
                                       const char *start, const char *end) {
  lexer_move_to(lexer, end);
  token->kind = kind;
  token->span = lexer_span(lexer, start, end);
  if (kind != TOKEN_COMMENT) lexer->previous = kind;
}

// Reads any token, after passing all that stands before it.
static NOINLINE void lex_anything(Lexer *lexer, Token *token) {
  const char *gap = lexer->at, *start;
  TokenKind kind;
  do {
    start = lexer->at = lexer_skip_spaces(lexer->at, lexer->end);
    kind = is_digit(*start)                        ? lex_number(lexer, token)
           : starts_with_letter(start, lexer->end) ? lex_word(lexer, token)
                                                   : lex_other(lexer, token);
  } while (kind == TOKEN_COMMENT && !lexer->keeps_comments);
  token->starts_line = has_line_end(gap, start);
  finish_token(lexer, token, kind, start, lexer->at);
}

static NOINLINE void lex_word_token(Lexer *lexer, Token *token) {
  const char *start = lexer->at;
  TokenKind kind = lex_word(lexer, token);
  finish_token(lexer, token, kind, start, lexer->at);
}

enum { AFTER_STAR = 1, AFTER_MINUS = 2, AFTER_SIGN = 4, AFTER_DOT = 8 };

const uint8_t symbol_watches[TOKEN_KIND_COUNT] = {
    [TOKEN_MULTIPLY] = AFTER_STAR, [TOKEN_DIVIDE] = AFTER_STAR,
    [TOKEN_MINUS] = AFTER_MINUS,   [TOKEN_LESS] = AFTER_SIGN,
    [TOKEN_GREATER] = AFTER_SIGN,  [TOKEN_NOT] = AFTER_SIGN,
    [TOKEN_ASSIGN] = AFTER_SIGN,   [TOKEN_QUESTION] = AFTER_SIGN | AFTER_DOT,
    [TOKEN_DOT] = AFTER_DOT};

#define DIGIT(digit) [digit] = AFTER_DOT
const uint8_t byte_extends[256] = {
    ['*'] = AFTER_STAR, ['/'] = AFTER_STAR, ['-'] = AFTER_MINUS, ['='] = AFTER_SIGN,
    ['>'] = AFTER_SIGN, ['?'] = AFTER_SIGN, ['.'] = AFTER_DOT,   DIGIT('0'),
    DIGIT('1'),         DIGIT('2'),         DIGIT('3'),          DIGIT('4'),
    DIGIT('5'),         DIGIT('6'),         DIGIT('7'),          DIGIT('8'),
    DIGIT('9')};

// Whether a word or a number plainly ends before this byte.
static ALWAYS_INLINE bool is_plain_end(char c) {
  return (unsigned char)c < '0' || single_symbols[(unsigned char)c];
}

// A number also must not run into a point, the rest of 1,000 or the rest of a date.
static ALWAYS_INLINE bool ends_number(const char *start, const char *end) {
  static const bool is_usual[256] = {[' '] = true, [')'] = true, ['\0'] = true};
  if (LIKELY(is_usual[(unsigned char)*end])) return true;
  return is_plain_end(*end) && *end != '.' && !(*end == ',' && end[1] == '0') &&
         !(*end == '-' && end - start == 4);
}

// The commonest tokens are read here, with no call: a symbol of one character, a name of one
// letter, and a short number.
void lexer_next(Lexer *lexer, Token *token) {
  if (lexer_take_symbol(lexer, token)) return;
  const char *start = lexer->at, *end = start + 1;
  TokenKind kind = TOKEN_INVALID;
  token->starts_line = false;
  if (is_ascii_letter(*start)) {
    if (!is_plain_end(*end)) {
      lex_word_token(lexer, token);
      return;
    }
    kind = TOKEN_NAME;
    token->as.text = (Text){start, 1};
  } else if (is_digit(*start)) {
    end = numeral_read_short(start, &token->is_float, &token->as.integer, &token->as.real);
    if (end && ends_number(start, end)) kind = TOKEN_NUMBER;
  } else if (start == lexer->end) {
    kind = TOKEN_END;
    end = start;
  }
  if (UNLIKELY(kind == TOKEN_INVALID)) {
    lex_anything(lexer, token);
    return;
  }
  lexer_move_to(lexer, end);
  lexer->previous = token->kind = kind;
  token->span = lexer_span(lexer, start, end);
}

uint32_t lexer_token_end(Text source, uint32_t start) {
  Fault fault;
  Lexer lexer;
  Arena arena = {.fault = &fault};
  lexer_open(&lexer, source, start, &arena);
  lexer.skips_values = true;
  Token token;
  lexer_next(&lexer, &token);
  return token.span.end;
}
