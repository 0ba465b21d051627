// Advice for a number that is typed as several: 4,5 and 1,234.50 and 1.000,50 and 1 000.
#include "advice.h"

#include <stdio.h>

#define MOST_GROUPS 7 // of thousands, in 64 bits

static size_t count_digits(const char *text) { return strspn(text, "0123456789"); }
static bool is_all_digits(const char *text) { return *text && !text[count_digits(text)]; }

// Whether a number can start so when its thousands are set apart.
static bool is_first_group(const char *text) {
  return is_digit(*text) && *text != '0' && count_digits(text) <= 3;
}

// Whether the next token touches the last. The host's tokens do where they have no positions.
static bool touches_previous(const Parser *parser) {
  TokenList *list = parser->list;
  if (!list) return parser->previous.end == parser->token.span.start;
  uint32_t last = list->place(list, parser->previous.start).offset;
  return !last || last + strlen(typed(parser, parser->previous, "").text) ==
                      list->place(list, parser->token.span.start).offset;
}

// Takes the number that continues the last one: after a comma that touches both, or after spaces.
static bool take_part(Parser *ahead, bool by_comma, Excerpt *part) {
  if (by_comma) {
    if (ahead->token.kind != TOKEN_COMMA || !touches_previous(ahead)) return false;
    look_ahead(ahead);
    if (!touches_previous(ahead)) return false;
  }
  if (ahead->token.kind != TOKEN_NUMBER || ahead->token.starts_line) return false;
  *part = typed(ahead, ahead->token.span, "");
  look_ahead(ahead);
  return is_digit(*part->text);
}

// Appends the later groups of thousands to `number`. Returns false where the parts are none.
static bool join_groups(Parser ahead, bool by_comma, Excerpt *number) {
  if (!is_first_group(number->text)) return false;
  int groups = 1;
  for (Excerpt part; take_part(&ahead, by_comma, &part); groups++) {
    size_t used = strlen(number->text), room = sizeof number->text - used;
    if (groups == MOST_GROUPS || !is_all_digits(number->text) || count_digits(part.text) != 3 ||
        (size_t)snprintf(number->text + used, room, "%s", part.text) >= room) {
      return false;
    }
  }
  return groups > 1;
}

// Reads the comma as a decimal sign, and so a point before it as the mark of thousands.
static bool offer_decimal(Parser ahead, const char *whole) {
  Excerpt fraction, more;
  if (!take_part(&ahead, true, &fraction) || strpbrk(fraction.text, ".xob")) return false;
  if (take_part(&ahead, true, &more)) return false;
  size_t first = count_digits(whole);
  const char *thousands = whole + first + (whole[first] == '.');
  bool is_grouped = is_first_group(whole) && is_all_digits(thousands) && strlen(thousands) == 3;
  if (!is_all_digits(whole) && !is_grouped) return false;
  fault_append(ahead.fault, "; write a decimal number with a point: %.*s%s.%s", (int)first, whole,
               thousands, fraction.text);
  return true;
}

bool advise_on_split_number(Parser *parser) {
  if (parser->previous_kind != TOKEN_NUMBER) return false;
  bool by_comma = parser->token.kind == TOKEN_COMMA;
  Excerpt first = typed(parser, parser->previous, ""), joined = first;
  bool is_decimal = offer_decimal(*parser, first.text);
  if (!join_groups(*parser, by_comma, &joined)) return is_decimal;
  fault_append(parser->fault,
               is_decimal ? ", or %s for thousands"
               : by_comma ? "; write a number without commas: %s"
                          : "; if this is one number, write it without spaces: %s",
               joined.text);
  return true;
}
