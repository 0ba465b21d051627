// What the module keeps for each Lua state. Every function of `expr` has it as its first upvalue,
// and the words below as the rest, since pushing an upvalue is far quicker than making a string.
#ifndef EXPR_MODULE_H
#define EXPR_MODULE_H

#include "../builtins/builtin.h"
#include "../syntax/tree.h"

// clang-format off
// The field names of tokens and nodes.
#define FIELD_WORDS(X)                                                                       \
  X(kind) X(value) X(text) X(pos) X(last) X(line) X(column) X(name) X(operand) X(op) X(left) \
  X(right) X(ops) X(operands) X(condition) X(consequent) X(alternative) X(object) X(key)     \
  X(optional) X(callee) X(args) X(method) X(items) X(keys) X(values) X(params) X(body)       \
  X(statements)
// clang-format on

typedef enum Word {
#define X(word) WORD_##word,
  FIELD_WORDS(X)
#undef X
  // Each of these begins a run of words, in the order of its own enumeration.
  WORD_NODE_KINDS,
  WORD_TOKEN_KINDS = WORD_NODE_KINDS + PUBLIC_NODE_KINDS,
  WORD_COUNT = WORD_TOKEN_KINDS + TOKEN_END,
} Word;

// Lua keeps one copy of each short string, so a word is known by its address.
typedef struct WordMap {
  const char *addresses[128];
  uint8_t numbers[128];
} WordMap;

typedef struct Scratch Scratch;

typedef struct Module {
  Runtime runtime;
  Scratch *scratch;       // which the module's user value keeps alive
  char checked_functions; // its address is a key in the registry
  BuiltinIndex builtins;
  WordMap node_kinds, token_kinds;
} Module;

#define MODULE_UPVALUE lua_upvalueindex(1)

INTERNAL const char *word_text(Word word);
// Pushes the state's Module, which is made at the first call.
INTERNAL Module *module_push(lua_State *L);
// Pushes all WORD_COUNT words.
INTERNAL void module_push_words(lua_State *L);

static inline Module *module_of_call(lua_State *L) { return lua_touserdata(L, MODULE_UPVALUE); }
static inline void push_word(lua_State *L, Word word) {
  lua_pushvalue(L, lua_upvalueindex(2 + (int)word));
}

// Anything but a string is the empty text.
static inline Text word_at(lua_State *L, int index) {
  return lua_type(L, index) == LUA_TSTRING ? text_at(L, index) : text_of("");
}

// Pushes a raw field of the table at the absolute `index`, and gives its type.
static inline int push_field(lua_State *L, int index, Word word) {
  push_word(L, word);
  return lua_rawget(L, index);
}

static inline size_t word_slot(const char *address) {
  return (size_t)((uintptr_t)address * UINT64_C(0x9E3779B97F4A7C15) >> 57);
}

// The number of the value at the top of the stack, whose type is `type`, or -1.
static inline int word_number(lua_State *L, const WordMap *map, int type) {
  if (type != LUA_TSTRING) return -1;
  const char *address = lua_tostring(L, -1);
  for (size_t slot = word_slot(address);; slot = (slot + 1) % COUNT_OF(map->addresses)) {
    if (map->addresses[slot] == address) return map->numbers[slot];
    if (!map->addresses[slot]) return -1;
  }
}

#endif
