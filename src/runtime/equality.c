// Equality by content, and the hash that agrees with it.
#include "comparison.h"
#include "host.h"
#include "walk.h"

#define OUTSIDE_STEPS 3 // to learn the types and sizes of two containers

bool is_host_object(const Context *context, Value container) {
  if (container.tag != TAG_TABLE) return container.tag == TAG_OBJECT;
  return has_metamethod(context, container, "__index") ||
         has_metamethod(context, container, "__eq");
}

static Answer refuse_function(Context *context) {
  fault_set(&context->fault, FAULT_TYPE, "functions cannot be compared");
  return ANSWER_FAULT;
}

// For two values that are not both containers.
static Answer leaves_equal(Context *context, Value a, Value b) {
  if (is_number(a) && is_number(b)) return number_order(a, b) == ORDER_EQUAL;
  if (a.tag == TAG_CLOSURE || b.tag == TAG_CLOSURE) return refuse_function(context);
  if (a.tag != b.tag) return ANSWER_NO;
  if (a.tag != TAG_STRING) return a.tag == TAG_NULL || a.integer == b.integer;
  return strings_equal(context, a, b);
}

// Compares all but the contents of two containers. Where those remain to be compared, the walk
// enters `a`, and keeps `b` as its partner.
static Answer compare_outsides(Context *context, Walk *walk, Value a, Value b) {
  if (!is_container(a) || !is_container(b)) return leaves_equal(context, a, b);
  if (!charge_steps(context, OUTSIDE_STEPS)) return ANSWER_FAULT;
  if (is_host_object(context, a) && is_host_object(context, b)) return host_equal(context, a, b);
  Type type = type_of(context, a), other = type_of(context, b);
  if (!types_match(type, other)) return ANSWER_NO;
  if (type == TYPE_EMPTY) type = other;
  int64_t size, other_size;
  if (type == TYPE_RECORD && !(record_snapshot(context, &a) && record_snapshot(context, &b))) {
    return ANSWER_FAULT;
  }
  if (!container_size(context, a, type, &size) || !container_size(context, b, type, &other_size)) {
    return ANSWER_FAULT;
  }
  if (size != other_size) return ANSWER_NO;
  if (!walk_enter(context, walk, a, type)) return ANSWER_FAULT;
  walk->level->partner = b;
  return ANSWER_YES;
}

// What the partner holds where the level's cursor stands.
static Value partner_element(Context *context, const Level *level) {
  if (level->cursor.is_list) return list_get(context, level->partner, level->cursor.position);
  if (!charge_steps(context, HASHED_KEY_STEPS)) return FAULT_VALUE;
  lua_pushvalue(context->L, cursor_key(&level->cursor));
  return value_at_top(context, lua_rawget(context->L, stack_index(level->partner)));
}

static NOINLINE Answer containers_equal(Context *context, Value a, Value b) {
  Walk walk;
  walk_open(context, &walk);
  Answer equal = compare_outsides(context, &walk, a, b);
  while (equal == ANSWER_YES && walk.level) {
    a = cursor_next(context, &walk.level->cursor);
    if (a.tag == TAG_MISSING) {
      walk_leave(&walk);
      continue;
    }
    if (failed(a) || failed(b = partner_element(context, walk.level))) return ANSWER_FAULT;
    equal = b.tag == TAG_MISSING ? ANSWER_NO : compare_outsides(context, &walk, a, b);
  }
  if (equal != ANSWER_FAULT) walk_close(context, &walk);
  return equal;
}

Answer values_equal(Context *context, Value a, Value b) {
  if (is_container(a) && is_container(b)) return containers_equal(context, a, b);
  return leaves_equal(context, a, b);
}

// The hash of a value whose contents, if it has any, do not count.
static bool leaf_hash(Context *context, Value value, uint64_t seed, uint64_t *hash) {
  if (value.tag == TAG_CLOSURE) return refuse_function(context) != ANSWER_FAULT;
  if (value.tag == TAG_STRING) {
    Text text = string_text(context, value);
    *hash = text_hash(text, seed);
    return charge_bytes_visited(context, text.length);
  }
  int64_t whole;
  if (value.tag == TAG_FLOAT && float_to_integer(value.real, &whole)) value = integer_value(whole);
  uint64_t bits = value.tag == TAG_NULL ? 0 : (uint64_t)value.integer;
  if (value.tag == TAG_FLOAT && isnan(value.real)) {
    bits = (uint64_t)context->left.steps; // NaN equals nothing, so any ever-changing number does
  } else if (is_container(value)) {
    bool by_identity = !has_metamethod(context, value, "__eq");
    bits = by_identity ? (uintptr_t)lua_topointer(context->L, stack_index(value)) : 0;
    value.tag = TAG_OBJECT;
  }
  *hash = hash_mix(hash_mix(seed + value.tag) ^ bits);
  return true;
}

// Adds an element's hash to its container's. A sum ignores the order of a record's keys.
static bool add_element_hash(Context *context, Level *level, uint64_t seed, uint64_t element) {
  uint64_t place = hash_mix(seed + (uint64_t)level->cursor.position);
  if (!level->cursor.is_list) {
    int key = cursor_key(&level->cursor);
    Value key_value = value_at(context, key, lua_type(context->L, key));
    if (failed(key_value) || !leaf_hash(context, key_value, seed, &place)) return false;
  }
  level->sum += hash_mix(hash_mix(place) + element);
  return true;
}

static bool has_contents(const Context *context, Value value) {
  return is_container(value) && !is_host_object(context, value);
}

static NOINLINE bool container_hash(Context *context, Value value, uint64_t seed, uint64_t *hash) {
  Walk walk;
  walk_open(context, &walk);
  if (!walk_enter(context, &walk, value, type_of(context, value))) return false;
  while (walk.level) {
    value = cursor_next(context, &walk.level->cursor);
    if (failed(value)) return false;
    if (has_contents(context, value)) {
      if (!walk_enter(context, &walk, value, type_of(context, value))) return false;
      continue;
    }
    if (value.tag == TAG_MISSING) {
      *hash = hash_mix(seed + walk.level->sum);
      walk_leave(&walk);
    } else if (!leaf_hash(context, value, seed, hash)) {
      return false;
    }
    if (walk.level && !add_element_hash(context, walk.level, seed, *hash)) return false;
  }
  walk_close(context, &walk);
  return true;
}

bool value_hash(Context *context, Value value, uint64_t seed, uint64_t *hash) {
  if (has_contents(context, value)) return container_hash(context, value, seed, hash);
  return leaf_hash(context, value, seed, hash);
}
