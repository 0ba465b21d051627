// A walk down nested lists and records, without C recursion: a stack of cursors under the depth
// limit, which is also what ends a walk round a cycle.
#ifndef EXPR_WALK_H
#define EXPR_WALK_H

#include "buffer.h"
#include "container.h"

typedef struct Level {
  Cursor cursor;
  union { // for the walker's own use
    Value partner;
    uint64_t sum;
  };
} Level;

typedef struct Walk {
  Level *level; // the innermost, or NULL outside all containers
  Buffer levels;
} Walk;

static inline void walk_open(Context *context, Walk *walk) {
  walk->level = NULL;
  buffer_open(context, &walk->levels);
}

// Opens a level for a container of that `type`, with its `sum` at 0.
INTERNAL bool walk_enter(Context *context, Walk *walk, Value container, Type type);

static inline void walk_leave(Walk *walk) {
  walk->levels.used -= sizeof(Level);
  walk->level = walk->levels.used ? walk->level - 1 : NULL;
}

// Leaves the Lua stack as it was before `walk_open`.
static inline void walk_close(Context *context, const Walk *walk) {
  lua_settop(context->L, walk->levels.anchor - 1);
}

#endif
