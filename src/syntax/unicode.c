#include "unicode.h"

static const void *find_row(const CodeTable *table, uint32_t character) {
  size_t low = 0, high = table->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    const CodeRange *row = (const void *)((const char *)table->rows + middle * table->row_size);
    if (character < row->first) {
      high = middle;
    } else if (character > row->last) {
      low = middle + 1;
    } else {
      return row;
    }
  }
  return NULL;
}

bool unicode_starts_name(uint32_t character) {
  return character == '_' || find_row(&unicode_letters, character);
}

bool unicode_continues_name(uint32_t character) {
  return unicode_starts_name(character) || find_row(&unicode_marks_and_digits, character);
}

bool unicode_is_space(uint32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  return find_row(&unicode_spaces, character);
}

bool unicode_is_control(uint32_t character) {
  return character < ' ' || (character >= 0x7F && character <= 0x9F) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

Text unicode_trim(Text text) {
  const char *start = text.bytes, *end = start + text.length;
  for (const char *next = start; start < end; start = next) {
    if (!unicode_is_space(utf8_decode(&next, end))) break;
  }
  while (start < end) {
    const char *last = end - 1;
    while (last > start && end - last < UTF8_MAX_BYTES && utf8_continues(*last)) last--;
    const char *next = last;
    if (!unicode_is_space(utf8_decode(&next, end)) || next != end) break;
    end = last;
  }
  return text_between(start, end);
}

int unicode_change_case(uint32_t character, LetterCase wanted,
                        uint32_t changed[MAX_CASE_EXPANSION]) {
  bool upper = wanted == UPPER_CASE;
  const CaseExpansion *expansion =
      find_row(upper ? &unicode_upper_expansions : &unicode_lower_expansions, character);
  if (expansion) {
    memcpy(changed, expansion->changed, sizeof expansion->changed);
    return changed[2] ? 3 : 2;
  }
  const CaseRange *row = find_row(upper ? &unicode_to_upper : &unicode_to_lower, character);
  bool moves = row && (character - row->range.first) % row->stride == 0;
  changed[0] = moves ? character + (uint32_t)row->shift : character;
  return 1;
}
