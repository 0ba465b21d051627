// Growing memory for one operation. It starts on the C stack, and moves into a userdata that is
// charged to the limits and kept in a slot of the Lua stack.
#ifndef EXPR_BUFFER_H
#define EXPR_BUFFER_H

#include "value.h"

typedef struct Buffer {
  char *bytes;
  size_t used, capacity;
  int anchor;
  _Alignas(8) char first[192];
} Buffer;

// Pushes the slot that the buffer needs for as long as it is used.
static inline void buffer_open(Context *context, Buffer *buffer) {
  lua_pushnil(context->L);
  buffer->bytes = buffer->first;
  buffer->used = 0;
  buffer->capacity = sizeof buffer->first;
  buffer->anchor = lua_gettop(context->L);
}

INTERNAL bool buffer_grow(Context *context, Buffer *buffer, size_t more);

// Makes room for `more` bytes. What the buffer holds may move.
static inline bool buffer_reserve(Context *context, Buffer *buffer, size_t more) {
  return LIKELY(more <= buffer->capacity - buffer->used) || buffer_grow(context, buffer, more);
}

// Adds `size` bytes, not yet filled in, and gives their address, or NULL.
static inline void *buffer_extend(Context *context, Buffer *buffer, size_t size) {
  if (!buffer_reserve(context, buffer, size)) return NULL;
  buffer->used += size;
  return buffer->bytes + buffer->used - size;
}

static inline bool buffer_add(Context *context, Buffer *buffer, Text text) {
  char *out = buffer_extend(context, buffer, text.length);
  if (out) memcpy(out, text.bytes, text.length);
  return out;
}

// Pushes what the buffer holds as a string.
static inline Value buffer_string(Context *context, const Buffer *buffer) {
  return string_new(context, (Text){buffer->bytes, buffer->used});
}

#endif
