#include "name_table.h"

// The entry that holds `name`, or the empty one where it belongs.
static NameEntry *probe(const NameTable *table, Text name) {
  // The table's address seeds the hash, so that no text can be written to collide.
  uint64_t hash = text_hash(name, (uintptr_t)table->entries);
  for (;; hash++) {
    NameEntry *entry = &table->entries[hash & (table->capacity - 1)];
    if (!entry->name.bytes || text_equal(entry->name, name)) return entry;
  }
}

static bool grow(NameTable *table, Arena *arena) {
  NameTable old = *table;
  table->capacity = old.capacity ? old.capacity * 2 : 16;
  table->entries = arena_allocate(arena, table->capacity * sizeof(NameEntry));
  if (!table->entries) return false;
  for (uint32_t i = 0; i < table->capacity; i++) table->entries[i] = (NameEntry){.number = NOWHERE};
  for (uint32_t i = 0; i < old.capacity; i++) {
    if (old.entries[i].name.bytes) *probe(table, old.entries[i].name) = old.entries[i];
  }
  return true;
}

uint32_t name_table_get(const NameTable *table, Text name) {
  return table->count ? probe(table, name)->number : NOWHERE;
}

uint32_t *name_table_find(const NameTable *table, Text name) { return &probe(table, name)->number; }

uint32_t *name_table_enter(NameTable *table, Arena *arena, Text name) {
  if (table->count >= table->capacity / 2 && !grow(table, arena)) return NULL;
  NameEntry *entry = probe(table, name);
  table->count += !entry->name.bytes;
  entry->name = name;
  return &entry->number;
}
