// Values as source text.
#include "../syntax/lexer.h"
#include "../syntax/unicode.h"
#include "number_text.h"
#include "printing.h"
#include "sorting.h"
#include "walk.h"

#define CHARACTERS_PER_STEP 2

static bool add(Context *context, Buffer *out, const char *string) {
  return buffer_add(context, out, text_of(string));
}

// Adds a backslash, `letter` and `digits` hexadecimal digits.
static bool add_escape(Context *context, Buffer *out, char letter, uint32_t code, size_t digits) {
  char *escape = buffer_extend(context, out, 2 + digits);
  if (!escape) return false;
  escape[0] = '\\';
  escape[1] = letter;
  for (; digits > 0; digits--, code >>= 4) escape[1 + digits] = "0123456789ABCDEF"[code & 15];
  return true;
}

// A byte that is not UTF-8 has no spelling. \xFF shows it, and is refused where it is read back.
static bool add_quoted(Context *context, Buffer *out, Text text) {
  static const char escaped[] = "\"\\\n\t\r\b\f", letters[] = "\"\\ntrbf";
  if (!charge_steps(context, (int64_t)(text.length / CHARACTERS_PER_STEP))) return false;
  bool added = add(context, out, "\"");
  for (const char *at = text.bytes, *end = at + text.length; added && at < end;) {
    const char *start = at;
    while (at < end && *at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') at++;
    uint32_t character = at > start ? ' ' : utf8_decode(&at, end);
    const char *known = character && character < 0x80 ? strchr(escaped, (int)character) : NULL;
    if (known) {
      added = add_escape(context, out, letters[known - escaped], 0, 0);
    } else if (character == NOT_A_CHARACTER) {
      added = add_escape(context, out, 'x', (unsigned char)*start, 2);
    } else if (unicode_is_control(character)) {
      added = add_escape(context, out, 'u', character, 4);
    } else {
      added = buffer_add(context, out, text_between(start, at));
    }
  }
  return added && add(context, out, "\"");
}

static bool add_leaf(Context *context, Buffer *out, Value value) {
  if (is_number(value)) {
    NumberText text = number_text(value, NUMBER_AS_SOURCE);
    return charge_steps(context, text.steps) && add(context, out, text.bytes);
  }
  if (value.tag == TAG_STRING) return add_quoted(context, out, string_text(context, value));
  if (value.tag == TAG_BOOLEAN) return buffer_add_joinable(context, out, value);
  if (value.tag == TAG_NULL) return add(context, out, "null");
  return fault_set(&context->fault, FAULT_TYPE, "a function cannot be written as text");
}

// Source has no spelling for a number as a key either, and [7] shows it.
static bool add_key(Context *context, Buffer *out, Value key) {
  if (is_number(key)) {
    return add(context, out, "[") && add_leaf(context, out, key) && add(context, out, "]: ");
  }
  Text name = string_text(context, key);
  if (!charge_steps(context, (int64_t)name.length)) return false;
  bool added =
      is_plain_name(name) ? buffer_add(context, out, name) : add_quoted(context, out, name);
  return added && add(context, out, ": ");
}

// A record's level goes through the list of its sorted keys, with the record as its partner.
static bool enter(Context *context, Buffer *out, Walk *walk, Value container) {
  Value list = container, record = NULL_VALUE;
  if (type_of(context, container) == TYPE_RECORD) {
    record = container;
    if (!record_snapshot(context, &record)) return false;
    if (failed(list = record_sorted_keys(context, record))) return false;
  }
  if (!walk_enter(context, walk, list, TYPE_LIST)) return false;
  walk->level->partner = record;
  return add(context, out, is_table(record) ? "{" : "[");
}

// Writes what stands before the next value, and gives that value; MISSING_VALUE at the very end.
static Value next_value(Context *context, Buffer *out, Walk *walk) {
  for (; walk->level; walk_leave(walk)) {
    Level *level = walk->level;
    bool in_record = is_table(level->partner);
    Value next = cursor_next(context, &level->cursor);
    if (next.tag == TAG_MISSING) {
      if (!add(context, out, in_record ? "}" : "]")) return FAULT_VALUE;
      continue;
    }
    if (failed(next) || (level->cursor.position > 1 && !add(context, out, ", ")))
      return FAULT_VALUE;
    if (!in_record) return next;
    if (!add_key(context, out, next)) return FAULT_VALUE;
    next = value_at_top(context, lua_rawget(context->L, stack_index(level->partner)));
    return next.tag == TAG_MISSING ? NULL_VALUE : next;
  }
  return MISSING_VALUE;
}

Value inspect(Context *context, Value value) {
  Buffer out;
  Walk walk;
  buffer_open(context, &out);
  walk_open(context, &walk);
  for (; value.tag != TAG_MISSING; value = next_value(context, &out, &walk)) {
    if (failed(value)) return value;
    bool added =
        is_container(value) ? enter(context, &out, &walk, value) : add_leaf(context, &out, value);
    if (!added) return FAULT_VALUE;
  }
  return value_settle(context->L, out.anchor - 1, buffer_string(context, &out));
}
