// Numbers as text, in the shortest form that reads back, whatever the locale.
#ifndef EXPR_NUMBER_TEXT_H
#define EXPR_NUMBER_TEXT_H

#include "value.h"

typedef enum NumberStyle {
  NUMBER_FOR_PEOPLE, // 3, and words for what is not finite: for messages
  NUMBER_AS_TEXT,    // 3, as `str` writes it
  NUMBER_AS_SOURCE,  // 3.0, which reads back as a float
} NumberStyle;

typedef struct NumberText {
  char bytes[30]; // ends in a NUL
  uint8_t length;
  uint8_t steps; // what it cost to make
} NumberText;

INTERNAL NumberText number_text(Value number, NumberStyle style);

// Writes the first `count` significant digits of the positive, finite `real`, rounded, with no
// NUL. Returns the power of ten at which the first one stands.
#define MAX_FLOAT_DIGITS 450
INTERNAL int float_digits(double real, int count, char *digits);

#endif
