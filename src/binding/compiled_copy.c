// Moving a compilation out of the arena, into one userdata.
#include "compiled.h"

// Goes over the parts twice: to add up their sizes, while `to` is NULL, and then to copy them.
typedef struct Copier {
  char *to;
  size_t size;
} Copier;

static ALWAYS_INLINE void *copy(Copier *copier, const void *from, size_t size) {
  size_t offset = copier->size;
  copier->size += size;
  if (!copier->to || size == 0) return (void *)from;
  return memcpy(copier->to + offset, from, size);
}

#define COPY_ARRAY(copier, array, count) ((array) = copy(copier, array, (count) * sizeof *(array)))

static ALWAYS_INLINE void copy_text(Copier *copier, Text *text) {
  text->bytes = text->length ? copy(copier, text->bytes, text->length) : "";
}

// The arrays come first, and those of 8-byte items before the others, so that all are aligned.
static ALWAYS_INLINE void copy_parts(Copier *copier, Compiled *compiled, Text source) {
  Target *target = &compiled->target;
  uint32_t count = compiled->tree.nodes.count;
  Node *nodes = COPY_ARRAY(copier, compiled->tree.nodes.items, count);
  Text *arguments = copy(copier, target->arguments, target->argument_count * sizeof(Text));
  target->arguments = arguments;
  if (compiled->way == WAY_SCALAR) {
    ScalarKernel *kernel = &compiled->scalar;
    COPY_ARRAY(copier, kernel->steps, kernel->step_count);
    COPY_ARRAY(copier, kernel->slots, kernel->slot_count);
    COPY_ARRAY(copier, kernel->variables, kernel->variable_count);
  } else {
    Program *program = &compiled->program;
    program->nodes = nodes;
    COPY_ARRAY(copier, program->code, program->code_count);
    COPY_ARRAY(copier, program->variables, program->variable_count);
  }
  if (compiled->locations) COPY_ARRAY(copier, compiled->locations, count);
  for (uint32_t i = 0; i < target->argument_count; i++) copy_text(copier, &arguments[i]);
  // Text within the source stays as long as the function keeps that.
  for (Node *node = nodes; node < nodes + count; node++) {
    bool is_in_source = (uintptr_t)node->as.text.bytes - (uintptr_t)source.bytes < source.length;
    if (holds_text(node) && !is_in_source) copy_text(copier, &node->as.text);
  }
}

Compiled *push_compiled(lua_State *L, Compiled *draft, Text source) {
  Copier copier = {NULL, 0};
  copy_parts(&copier, draft, source);
  Compiled *compiled = lua_newuserdata(L, sizeof *compiled + copier.size);
  *compiled = *draft;
  copy_parts(&(Copier){(char *)(compiled + 1), 0}, compiled, source);
  compiled->general = compiled->way == WAY_GENERAL ? compiled : NULL;
  return compiled;
}
