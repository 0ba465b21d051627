// Built-ins that count, cut, change and join the characters of strings.
#include "../runtime/container.h"
#include "../runtime/printing.h"
#include "../syntax/unicode.h"
#include "builtin.h"

#define CAPITAL_SIGMA 0x3A3
#define FINAL_SIGMA 0x3C2
#define CASE_LOOKUP_STEPS 2

static Value call_len(const Call *call) {
  Value value = call->arguments[0];
  if (is_container(value)) {
    int64_t size;
    bool counted = container_size(call->context, value, type_of(call->context, value), &size);
    return counted ? integer_value(size) : FAULT_VALUE;
  }
  if (value.tag != TAG_STRING) return refuse_argument(call, "a string, a list or a record", value);
  Text text;
  size_t count;
  return characters_argument(call, 0, &text, &count) ? integer_value((int64_t)count) : FAULT_VALUE;
}

static bool has_case(uint32_t character) {
  uint32_t lower[MAX_CASE_EXPANSION], upper[MAX_CASE_EXPANSION];
  unicode_change_case(character, LOWER_CASE, lower);
  unicode_change_case(character, UPPER_CASE, upper);
  return lower[0] != upper[0];
}

// Greek writes a small sigma differently at the end of a word. `text` is valid UTF-8.
static bool ends_word(Text text, const char *start, const char *next) {
  const char *end = text.bytes + text.length, *before = start;
  if (start == text.bytes || (next < end && has_case(utf8_decode(&next, end)))) return false;
  while (utf8_continues(*--before)) continue;
  return has_case(utf8_decode(&before, end));
}

// Changes the case of the 26 letters from `first`, up to the first byte that is not ASCII.
// Returns how many bytes it wrote.
static size_t change_ascii_case(Text text, unsigned char first, char *out) {
  const uint64_t each_byte = UINT64_MAX / 0xFF, high_bits = each_byte * 0x80;
  size_t done = 0;
  for (uint64_t word; done + sizeof word <= text.length; done += sizeof word) {
    memcpy(&word, text.bytes + done, sizeof word);
    if (word & high_bits) break;
    // Each sum sets the high bit of the bytes from some code on. Case is two bits lower.
    uint64_t from_first = word + each_byte * (0x80U - first);
    uint64_t after_last = word + each_byte * (0x80U - first - 26);
    word ^= (from_first & ~after_last & high_bits) >> 2;
    memcpy(out + done, &word, sizeof word);
  }
  for (unsigned char c; done < text.length && (c = (unsigned char)text.bytes[done]) < 0x80;
       done++) {
    out[done] = (char)(c ^ ((unsigned char)(c - first) < 26 ? 0x20 : 0));
  }
  return done;
}

static Value change_case(const Call *call, LetterCase wanted) {
  Context *context = call->context;
  Text text;
  size_t count;
  Buffer out;
  buffer_open(context, &out);
  if (!characters_argument(call, 0, &text, &count) || !buffer_reserve(context, &out, text.length)) {
    return FAULT_VALUE;
  }
  unsigned char first = wanted == LOWER_CASE ? 'A' : 'a';
  for (const char *at = text.bytes, *end = at + text.length; at < end;) {
    // There is always room for the rest, byte for byte.
    size_t ascii = change_ascii_case(text_between(at, end), first, out.bytes + out.used);
    out.used += ascii;
    at += ascii;
    if (at == end) break;

    const char *start = at;
    uint32_t character = utf8_decode(&at, end), changed[MAX_CASE_EXPANSION];
    int letters = unicode_change_case(character, wanted, changed);
    bool is_sigma = character == CAPITAL_SIGMA && wanted == LOWER_CASE;
    if (is_sigma && ends_word(text, start, at)) changed[0] = FINAL_SIGMA;
    size_t room = (size_t)(end - at) + (size_t)letters * UTF8_MAX_BYTES;
    if (!charge_steps(context, is_sigma ? 3 * CASE_LOOKUP_STEPS : CASE_LOOKUP_STEPS) ||
        !buffer_reserve(context, &out, room)) {
      return FAULT_VALUE;
    }
    for (int i = 0; i < letters; i++) out.used += utf8_encode(changed[i], out.bytes + out.used);
  }
  return buffer_string(context, &out);
}

static Value call_lower(const Call *call) { return change_case(call, LOWER_CASE); }
static Value call_upper(const Call *call) { return change_case(call, UPPER_CASE); }

static Value call_trim(const Call *call) {
  Text text;
  if (!text_argument(call, 0, &text)) return FAULT_VALUE;
  Text trimmed = unicode_trim(text);
  if (trimmed.length == text.length) return call->arguments[0];
  if (!charge_steps(call->context, (int64_t)(text.length - trimmed.length) / 4)) return FAULT_VALUE;
  return string_new(call->context, trimmed);
}

static Value call_join(const Call *call) {
  Context *context = call->context;
  int64_t length;
  Text separator;
  if (!list_argument(call, 0, true, &length) || !text_argument(call, 1, &separator))
    return FAULT_VALUE;
  Buffer out;
  buffer_open(context, &out);
  for (int64_t position = 1; position <= length; position++) {
    Value element = list_get(context, call->arguments[0], position);
    if (failed(element)) return element;
    if (!is_joinable(element))
      return refuse_argument(call, "strings, numbers or booleans", element);
    if ((position > 1 && !buffer_add(context, &out, separator)) ||
        !buffer_add_joinable(context, &out, element)) {
      return FAULT_VALUE;
    }
    lua_settop(context->L, out.anchor);
  }
  return buffer_string(context, &out);
}

static const Builtin rows[] = {
    {"len", 1, 1, 3, .call = call_len, .signature = "len(x: string|[any]|{any}) -> number",
     .help = "How many characters a string has, elements a list, or keys a record."},
    {"lower", 1, 1, 2, .call = call_lower, .signature = "lower(s: string) -> string",
     .help = "s in small letters, in any script."},
    {"upper", 1, 1, 2, .call = call_upper, .signature = "upper(s: string) -> string",
     .help = "s in capital letters, in any script."},
    {"trim", 1, 1, 2, .call = call_trim, .signature = "trim(s: string) -> string",
     .help = "s without the spaces and line breaks at its start and end."},
    {"join", 2, 2, 3, .call = call_join,
     .signature = "join(l: [string|number|boolean], separator: string) -> string",
     .help = "The elements as one string, with the separator between them."},
};

const BuiltinGroup string_builtins = BUILTIN_GROUP("Strings", rows);
