// Lines and columns. The lexer keeps only byte offsets; these are counted when someone asks.
#ifndef EXPR_PLACE_H
#define EXPR_PLACE_H

#include "text.h"

// Lines and columns count from 1, columns in code points. A line of 0 is unknown.
typedef struct Place {
  uint32_t offset, line, column;
} Place;

// The place of the first character, which follows the byte-order mark if there is one.
INTERNAL Place place_of_start(Text source);
// Counts on from `place` to `offset`. An offset that is not ahead gives `place`.
INTERNAL Place place_advance(Text source, Place place, uint32_t offset);

static inline Place place_of(Text source, uint32_t offset) {
  return place_advance(source, place_of_start(source), offset);
}

#endif
