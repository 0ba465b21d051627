#include "text.h"

int text_compare(Text a, Text b) {
  // UTF-8 keeps the order of code points in the order of its bytes.
  int order = memcmp(a.bytes, b.bytes, a.length < b.length ? a.length : b.length);
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

uint64_t text_hash(Text text, uint64_t seed) {
  uint64_t hash = hash_mix(seed + text.length);
  size_t done = 0;
  for (uint64_t word; done + sizeof word <= text.length; done += sizeof word) {
    memcpy(&word, text.bytes + done, sizeof word);
    hash = hash_mix(hash ^ word);
  }
  uint64_t tail = 0;
  while (done < text.length) tail = tail << 8 | (unsigned char)text.bytes[done++];
  return hash_mix(hash ^ tail);
}

uint32_t utf8_decode(const char **at, const char *end) {
  static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000}; // below these is overlong
  const char *rest = *at + 1;
  uint32_t character = (unsigned char)**at;
  *at = rest;
  if (character < 0x80) return character;
  int more = character >= 0xF0 ? 3 : character >= 0xE0 ? 2 : 1;
  if (character < 0xC0 || character > 0xF4 || end - rest < more) return NOT_A_CHARACTER;
  character &= 0x3FU >> more;
  for (int i = 0; i < more; i++) {
    if (!utf8_continues(rest[i])) return NOT_A_CHARACTER;
    character = character << 6 | ((unsigned char)rest[i] & 0x3FU);
  }
  bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest[more] || character > 0x10FFFF || surrogate) return NOT_A_CHARACTER;
  *at = rest + more;
  return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]) {
  static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
  size_t more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  for (size_t i = more; i > 0; i--, character >>= 6) bytes[i] = (char)(0x80 | (character & 0x3F));
  bytes[0] = (char)(lead[more] | character);
  return more + 1;
}

bool utf8_count(Text text, size_t *count) {
  const char *at = text.bytes, *end = at + text.length;
  size_t characters = 0;
  while (at < end) {
    uint64_t word = UINT64_MAX;
    if ((size_t)(end - at) >= sizeof word) memcpy(&word, at, sizeof word);
    size_t ascii = !(word & 0x8080808080808080U) ? sizeof word : (unsigned char)*at < 0x80;
    if (!ascii && utf8_decode(&at, end) == NOT_A_CHARACTER) return false;
    at += ascii;
    characters += ascii ? ascii : 1;
  }
  *count = characters;
  return true;
}
