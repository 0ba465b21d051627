// Classes and letter case of code points, independent of the process locale.
#ifndef EXPR_UNICODE_H
#define EXPR_UNICODE_H

#include "text.h"

#define BYTE_ORDER_MARK 0xFEFF

INTERNAL bool unicode_starts_name(uint32_t character);
INTERNAL bool unicode_continues_name(uint32_t character);
// Spaces of every width, and line ends.
INTERNAL bool unicode_is_space(uint32_t character);
// Controls, and characters that reorder or break a line: text for people shows them as escapes.
INTERNAL bool unicode_is_control(uint32_t character);
INTERNAL Text unicode_trim(Text text);

typedef enum LetterCase { LOWER_CASE, UPPER_CASE } LetterCase;

#define MAX_CASE_EXPANSION 3 // the upper case of one ligature is three letters

// Writes the code points of `character` in that case, and returns their count.
INTERNAL int unicode_change_case(uint32_t character, LetterCase wanted,
                                 uint32_t changed[MAX_CASE_EXPANSION]);

// What follows describes the generated file unicode_tables.c.

// Code points from `first` to `last`. In a case table, every `stride`th moves by `shift`.
typedef struct CodeRange {
  uint32_t first, last;
} CodeRange;
typedef struct CaseRange {
  CodeRange range;
  int32_t shift;
  uint32_t stride;
} CaseRange;
// A letter whose other case is several letters. Unused places hold 0.
typedef struct CaseExpansion {
  CodeRange range;
  uint32_t changed[MAX_CASE_EXPANSION];
} CaseExpansion;

// Rows that each begin with a CodeRange, in ascending order.
typedef struct CodeTable {
  const void *rows;
  size_t count, row_size;
} CodeTable;

INTERNAL const CodeTable unicode_letters, unicode_marks_and_digits, unicode_spaces;
INTERNAL const CodeTable unicode_to_lower, unicode_to_upper;
INTERNAL const CodeTable unicode_lower_expansions, unicode_upper_expansions;

#endif
