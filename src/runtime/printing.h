// Values as text: joined by `..`, and written as source by `inspect`.
#ifndef EXPR_PRINTING_H
#define EXPR_PRINTING_H

#include "buffer.h"

// Whether `..` and `join` can write this value.
static inline bool is_joinable(Value value) {
  return value.tag <= TAG_BOOLEAN || value.tag == TAG_STRING;
}

// Adds a joinable value as `str` writes it.
INTERNAL bool buffer_add_joinable(Context *context, Buffer *buffer, Value value);

// Checks the operands of one `..`. `left` may be any string in place of the real one.
INTERNAL bool check_concat(Context *context, Value left, Value right);
// Pushes the joinable `pieces` as one string.
INTERNAL Value concat(Context *context, const Value *pieces, int count);

// Pushes a value as source text that reads back.
INTERNAL Value inspect(Context *context, Value value);

#endif
