// Advice for a character that starts no token, in terms of what its typist probably wanted.
#include "lexer.h"

#include "unicode.h"

#include <inttypes.h>

static const struct {
  const char *characters, *advice;
} advice_by_character[] = {
    {"&", "write 'and' to join conditions, '..' to join text, or bitand(a, b) for bits"},
    {"|", "write 'or' to join conditions, bitor(a, b) for bits, or abs(x) for |x|"},
    {"~", "write != for 'not equal', or bitxor(a, b) or bitnot(a) for bits"},
    {"\\", "write / to divide, or // to divide and round down"},
    {"$€£¥", "leave it out, or put a name that holds it in `backticks`"},
    {"”’„‚«»´″′", "put text in straight quotes: \"like this\""},
    {"²", "write ^2"},
    {"³", "write ^3"},
    {"√", "write sqrt(x)"},
    {"∧", "write 'and'"},
    {"∨", "write 'or'"},
    {"¬", "write 'not'"},
    {"≈", "write abs(a - b) < 0.001 for 'about equal'"},
    {"½⅓⅔¼¾", "write a fraction with /, as in 1 / 2"},
    {"°", "write rad(x) to turn degrees into radians"},
    {"—‐‑‒－", "write - to subtract"},
    {"∗⋅✕＊", "write * to multiply"},
    {"（）［］｛｝，．：；＋／＝＜＞０１２３４５６７８９", "type its ordinary, half-width form"},
};

TokenKind lex_stray_character(Lexer *lexer) {
  const char *start = lexer->at, *end = start;
  uint32_t character = utf8_decode(&end, lexer->end);
  Excerpt typed = excerpt(text_between(start, end));
  if (character == 0) {
    return REFUSE(lexer, start, end,
                  "unexpected NUL byte; if the text is UTF-16, save it as UTF-8");
  }
  if (character == NOT_A_CHARACTER) {
    return REFUSE(lexer, start, end,
                  "the byte \\x%02X is not valid in UTF-8 text; save it as UTF-8",
                  (unsigned char)*start);
  }
  if (character == '#') {
    Text name = text_between(end, lexer_skip_word(end, lexer->end));
    return REFUSE(lexer, start, end,
                  "'#' gives no length; write len(%s), or put a space after '#' for a comment",
                  name.length ? excerpt(name).text : "x");
  }
  Fault *fault = lexer->arena->fault;
  fault_at(fault, FAULT_INVALID_TOKEN, lexer_span(lexer, start, end), "unexpected character '%s'",
           typed.text);
  if (character > '~') fault_append(fault, " (U+%04" PRIX32 ")", character);
  const char *advice = "remove it, or put text in quotes";
  for (size_t i = 0; i < COUNT_OF(advice_by_character); i++) {
    if (strstr(advice_by_character[i].characters, typed.text))
      advice = advice_by_character[i].advice;
  }
  fault_append(fault, "; %s", advice);
  return TOKEN_INVALID;
}
