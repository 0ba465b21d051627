#include "fault.h"

#include "unicode.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static void append(Fault *fault, const char *format, va_list arguments) {
  size_t used = strlen(fault->reason);
  (void)vsnprintf(fault->reason + used, sizeof fault->reason - used, format, arguments);
}

static void begin(Fault *fault, FaultCode code, Span span) {
  *fault = (Fault){.code = code, .span = span, .node = NOWHERE};
}

bool fault_set(Fault *fault, FaultCode code, const char *format, ...) {
  begin(fault, code, (Span){NOWHERE, NOWHERE});
  va_list arguments;
  va_start(arguments, format);
  append(fault, format, arguments);
  va_end(arguments);
  return false;
}

bool fault_at(Fault *fault, FaultCode code, Span span, const char *format, ...) {
  begin(fault, code, span);
  va_list arguments;
  va_start(arguments, format);
  append(fault, format, arguments);
  va_end(arguments);
  return false;
}

bool fault_append(Fault *fault, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  append(fault, format, arguments);
  va_end(arguments);
  return false;
}

bool fault_limit(Fault *fault, Limit limit, const Limits *limits) {
  const LimitInfo *info = &limit_info[limit];
  fault_set(fault, FAULT_LIMIT, "%s: the %s limit is %" PRId64, info->complaint, info->name,
            limits->of[limit]);
  fault->name = text_of(info->name);
  return false;
}

const char *fault_code_name(FaultCode code) {
#define X(id, name) [FAULT_##id] = (name),
  static const char *const names[] = {FAULT_CODES(X)};
#undef X
  return names[code];
}

// Writes `text` as a C string of at most `size` bytes, ending in "..." where it is cut short.
static void write_safely(char *out, size_t size, Text text) {
  size_t used = 0;
  for (const char *at = text.bytes, *end = at + text.length; at < end;) {
    const char *start = at;
    uint32_t character = utf8_decode(&at, end);
    char piece[16];
    int length;
    if (character == NOT_A_CHARACTER) {
      length = snprintf(piece, sizeof piece, "\\x%02X", (unsigned char)*start);
    } else if (character == '\n' || character == '\r' || character == '\t') {
      length = snprintf(piece, sizeof piece, " ");
    } else if (unicode_is_control(character)) {
      length = snprintf(piece, sizeof piece, "\\u%04" PRIX32, character);
    } else {
      length = (int)utf8_encode(character, piece);
    }
    if (used + (size_t)length + sizeof "..." > size) {
      (void)snprintf(out + used, size - used, "...");
      return;
    }
    memcpy(out + used, piece, (size_t)length);
    used += (size_t)length;
  }
  out[used] = '\0';
}

bool fault_append_text(Fault *fault, Text text) {
  size_t used = strlen(fault->reason);
  write_safely(fault->reason + used, sizeof fault->reason - used, text);
  return false;
}

Excerpt excerpt(Text text) {
  Excerpt result;
  write_safely(result.text, sizeof result.text, text);
  return result;
}
