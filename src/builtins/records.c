// Built-ins that list a record's keys and values.
#include "../runtime/container.h"
#include "../runtime/sorting.h"
#include "builtin.h"

// Also takes a list, whose keys are its positions.
static Value sorted_keys(const Call *call, Value *snapshot) {
  *snapshot = call->arguments[0];
  if (!is_container(*snapshot) || snapshot->tag == TAG_COLUMN) {
    return refuse_argument(call, "a record", *snapshot);
  }
  Context *context = call->context;
  return record_snapshot(context, snapshot) ? record_sorted_keys(context, *snapshot) : FAULT_VALUE;
}

static Value call_keys(const Call *call) {
  Value snapshot;
  return sorted_keys(call, &snapshot);
}

static Value call_values(const Call *call) {
  Context *context = call->context;
  lua_State *L = context->L;
  Value snapshot, list = sorted_keys(call, &snapshot);
  if (failed(list)) return list;
  for (int64_t position = 1; lua_rawgeti(L, stack_index(list), position) != LUA_TNIL; position++) {
    int type = lua_rawget(L, stack_index(snapshot));
    if (failed(value_at_top(context, type)) || !charge_steps(context, 1 + FETCH_STEPS)) {
      return FAULT_VALUE;
    }
    lua_rawseti(L, stack_index(list), position);
  }
  return list;
}

static const Builtin rows[] = {
    {"keys", 1, 1, 6, .call = call_keys,
     .signature = "keys(r: {any}) -> [string]; keys(l: [any]) -> [number]",
     .help = "The keys of a record in ascending order, numbers before strings."},
    {"values", 1, 1, 6, .call = call_values,
     .signature = "values(r: {T}) -> [T]; values(l: [T]) -> [T]",
     .help = "The values of a record, in the order of its sorted keys."},
};

const BuiltinGroup record_builtins = BUILTIN_GROUP("Records", rows);
