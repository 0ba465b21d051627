#include "buffer.h"

bool buffer_grow(Context *context, Buffer *buffer, size_t more) {
  if (more > SIZE_MAX / 8) return context_exceeds(context, LIMIT_MEMORY);
  size_t capacity = buffer->used + more;
  if (capacity < buffer->capacity * 2) capacity = buffer->capacity * 2;
  if (!charge_allocation(context, STRING_BYTES, capacity, 1)) return false;
  char *bytes = lua_newuserdata(context->L, capacity);
  memcpy(bytes, buffer->bytes, buffer->used);
  lua_replace(context->L, buffer->anchor);
  buffer->bytes = bytes;
  buffer->capacity = capacity;
  return true;
}
