// Values as the machine holds them. Numbers and booleans are unboxed. Anything else stays on the
// Lua stack, where the collector sees it, and its Value holds the index of that slot.
#ifndef EXPR_VALUE_H
#define EXPR_VALUE_H

#include "../syntax/numeral.h"
#include "context.h"

#include <math.h>

enum {
  TAG_FLOAT,
  TAG_INTEGER,
  TAG_BOOLEAN,
  TAG_NULL,
  TAG_MISSING, // no value: a lookup found nothing
  TAG_FAULT,   // no value: the context's fault says why
  TAG_STRING,  // this and the rest are on the Lua stack
  TAG_CLOSURE,
  TAG_COLUMN,
  TAG_OBJECT, // any other userdata
  TAG_TABLE,
  TAG_BUILT, // a table that this evaluation has just built
};

// As wide as the payload, so that a Value has no padding and travels in two registers.
typedef int64_t Tag;

typedef struct Value {
  Tag tag;
  union {
    double real;
    int64_t integer; // also a boolean's 0 or 1, and a stack index
  };
} Value;

// A vector that straddles two is slow to load.
#define CACHE_LINE 64

// The first place for floats in `bytes`, which has a CACHE_LINE to spare, where a line begins.
static inline double *aligned_floats(char *bytes) {
  return (double *)(bytes + (0 - (uintptr_t)bytes) % CACHE_LINE);
}

// The userdata of a packed column.
typedef struct Column {
  int64_t length;
  double *values;
} Column;

#define NULL_VALUE ((Value){.tag = TAG_NULL})
#define MISSING_VALUE ((Value){.tag = TAG_MISSING})
#define FAULT_VALUE ((Value){.tag = TAG_FAULT})
// Sets the context's fault as `fault_set` does, and gives FAULT_VALUE.
#define FAIL(context, ...) (fault_set(&(context)->fault, __VA_ARGS__), FAULT_VALUE)

static ALWAYS_INLINE Value float_value(double real) {
  int64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return (Value){.tag = TAG_FLOAT, .integer = bits};
}
static ALWAYS_INLINE Value integer_value(int64_t n) {
  return (Value){.tag = TAG_INTEGER, .integer = n};
}
static ALWAYS_INLINE Value boolean_value(bool b) {
  return (Value){.tag = TAG_BOOLEAN, .integer = b};
}
static ALWAYS_INLINE Value stack_value(Tag tag, int index) {
  return (Value){.tag = tag, .integer = index};
}

static inline bool failed(Value value) { return UNLIKELY(value.tag == TAG_FAULT); }
static inline bool is_number(Value value) { return value.tag <= TAG_INTEGER; }
static inline bool is_on_stack(Value value) { return value.tag >= TAG_STRING; }
static inline bool is_container(Value value) { return value.tag >= TAG_COLUMN; }
static inline bool is_table(Value value) { return value.tag >= TAG_TABLE; }
static inline int stack_index(Value value) { return (int)value.integer; }

// A Value taken apart, so that the C compiler keeps a float in a floating-point register and an
// integer in a general one. Only the field that the tag calls for is meaningful.
typedef struct Register {
  Tag tag;
  double real;
  int64_t integer;
} Register;

// These two move bits, not union members, which would make the C compiler keep the value in memory.
static ALWAYS_INLINE Register unpack(Value value) {
  Register r = {.tag = value.tag, .integer = value.integer};
  int64_t bits = value.integer;
  double real;
  memcpy(&real, &bits, sizeof real);
  r.real = real;
  return r;
}

static ALWAYS_INLINE Value pack(Register r) {
  double real = r.real;
  int64_t bits;
  memcpy(&bits, &real, sizeof bits);
  return (Value){.tag = r.tag, .integer = r.tag == TAG_FLOAT ? bits : r.integer};
}

static inline double as_float(Value number) {
  return number.tag == TAG_FLOAT ? number.real : (double)number.integer;
}

// Whether `real` is whole and within 64 bits, and if so its integer.
static inline bool float_to_integer(double real, int64_t *integer) {
  if (!(real >= -0x1p63 && real < 0x1p63)) return false;
  *integer = (int64_t)real;
  return (double)*integer == real;
}

// Whether a float holds this number exactly.
static inline bool fits_float(Value number) {
  int64_t back;
  return number.tag == TAG_FLOAT ||
         (float_to_integer((double)number.integer, &back) && back == number.integer);
}

// The string at `index`. The bytes last as long as it stays on the stack.
static inline Text text_at(lua_State *L, int index) {
  size_t length;
  const char *bytes = lua_tolstring(L, index, &length);
  return (Text){bytes, length};
}

static inline Text string_text(const Context *context, Value string) {
  return text_at(context->L, stack_index(string));
}

static ALWAYS_INLINE Register register_at(lua_State *L, int index) {
  if (lua_isinteger(L, index))
    return (Register){.tag = TAG_INTEGER, .integer = lua_tointeger(L, index)};
  return (Register){.tag = TAG_FLOAT, .real = lua_tonumber(L, index)};
}

static ALWAYS_INLINE Value number_at(lua_State *L, int index) {
  return pack(register_at(L, index));
}

// The value at the absolute `index`, whose Lua type is `type`. `nil` is MISSING_VALUE, and a Lua
// function or coroutine a fault.
INTERNAL Value value_at(Context *context, int index, int type);

// The same for the top of the stack, which stays as it is.
static ALWAYS_INLINE Value value_at_top(Context *context, int type) {
  if (type == LUA_TNUMBER) return number_at(context->L, -1);
  if (type == LUA_TBOOLEAN) return boolean_value(lua_toboolean(context->L, -1));
  int index = lua_gettop(context->L);
  if (type == LUA_TTABLE) return stack_value(TAG_TABLE, index);
  return type == LUA_TSTRING ? stack_value(TAG_STRING, index) : value_at(context, index, type);
}

// Pushes a value as the host receives it, with `nil` for null.
static ALWAYS_INLINE void value_push(lua_State *L, Value value) {
  if (LIKELY(value.tag == TAG_FLOAT)) {
    lua_pushnumber(L, value.real);
  } else if (value.tag == TAG_INTEGER) {
    lua_pushinteger(L, value.integer);
  } else if (value.tag == TAG_BOOLEAN) {
    lua_pushboolean(L, (int)value.integer);
  } else if (is_on_stack(value)) {
    lua_pushvalue(L, stack_index(value));
  } else {
    lua_pushnil(L);
  }
}

// Drops all that is above the slot `top`, except `value`, and gives its new Value. A fault keeps
// the stack, which may hold its name and cause.
static inline Value value_settle(lua_State *L, int top, Value value) {
  if (failed(value)) return value;
  if (is_on_stack(value) && stack_index(value) > top) {
    top++;
    if (stack_index(value) != top) lua_copy(L, stack_index(value), top);
    value.integer = top;
  }
  if (lua_gettop(L) != top) lua_settop(L, top); // to ask is much quicker
  return value;
}

// Pushes a new string, charged to the limits.
INTERNAL Value string_new(Context *context, Text text);

#endif
