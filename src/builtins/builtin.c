// Finding built-ins and constants.
#include "builtin.h"

static const BuiltinGroup *const groups[] = {
    &number_builtins, &rounding_builtins, &float_builtins,  &bit_builtins,
    &total_builtins,  &string_builtins,   &search_builtins, &list_builtins,
    &loop_builtins,   &record_builtins,   &type_builtins,   &rounded_text_builtins,
};

const Builtin *builtin_at(size_t number, const char **group_name) {
  for (size_t i = 0; i < COUNT_OF(groups); number -= groups[i++]->count) {
    if (number >= groups[i]->count) continue;
    if (group_name) *group_name = groups[i]->name;
    return &groups[i]->rows[number];
  }
  return NULL;
}

// Wraps round the index, which has 256 slots.
static uint8_t first_slot(Text name) {
  unsigned first = (unsigned char)name.bytes[0] | 0x20U;
  unsigned middle = (unsigned char)name.bytes[name.length / 2] | 0x20U;
  unsigned last = (unsigned char)name.bytes[name.length - 1] | 0x20U;
  return (uint8_t)(first * 37 + middle * 11 + last * 5 + name.length * 64);
}

void builtin_index_fill(BuiltinIndex *index) {
  *index = (BuiltinIndex){{NULL}, {0}};
  const Builtin *builtin;
  for (size_t number = 0; (builtin = builtin_at(number, NULL)); number++) {
    uint8_t slot = first_slot(text_of(builtin->name));
    while (index->slots[slot]) slot++;
    index->slots[slot] = builtin;
    index->name_lengths[slot] = (uint8_t)strlen(builtin->name);
  }
}

const Builtin *builtin_find(const BuiltinIndex *index, Text name) {
  if (name.length == 0) return NULL;
  uint8_t slot = first_slot(name);
  for (const Builtin *builtin; (builtin = index->slots[slot]); slot++) {
    bool is_as_written = text_equal(name, (Text){builtin->name, index->name_lengths[slot]});
    if (LIKELY(is_as_written) || text_spells(name, builtin->name)) return builtin;
  }
  return NULL;
}

const Constant builtin_constants[] = {{"pi", 3.141592653589793}, {"e", 2.718281828459045}};

Value constant_find(Text name) {
  for (size_t i = 0; i < CONSTANT_COUNT; i++) {
    const Constant *constant = &builtin_constants[i];
    if (text_equal(name, text_of(constant->name))) return float_value(constant->value);
  }
  return MISSING_VALUE;
}
