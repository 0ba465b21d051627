// The instructions as text, for `expr.disassemble`.
#include "../runtime/number_text.h"
#include "compiler.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
  const char *name, *shown;
} opcodes[OPCODE_COUNT] = {
#define X(name, pushes, listing) {#name, listing},
    OPCODES(X)
#undef X
};

static void write_constant(char *out, size_t size, const Instruction *instruction) {
  Value value = instruction->op == OP_CONSTANT ? whole_constant(instruction)
                                               : pack(small_constant(instruction));
  const char *word = value.tag == TAG_NULL ? "null" : value.integer ? "true" : "false";
  (void)snprintf(out, size, " %s",
                 is_number(value) ? number_text(value, NUMBER_AS_SOURCE).bytes : word);
}

// Writes the part of an instruction that `letter` stands for in OPCODES.
static void write_part(char *out, size_t size, const Program *program, uint32_t index,
                       char letter) {
  const Instruction *instruction = &program->code[index];
  const Node *node = &program->nodes[instruction->node];
  if (instruction->op == OP_FIELD) node--; // its key
  *out = '\0';
  if (letter == 'a' || letter == 'b') {
    (void)snprintf(out, size, " %" PRId32, letter == 'a' ? instruction->a : instruction->b);
  } else if (letter == '>' && instruction->b) {
    (void)snprintf(out, size, " -> %" PRId64, (int64_t)index + instruction->b);
  } else if (letter == 'k') {
    write_constant(out, size, instruction);
  } else if (letter == 'o' || letter == 'f') {
    (void)snprintf(out, size, " %s",
                   letter == 'o' ? token_info[node->op].spelling : instruction->builtin->name);
  } else if (letter == 's' || (letter == 't' && holds_text(node))) {
    Text text = (letter == 's' ? &program->nodes[instruction->a] : node)->as.text;
    (void)snprintf(out, size, " '%s'", excerpt(text).text);
  }
}

void push_listing(lua_State *L, const Program *program) {
  luaL_Buffer listing;
  luaL_buffinit(L, &listing);
  char part[sizeof(Excerpt) + 48];
  for (uint32_t i = 0; i < program->variable_count; i++) {
    (void)snprintf(part, sizeof part, "slot %d is '%s'\n", -1 - (int)i,
                   excerpt(program->nodes[program->variables[i].node].as.text).text);
    luaL_addstring(&listing, part);
  }
  for (uint32_t i = 0; i < program->code_count; i++) {
    Opcode op = program->code[i].op;
    (void)snprintf(part, sizeof part, "%s%4" PRIu32 "  %s", i ? "\n" : "", i, opcodes[op].name);
    luaL_addstring(&listing, part);
    for (const char *letter = opcodes[op].shown; *letter; letter++) {
      write_part(part, sizeof part, program, i, *letter);
      luaL_addstring(&listing, part);
    }
  }
  luaL_pushresult(&listing);
}
