// Number tokens, and the refusal of text that only looks like one.
#include "lexer.h"

#include "numeral.h"

static bool has_digits(const char *at, int count) {
  while (count > 0 && is_digit(*at++)) count--;
  return count == 0;
}

// 1,000 would otherwise be the two numbers 1 and 0.
static COLD TokenKind refuse_thousands(Lexer *lexer, const char *comma) {
  const char *start = lexer->at, *end = comma;
  for (ptrdiff_t group = comma - start; group == 3 && start - lexer->start >= 2;) {
    if (start[-1] != ',' || !is_digit(start[-2])) break;
    const char *group_end = --start;
    while (start > lexer->start && is_digit(start[-1])) start--;
    group = group_end - start;
  }
  while (is_digit(*end) || (*end == '.' && is_digit(end[1])) ||
         (*end == ',' && has_digits(end + 1, 3))) {
    end++;
  }
  Excerpt typed = excerpt(text_between(start, end)), joined = {{0}};
  for (size_t from = 0, to = 0; typed.text[from]; from++) {
    if (typed.text[from] != ',') joined.text[to++] = typed.text[from];
  }
  return REFUSE(lexer, start, end,
                "a number cannot hold a comma; write %s as %s, or put a space after the comma if "
                "it parts two numbers",
                typed.text, joined.text);
}

// The end of the "-01-15" that follows a year, or NULL.
static const char *match_month_and_day(const char *at, const char *end) {
  for (int part = 0; part < 2; part++) {
    size_t dash = lexer_minus_length(at, end);
    if (!dash || !has_digits(at + dash, 2)) return NULL;
    at += dash + 2;
  }
  return is_digit(*at) ? NULL : at;
}

static COLD TokenKind refuse_date(Lexer *lexer, const char *end) {
  const char *start = lexer->at, *month = start + 4 + lexer_minus_length(start + 4, end);
  return REFUSE(lexer, start, end,
                "this looks like a date; put it in quotes for text, \"%s\", or write spaces to "
                "subtract, %.4s - %.2s - %.2s",
                excerpt(text_between(start, end)).text, start, month, end - 2);
}

// Explains a numeral that is flawed, or that runs into a word.
static COLD TokenKind refuse_numeral(Lexer *lexer, const Numeral *numeral) {
  const char *start = lexer->at, *end = lexer_skip_word(numeral->end, lexer->end);
  const char *base = numeral->base == 2 ? "binary" : numeral->base == 8 ? "octal" : "hexadecimal";
  Text word = text_between(numeral->end, end);
  Excerpt typed = excerpt(text_between(start, end));
  if (word.length && *word.bytes == '_') {
    return REFUSE(lexer, start, end, "in %s, a '_' must stand between two digits", typed.text);
  }
  if (word.length && numeral->base != 10) {
    const char *after_digit = word.bytes;
    utf8_decode(&after_digit, end);
    return REFUSE(lexer, start, end, "'%s' is not a digit of the %s number %s",
                  excerpt(text_between(word.bytes, after_digit)).text, base, typed.text);
  }
  if (text_spells(word, "e")) {
    Excerpt number = excerpt(text_between(start, word.bytes));
    return REFUSE(lexer, start, end, "%s has no exponent; write its digits, as in %s3, or %s * e",
                  typed.text, typed.text, number.text);
  }
  if (word.length) {
    return REFUSE(lexer, start, end, "a number cannot touch a word; write %s %s%s for %s",
                  excerpt(text_between(start, word.bytes)).text,
                  token_keyword(word) == TOKEN_NAME ? "* " : "", excerpt(word).text, typed.text);
  }
  if (numeral->flaw == NUMERAL_NO_DIGITS) {
    return REFUSE(lexer, start, end, "%s must be followed by %s digits", typed.text, base);
  }
  if (numeral->is_float) {
    return REFUSE(lexer, start, end, "the number %s is too large; the largest is about 1.8e308",
                  typed.text);
  }
  return REFUSE(lexer, start, end,
                "the integer %s is too large; the largest is 9223372036854775807%s", typed.text,
                numeral->base == 10 ? ", so end it with .0 for a float, or put it in quotes" : "");
}

static bool is_too_large(const Lexer *lexer, const Numeral *numeral) {
  return !numeral->is_float && numeral->integer > INT64_MAX &&
         !(lexer->takes_least_integer && lexer->previous == TOKEN_MINUS);
}

TokenKind lex_number(Lexer *lexer, Token *token) {
  Numeral numeral;
  numeral_read(text_between(lexer->at, lexer->end), &numeral);
  const char *end = numeral.end;
  if (UNLIKELY(numeral.flaw || is_too_large(lexer, &numeral) ||
               (*end != ' ' && lexer_skip_word(end, lexer->end) != end))) {
    return refuse_numeral(lexer, &numeral);
  }
  if (UNLIKELY(*end == ',') && is_digit(end[-1]) && end[1] == '0' && has_digits(end + 2, 2)) {
    return refuse_thousands(lexer, end);
  }
  if (*end != ' ' && end - lexer->at == 4 && has_digits(lexer->at, 4)) {
    const char *date_end = match_month_and_day(end, lexer->end);
    if (date_end) return refuse_date(lexer, date_end);
  }
  token->is_float = numeral.is_float;
  if (numeral.is_float) {
    token->as.real = numeral.real;
  } else {
    token->as.integer = (int64_t)numeral.integer;
  }
  lexer->at = end;
  return TOKEN_NUMBER;
}
