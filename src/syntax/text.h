// Borrowed runs of UTF-8, and their code points.
#ifndef EXPR_TEXT_H
#define EXPR_TEXT_H

#include "platform.h"

#include <string.h>

// The bytes belong to someone else, may hold NULs, and need not end in one.
typedef struct Text {
  const char *bytes;
  size_t length;
} Text;

#define UTF8_MAX_BYTES 4
#define NOT_A_CHARACTER UINT32_MAX

static inline Text text_of(const char *string) { return (Text){string, strlen(string)}; }

static inline Text text_between(const char *start, const char *end) {
  return (Text){start, (size_t)(end - start)};
}

// Two or four bytes, as a number.
static ALWAYS_INLINE uint32_t bytes_at(const char *at, size_t size) {
  uint16_t two;
  uint32_t four;
  memcpy(size == sizeof two ? (void *)&two : (void *)&four, at, size);
  return size == sizeof two ? two : four;
}

// Compares the first and the last `size` bytes, which is all of a text up to twice as long.
static ALWAYS_INLINE bool ends_equal(Text a, Text b, size_t size) {
  size_t tail = a.length - size;
  return bytes_at(a.bytes, size) == bytes_at(b.bytes, size) &&
         bytes_at(a.bytes + tail, size) == bytes_at(b.bytes + tail, size);
}

// Names and keys are mostly short, and then need no call.
static ALWAYS_INLINE bool text_equal(Text a, Text b) {
  if (a.length != b.length) return false;
  if (a.length < 2) return a.length == 0 || *a.bytes == *b.bytes;
  if (a.length <= 4) return ends_equal(a, b, 2);
  return a.length <= 8 ? ends_equal(a, b, 4) : memcmp(a.bytes, b.bytes, a.length) == 0;
}

static inline bool is_digit(char c) { return (unsigned char)(c - '0') < 10; }
static inline char ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + 32 : c); }
static inline bool utf8_continues(char c) { return ((unsigned char)c & 0xC0) == 0x80; }

// The start of the character after the one at `at`, in text that a NUL follows.
static inline const char *utf8_next(const char *at) {
  do at++;
  while (utf8_continues(*at));
  return at;
}

// Whether `text` spells `word`, which is in lower case, in any letter case.
static inline bool text_spells(Text text, const char *word) {
  for (size_t i = 0; i < text.length; i++) {
    if (!word[i] || (text.bytes[i] != word[i] && ascii_lower(text.bytes[i]) != word[i]))
      return false;
  }
  return !word[text.length];
}

// Negative, zero or positive, in the order of code points.
INTERNAL int text_compare(Text a, Text b);
INTERNAL uint64_t text_hash(Text text, uint64_t seed);

// Spreads every bit of `bits` over the whole result.
static inline uint64_t hash_mix(uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 29) * 0xD1B54A32D192ED03U;
  return bits ^ bits >> 32;
}

// Reads the code point at `*at`, which is before `end`, and moves past it.
// A malformed byte gives NOT_A_CHARACTER, and is passed alone.
INTERNAL uint32_t utf8_decode(const char **at, const char *end);
// Returns the count of bytes written.
INTERNAL size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);
// Counts the code points. Returns false for malformed text.
INTERNAL bool utf8_count(Text text, size_t *count);

#endif
