// Spaces, comments, words and symbols. Numbers and quoted text have files of their own.
#include "lexer.h"

#include "numeral.h"
#include "unicode.h"

// The tokens that one ASCII character spells, unless a longer symbol starts with it.
static const uint8_t single_symbols[256] = {
    ['+'] = TOKEN_PLUS,      ['-'] = TOKEN_MINUS,    ['*'] = TOKEN_MULTIPLY, ['/'] = TOKEN_DIVIDE,
    ['^'] = TOKEN_POWER,     ['<'] = TOKEN_LESS,     ['>'] = TOKEN_GREATER,  ['!'] = TOKEN_NOT,
    ['('] = TOKEN_LPAREN,    [')'] = TOKEN_RPAREN,   ['['] = TOKEN_LBRACKET, [']'] = TOKEN_RBRACKET,
    ['{'] = TOKEN_LBRACE,    ['}'] = TOKEN_RBRACE,   [','] = TOKEN_COMMA,    [':'] = TOKEN_COLON,
    [';'] = TOKEN_SEMICOLON, ['?'] = TOKEN_QUESTION, ['='] = TOKEN_ASSIGN,
};

// The characters that can be the second of a longer symbol, of a comment's opening, or of `--`.
static const bool extends_symbol[256] = {['*'] = true, ['/'] = true, ['='] = true, ['>'] = true,
                                         ['?'] = true, ['.'] = true, ['-'] = true};

// The characters after which a word or a number needs no further look. A comma or a minus could
// continue `1,000` or a date.
static const bool ends_token[256] = {
    [' '] = true, [')'] = true, ['\0'] = true, ['+'] = true, ['*'] = true,
    ['/'] = true, ['^'] = true, [']'] = true,  ['}'] = true};

static const struct {
  char spelling[4];
  TokenKind kind;
} other_symbols[] = {
    {"==", TOKEN_EQUAL},        {"<=", TOKEN_LESS_EQUAL},   {">=", TOKEN_GREATER_EQUAL},
    {"..", TOKEN_CONCAT},       {".", TOKEN_DOT},           {"%", TOKEN_MODULO},
    {"=>", TOKEN_ARROW},        {"//", TOKEN_FLOOR_DIVIDE}, {"!=", TOKEN_NOT_EQUAL},
    {"??", TOKEN_COALESCE},     {"?.", TOKEN_OPTIONAL_DOT}, {"**", TOKEN_POWER},
    {"&&", TOKEN_AND},          {"||", TOKEN_OR},           {"~=", TOKEN_NOT_EQUAL},
    {"<>", TOKEN_NOT_EQUAL},    {"≠", TOKEN_NOT_EQUAL},     {"≤", TOKEN_LESS_EQUAL},
    {"≥", TOKEN_GREATER_EQUAL}, {"−", TOKEN_MINUS},         {"–", TOKEN_MINUS},
    {"×", TOKEN_MULTIPLY},      {"·", TOKEN_MULTIPLY},      {"÷", TOKEN_DIVIDE},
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

const char *lexer_skip_spaces(const char *at, const char *end) {
  for (const char *next = at; at < end && unicode_is_space(utf8_decode(&next, end));) at = next;
  return at;
}

static bool starts_with_space(const char *at, const char *end) {
  return at < end && unicode_is_space(utf8_decode(&at, end));
}

static bool starts_with_letter(const char *at, const char *end) {
  return at < end && unicode_starts_name(utf8_decode(&at, end));
}

bool is_plain_name(Text name) {
  const char *at = name.bytes, *end = at + name.length;
  if (!starts_with_letter(at, end)) return false;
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

// Everything but ASCII words, numbers, and symbols that plainly have one character.
static NOINLINE TokenKind lex_other(Lexer *lexer, Token *token) {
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
  return starts_with_letter(at, end) ? lex_word(lexer, token) : lex_quoted(lexer, token);
}

static bool has_line_end(const char *at, const char *end) {
  while (at < end && *at != '\n' && *at != '\r') at++;
  return at < end;
}

static ALWAYS_INLINE void finish_token(Lexer *lexer, Token *token, TokenKind kind,
                                       const char *start) {
  token->kind = kind;
  token->span = lexer_span(lexer, start, lexer->at);
  if (kind != TOKEN_COMMENT) lexer->previous = kind;
}

// Reads any token, after passing all that stands before it.
static NOINLINE void lex_anything(Lexer *lexer, Token *token) {
  const char *gap = lexer->at, *start;
  TokenKind kind;
  do {
    start = lexer->at = lexer_skip_spaces(lexer->at, lexer->end);
    kind = is_digit(*start)          ? lex_number(lexer, token)
           : is_ascii_letter(*start) ? lex_word(lexer, token)
                                     : lex_other(lexer, token);
  } while (kind == TOKEN_COMMENT && !lexer->keeps_comments);
  token->starts_line = has_line_end(gap, start);
  finish_token(lexer, token, kind, start);
}

static NOINLINE void lex_word_token(Lexer *lexer, Token *token) {
  const char *start = lexer->at;
  finish_token(lexer, token, lex_word(lexer, token), start);
}

// The commonest tokens are read here, with no call: a symbol of one character, a name of one
// letter, and a short number.
void lexer_next(Lexer *lexer, Token *token) {
  const char *start = lexer->at + (*lexer->at == ' '), *end = start + 1;
  TokenKind kind = single_symbols[(unsigned char)*start];
  token->starts_line = false;
  if (kind != TOKEN_INVALID) {
    if (UNLIKELY(extends_symbol[(unsigned char)*end])) kind = TOKEN_INVALID;
  } else if (is_ascii_letter(*start)) {
    if (!ends_token[(unsigned char)*end]) {
      lexer->at = start;
      lex_word_token(lexer, token);
      return;
    }
    kind = TOKEN_NAME;
    token->as.text = (Text){start, 1};
  } else if (is_digit(*start)) {
    end = numeral_read_short(start, &token->is_float, &token->as.integer, &token->as.real);
    if (end && ends_token[(unsigned char)*end]) kind = TOKEN_NUMBER;
  } else if (start == lexer->end) {
    kind = TOKEN_END;
    end = start;
  }
  if (UNLIKELY(kind == TOKEN_INVALID)) {
    lex_anything(lexer, token);
    return;
  }
  lexer->at = end;
  lexer->previous = token->kind = kind;
  token->span = lexer_span(lexer, start, end);
}

uint32_t lexer_token_end(Text source, uint32_t start) {
  Fault fault;
  Lexer lexer = lexer_open(source, start, &(Arena){.fault = &fault});
  lexer.skips_values = true;
  Token token;
  lexer_next(&lexer, &token);
  return token.span.end;
}
