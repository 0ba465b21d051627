// A hash table from names to numbers, which keeps resolving linear however many names there are.
#ifndef EXPR_NAME_TABLE_H
#define EXPR_NAME_TABLE_H

#include "arena.h"

typedef struct NameEntry {
  Text name;
  uint32_t number;
} NameEntry;

// It starts as all zeros.
typedef struct NameTable {
  NameEntry *entries;
  uint32_t count, capacity;
} NameTable;

// The number kept for `name`, or NOWHERE.
INTERNAL uint32_t name_table_get(const NameTable *table, Text name);
// Where the number is kept for a name that the table has.
INTERNAL uint32_t *name_table_find(const NameTable *table, Text name);
// Where the number for `name` is kept; a new name's is NOWHERE. NULL at the memory limit.
INTERNAL uint32_t *name_table_enter(NameTable *table, Arena *arena, Text name);

#endif
