// What went wrong. A function that fails describes it in a Fault and returns false or NULL, its
// callers pass that on, and the binding turns the Fault into `nil, message, detail`.
#ifndef EXPR_FAULT_H
#define EXPR_FAULT_H

#include "limit.h"
#include "text.h"

#define FAULT_CODES(X)                      \
  X(INVALID_TOKEN, "invalid_token")         \
  X(SYNTAX, "syntax")                       \
  X(UNEXPECTED_END, "unexpected_end")       \
  X(UNEXPECTED_TOKENS, "unexpected_tokens") \
  X(INVALID_TREE, "invalid_tree")           \
  X(UNKNOWN_NAME, "unknown_name")           \
  X(UNKNOWN_FUNCTION, "unknown_function")   \
  X(MISSING_FIELD, "missing_field")         \
  X(INDEX, "index")                         \
  X(ARITY, "arity")                         \
  X(TYPE, "type")                           \
  X(DIVISION_BY_ZERO, "division_by_zero")   \
  X(OVERFLOW, "overflow")                   \
  X(DOMAIN, "domain")                       \
  X(HOST, "host")                           \
  X(LIMIT, "limit")

typedef enum FaultCode {
  FAULT_NONE,
#define X(id, name) FAULT_##id,
  FAULT_CODES(X)
#undef X
} FaultCode;

// A stretch of the input, from `start` up to `end`, counted from 0 in bytes of text or in tokens.
typedef struct Span {
  uint32_t start, end;
} Span;

// Built as one word, because loading a word that was just stored in halves stalls the processor.
static inline Span span_of(uint32_t start, uint32_t end) {
  uint64_t start_unit, end_unit; // in this machine's byte order
  memcpy(&start_unit, &(Span){1, 0}, sizeof(Span));
  memcpy(&end_unit, &(Span){0, 1}, sizeof(Span));
  uint64_t word = start * start_unit | end * end_unit;
  Span span;
  memcpy(&span, &word, sizeof span);
  return span;
}

#define NOWHERE UINT32_MAX // in place of an offset, or of a node's index

typedef struct Fault {
  FaultCode code;
  Span span;        // where reading failed, or NOWHERE
  uint32_t node;    // the node that failed to compile or run, or NOWHERE
  int cause, table; // Lua stack indexes, or 0: what the host raised, and its malformed node
  Text name;        // the name, field or limit at fault; `bytes` is NULL where there is none
  int steps;        // the work of looking for a suggestion, which an outer evaluation pays for
  char reason[400];
} Fault;

// Each returns false, for `return fault_set(...)`.
COLD INTERNAL bool fault_set(Fault *fault, FaultCode code, const char *format, ...) PRINTF_LIKE(3);
COLD INTERNAL bool fault_at(Fault *fault, FaultCode code, Span span, const char *format, ...)
    PRINTF_LIKE(4);
COLD INTERNAL bool fault_append(Fault *fault, const char *format, ...) PRINTF_LIKE(2);
COLD INTERNAL bool fault_limit(Fault *fault, Limit limit, const Limits *limits);
// Appends as much of a long text as fits, made safe as an excerpt is.
COLD INTERNAL bool fault_append_text(Fault *fault, Text text);

INTERNAL const char *fault_code_name(FaultCode code);

// Someone's text, made fit for a message: short, valid UTF-8, and free of control characters.
// Use it within one expression, as in `fault_set(..., "%s", excerpt(name).text)`.
typedef struct Excerpt {
  char text[56];
} Excerpt;

COLD INTERNAL Excerpt excerpt(Text text);

#endif
