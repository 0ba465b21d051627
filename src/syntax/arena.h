// Memory for one reading or compilation: taken piece by piece, and dropped all at once.
// Its blocks come from `acquire`, so that Lua can own them and an error leaks nothing.
#ifndef EXPR_ARENA_H
#define EXPR_ARENA_H

#include "fault.h"

typedef struct Arena Arena;
struct Arena {
  char *free, *end;
  int64_t charged; // against the memory limit
  const Limits *limits;
  Fault *fault;
  // Gives a block that lives as long as the arena. It does not return where memory has run out.
  void *(*acquire)(Arena *arena, size_t size);
};

// Each returns false or NULL, with the fault set, at the memory limit.
INTERNAL bool arena_charge(Arena *arena, size_t size);
INTERNAL void *arena_allocate_block(Arena *arena, size_t size);
// Moves a full array to one of twice the capacity, or of `wanted` if that is more, and returns it.
INTERNAL void *arena_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size,
                          size_t wanted);

// Makes `block` the one that pieces are taken from.
static inline void arena_use_block(Arena *arena, char *block, size_t size) {
  FORBID_MEMORY(block, size);
  arena->free = block;
  arena->end = block + size;
}

static inline void *arena_allocate(Arena *arena, size_t size) {
  size_t taken = (size + GUARD_BYTES + 7) & ~(size_t)7;
  if (UNLIKELY(taken > (size_t)(arena->end - arena->free)))
    return arena_allocate_block(arena, size);
  ALLOW_MEMORY(arena->free, size);
  arena->free += taken;
  return arena->free - taken;
}

// A growing array in an arena. It starts as all zeros.
#define ARRAY_OF(Item)        \
  struct {                    \
    Item *items;              \
    uint32_t count, capacity; \
  }

// Makes room for `more` items, which are fewer than 128. Earlier items may move.
#define ARRAY_RESERVE(arena, array, more)                \
  (LIKELY((array).count + (more) <= (array).capacity) || \
   ((array).items =                                      \
        arena_grow(arena, (array).items, &(array).capacity, sizeof *(array).items, 0)))

// Adds an item, not yet filled in, and gives its address, or NULL. Earlier items may move.
#define ARRAY_PUSH(arena, array) \
  (ARRAY_RESERVE(arena, array, 1) ? &(array).items[(array).count++] : NULL)

#endif
