#include "arena.h"

#define BLOCK_SIZE ((size_t)32 * 1024)
#define FIRST_CAPACITY 128 // enough for most formulas, so that their arrays never move

bool arena_charge(Arena *arena, size_t size) {
  arena->charged += (int64_t)size;
  if (arena->charged <= arena->limits->of[LIMIT_MEMORY]) return true;
  return fault_limit(arena->fault, LIMIT_MEMORY, arena->limits);
}

void *arena_allocate_block(Arena *arena, size_t size) {
  bool alone = size > BLOCK_SIZE / 4; // so that little of the current block is wasted
  if (!arena_charge(arena, alone ? size : BLOCK_SIZE)) return NULL;
  if (alone) return arena->acquire(arena, size);
  arena_use_block(arena, arena->acquire(arena, BLOCK_SIZE), BLOCK_SIZE);
  return arena_allocate(arena, size);
}

void *arena_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size,
                 size_t wanted) {
  size_t count = *capacity, grown = count ? count * 2 : FIRST_CAPACITY;
  if (grown < wanted) grown = wanted;
  if (grown > UINT32_MAX || (uint64_t)grown * item_size > SIZE_MAX / 2) {
    fault_limit(arena->fault, LIMIT_MEMORY, arena->limits);
    return NULL;
  }
  void *moved = arena_allocate(arena, grown * item_size);
  if (!moved) return NULL;
  if (count) memcpy(moved, items, count * item_size);
  FORBID_MEMORY(items, count * item_size);
  *capacity = (uint32_t)grown;
  return moved;
}
