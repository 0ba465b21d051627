#include "walk.h"

#define LEVEL_STEPS 6

bool walk_enter(Context *context, Walk *walk, Value container, Type type) {
  int64_t depth = (int64_t)(walk->levels.used / sizeof(Level));
  if (depth >= context->settings->limits.of[LIMIT_DEPTH])
    return context_exceeds(context, LIMIT_DEPTH);
  if (!charge_steps(context, LEVEL_STEPS) || !context_reserve_stack(context, 2)) return false;
  walk->level = buffer_extend(context, &walk->levels, sizeof(Level));
  if (!walk->level) return false;
  walk->level->sum = 0;
  return cursor_open(context, &walk->level->cursor, container, type);
}
