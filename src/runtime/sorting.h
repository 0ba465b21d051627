// A stable merge sort of numbers and strings, n log n whatever the values.
#ifndef EXPR_SORTING_H
#define EXPR_SORTING_H

#include "value.h"

typedef struct SortKey {
  union {
    int64_t number_bits;
    const char *bytes; // of a string that the caller keeps alive
  };
  uint32_t length;   // of a string; for a number, a mark of its tag
  uint32_t position; // the caller's
} SortKey;

// Pushes a userdata with room for sorting `count` keys, and gives the first, or NULL.
INTERNAL SortKey *sort_keys_new(Context *context, int64_t count);
// For a string, or a number that is not NaN.
INTERNAL bool sort_key_set(Context *context, SortKey *key, Value value, int64_t position);
// Sorts numbers before strings. Gives the sorted keys, somewhere in the userdata, or NULL.
INTERNAL const SortKey *sort_keys(Context *context, SortKey *keys, int64_t count);

// Pushes the list of the elements of `list` at the positions of the keys, once they are sorted.
INTERNAL Value list_sorted(Context *context, Value list, SortKey *keys, int64_t count);
// Pushes the list of a snapshot's keys in order.
INTERNAL Value record_sorted_keys(Context *context, Value snapshot);

#endif
