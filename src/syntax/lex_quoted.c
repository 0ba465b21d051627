// Strings, and names in backticks.
#include "lexer.h"

#include "numeral.h"

// The character that closes what `opener` opens, or 0 where it is no opening quote.
static uint32_t closer_of(uint32_t opener) {
  switch (opener) {
  case '"':
  case '\'':
  case '`': return opener;
  case 0x201C: return 0x201D; // “ ”
  case 0x2018: return 0x2019; // ‘ ’
  default: return 0;
  }
}

// Reads from `fewest` to `most` hexadecimal digits.
static bool read_hexadecimal(const char **at, int fewest, int most, uint32_t *value) {
  int count = 0;
  for (*value = 0; count < most && digit_value(**at) < 16; count++) {
    *value = *value * 16 + (uint32_t)digit_value(*(*at)++);
  }
  return count >= fewest;
}

// Reads what follows `\u`: XXXX, a surrogate pair of them, or {X...}.
static uint32_t read_unicode_escape(const char **at) {
  uint32_t character, low;
  if (**at == '{') {
    ++*at;
    if (!read_hexadecimal(at, 1, 8, &character) || **at != '}') return NOT_A_CHARACTER;
    ++*at;
  } else {
    if (!read_hexadecimal(at, 4, 4, &character)) return NOT_A_CHARACTER;
    if (character >= 0xD800 && character < 0xDC00 && (*at)[0] == '\\' && (*at)[1] == 'u') {
      *at += 2;
      if (!read_hexadecimal(at, 4, 4, &low) || low < 0xDC00 || low > 0xDFFF) return NOT_A_CHARACTER;
      return 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
    }
  }
  bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  return surrogate || character > 0x10FFFF ? NOT_A_CHARACTER : character;
}

// Reads what follows a backslash, and gives the character meant, or NOT_A_CHARACTER.
static uint32_t read_escape(const char **at, const char *end) {
  uint32_t character = *at < end ? utf8_decode(at, end) : NOT_A_CHARACTER;
  switch (character) {
  case 'n': return '\n';
  case 't': return '\t';
  case 'r': return '\r';
  case 'b': return '\b';
  case 'f': return '\f';
  case 'u': return read_unicode_escape(at);
  case '\\':
  case '/':
  case '"':
  case '\'': return character;
  default: return NOT_A_CHARACTER;
  }
}

static COLD TokenKind refuse_character(Lexer *lexer, const char *start, const char *end) {
  Excerpt typed = excerpt(text_between(start, end));
  if (*start != '\\') {
    return REFUSE(lexer, start, end, "the byte %s is not valid UTF-8; save the text as UTF-8",
                  typed.text);
  }
  if (start[1] == 'u') {
    return REFUSE(lexer, start, end,
                  "%s names no character; write \\u with four hexadecimal digits (both halves of "
                  "a surrogate pair), or \\u{1F600}, or \\\\ for a backslash",
                  typed.text);
  }
  return REFUSE(lexer, start, end, "%s is not an escape; write \\\\ for a backslash", typed.text);
}

static COLD TokenKind refuse_unclosed(Lexer *lexer, const char *body, uint32_t closer) {
  if (closer == '\'' && lexer->at > lexer->start && is_digit(lexer->at[-1]) && is_digit(*body))
    return REFUSE(lexer, lexer->at, body, NO_APOSTROPHES);
  char quote[UTF8_MAX_BYTES + 1] = {0};
  utf8_encode(closer, quote);
  return REFUSE(lexer, lexer->at, body, "this %s is not closed; end it with %s on the same line",
                closer == '`' ? "name" : "string", quote);
}

// Reads one character of quoted text, and gives its meaning. A string has escapes; in a name a
// backslash is itself, and a backtick is written twice.
static uint32_t read_character(const char **at, const char *end, bool is_name) {
  uint32_t character = utf8_decode(at, end);
  if (is_name) {
    *at += character == '`';
    return character;
  }
  return character == '\\' ? read_escape(at, end) : character;
}

// Writes out the meaning of `*text`, which is never longer than its spelling.
static bool unescape(Arena *arena, Text *text, bool is_name) {
  char *start = arena_allocate(arena, text->length), *out = start;
  if (!start) return false;
  for (const char *at = text->bytes, *end = at + text->length; at < end;) {
    out += utf8_encode(read_character(&at, end, is_name), out);
  }
  *text = text_between(start, out);
  return true;
}

TokenKind lex_quoted(Lexer *lexer, Token *token) {
  const char *body = lexer->at, *end = lexer->end;
  uint32_t closer = closer_of(utf8_decode(&body, end));
  if (!closer) return lex_stray_character(lexer);
  bool is_name = closer == '`', has_escapes = false;

  const char *at = body, *next;
  for (;; at = next) {
    while (*at >= ' ' && *at <= '~' && *at != '\\' && (uint32_t)*at != closer) at++;
    if (at == end || *at == '\n' || *at == '\r') return refuse_unclosed(lexer, body, closer);
    next = at;
    if (utf8_decode(&next, end) == closer && !(is_name && *next == '`')) break;
    has_escapes |= *at == (is_name ? '`' : '\\');
    next = at;
    if (read_character(&next, end, is_name) == NOT_A_CHARACTER) {
      return refuse_character(lexer, at, next);
    }
  }
  if (is_name && at == body) return REFUSE(lexer, lexer->at, next, "a name cannot be empty");
  token->as.text = text_between(body, at);
  if (has_escapes && !lexer->skips_values && !unescape(lexer->arena, &token->as.text, is_name))
    return TOKEN_INVALID;
  lexer->at = next;
  return is_name ? TOKEN_NAME : TOKEN_STRING;
}
