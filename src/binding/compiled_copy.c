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

// The texts come last, so that all else is aligned.
static ALWAYS_INLINE void copy_recipe(Copier *copier, Compiled *compiled, Text source) {
  Recipe *recipe = COPY_ARRAY(copier, compiled->recipe, 1);
  Target *target = &recipe->target;
  uint32_t count = recipe->tree.nodes.count;
  Node *nodes = COPY_ARRAY(copier, recipe->tree.nodes.items, count);
  if (compiled->way != WAY_SCALAR) compiled->program.nodes = nodes;
  if (recipe->locations) COPY_ARRAY(copier, recipe->locations, count);
  Text *arguments = copy(copier, target->arguments, target->argument_count * sizeof(Text));
  target->arguments = arguments;
  for (uint32_t i = 0; i < target->argument_count; i++) copy_text(copier, &arguments[i]);
  // Text within the source stays as long as the function keeps that.
  for (uint32_t i = 0; i < count; i++) {
    Text *text = &nodes[i].as.text;
    if (holds_text(&nodes[i]) && (uintptr_t)text->bytes - (uintptr_t)source.bytes >= source.length)
      copy_text(copier, text);
  }
}

static ALWAYS_INLINE void copy_parts(Copier *copier, Compiled *compiled, Text source) {
  if (compiled->way == WAY_SCALAR) {
    ScalarKernel *kernel = &compiled->scalar;
    COPY_ARRAY(copier, kernel->steps, kernel->step_count);
    ScalarSlot *aside = kernel->slots - kernel->aside_count;
    kernel->slots = COPY_ARRAY(copier, aside, (size_t)kernel->aside_count + kernel->slot_count);
    kernel->slots += kernel->aside_count;
    // Only their places among the `params` are still needed.
    if (compiled->recipe) COPY_ARRAY(copier, kernel->variables, kernel->variable_count);
  } else {
    Program *program = &compiled->program;
    COPY_ARRAY(copier, program->code, program->code_count);
    COPY_ARRAY(copier, program->variables, program->variable_count);
  }
  if (compiled->recipe) copy_recipe(copier, compiled, source);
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
