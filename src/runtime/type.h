// The types that the language sees in values, their names, and their use as conditions.
#ifndef EXPR_TYPE_H
#define EXPR_TYPE_H

#include "value.h"

typedef enum Type {
  TYPE_NUMBER,
  TYPE_STRING,
  TYPE_BOOLEAN,
  TYPE_NULL,
  TYPE_LIST,
  TYPE_RECORD,
  TYPE_FUNCTION,
  TYPE_EMPTY, // an empty table, which serves as a list and as a record
} Type;

// Runs none of the host's code.
INTERNAL Type type_of(const Context *context, Value value);
INTERNAL const char *type_name(Type type);

// Whether a value of type `actual` serves where `wanted` is needed.
static inline bool type_serves(Type actual, Type wanted) {
  return actual == wanted ||
         (actual == TYPE_EMPTY && (wanted == TYPE_LIST || wanted == TYPE_RECORD));
}

static inline bool types_match(Type a, Type b) { return type_serves(a, b) || type_serves(b, a); }

static inline bool is_list(const Context *context, Value value) {
  return is_container(value) && type_serves(type_of(context, value), TYPE_LIST);
}

INTERNAL bool has_metamethod(const Context *context, Value container, const char *name);

// A value for a message: `the number 5`, `the string "10"`, `a list`.
typedef struct Description {
  char text[sizeof(Excerpt) + 16];
} Description;

COLD INTERNAL Description describe(const Context *context, Value value);

// A yes or no that may instead be a fault.
typedef enum Answer { ANSWER_NO, ANSWER_YES, ANSWER_FAULT } Answer;

static inline Value answer_value(Answer answer) {
  return answer == ANSWER_FAULT ? FAULT_VALUE : boolean_value(answer == ANSWER_YES);
}

INTERNAL Answer unusual_condition(Context *context, Value value);

static inline Answer condition_holds(Context *context, Value value) {
  return LIKELY(value.tag == TAG_BOOLEAN) ? (Answer)value.integer
                                          : unusual_condition(context, value);
}

#endif
