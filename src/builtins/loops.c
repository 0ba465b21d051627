// Built-ins that take a function.
#include "../runtime/sorting.h"
#include "../runtime/table.h"
#include "loop.h"

static Progress go_on_if(bool succeeded) { return succeeded ? LOOP_GOES_ON : LOOP_FAILS; }

static bool begin_full_list(Context *context, Loop *loop) {
  loop->result = list_new(context, (uint64_t)loop->length.integer);
  return !failed(loop->result);
}

static bool begin_empty_list(Context *context, Loop *loop) {
  loop->result = list_new(context, 0);
  return !failed(loop->result);
}

static Progress step_map(Context *context, Loop *loop, Value answer) {
  return go_on_if(list_set(context, loop->result, loop->position.integer, answer));
}

static Progress step_append(Context *context, Loop *loop, Value element) {
  return go_on_if(charge_growth(context, 1) &&
                  list_set(context, loop->result, ++loop->count.integer, element));
}

static Progress step_filter(Context *context, Loop *loop, Value answer) {
  Answer holds = condition_holds(context, answer);
  return holds == ANSWER_YES ? step_append(context, loop, loop->element)
                             : go_on_if(holds == ANSWER_NO);
}

static Progress step_reduce(Context *context, Loop *loop, Value answer) {
  if (is_on_stack(answer)) {
    lua_copy(context->L, stack_index(answer), stack_index(loop->home));
    answer.integer = loop->home.integer;
  }
  loop->result = answer;
  return LOOP_GOES_ON;
}

// Stops at the first answer that is `awaited`, with `result`.
static Progress stop_at(Context *context, Loop *loop, Value answer, Answer awaited, Value result) {
  Answer holds = condition_holds(context, answer);
  if (holds != awaited) return go_on_if(holds != ANSWER_FAULT);
  loop->result = result;
  return LOOP_STOPS;
}

static Progress step_any(Context *context, Loop *loop, Value answer) {
  return stop_at(context, loop, answer, ANSWER_YES, boolean_value(true));
}

static Progress step_all(Context *context, Loop *loop, Value answer) {
  return stop_at(context, loop, answer, ANSWER_NO, boolean_value(false));
}

static Progress step_find(Context *context, Loop *loop, Value answer) {
  return stop_at(context, loop, answer, ANSWER_YES, loop->element);
}

static Progress step_count(Context *context, Loop *loop, Value answer) {
  Answer holds = condition_holds(context, answer);
  loop->result.integer += holds == ANSWER_YES;
  return go_on_if(holds != ANSWER_FAULT);
}

// Sorting gathers the elements in `result`, their keys in a userdata above it, and the keys that
// are strings in a list at `home`, which keeps them alive. `count` holds the first key's type.
static bool begin_sort(Context *context, Loop *loop) {
  return begin_full_list(context, loop) && sort_keys_new(context, loop->length.integer);
}

static SortKey *keys_of(const Context *context, const Loop *loop) {
  return lua_touserdata(context->L, stack_index(loop->result) + 1);
}

static COLD Progress refuse_key(Context *context, Loop *loop, Value key) {
  if (key.tag == TAG_FLOAT && isnan(key.real)) {
    return go_on_if(fault_set(&context->fault, FAULT_DOMAIN, "sort cannot place NaN"));
  }
  fault_set(&context->fault, FAULT_TYPE, "sort needs all numbers or all strings, but found %s",
            describe(context, key).text);
  if (loop->position.integer > 1) {
    fault_append(&context->fault, " among %ss", type_name((Type)loop->count.integer));
  } else {
    fault_append(&context->fault, "; say what to sort by, as in sort(list, x => x.price)");
  }
  return LOOP_FAILS;
}

static Progress step_sort(Context *context, Loop *loop, Value key) {
  int64_t position = loop->position.integer;
  Type type = is_number(key) ? TYPE_NUMBER : TYPE_STRING;
  if (position == 1) loop->count.integer = type;
  bool sortable = is_number(key) ? !isnan(as_float(key)) : key.tag == TAG_STRING;
  if (!sortable || type != loop->count.integer) return refuse_key(context, loop, key);
  if (type == TYPE_STRING) {
    if (position == 1) {
      if (failed(list_new(context, (uint64_t)loop->length.integer))) return LOOP_FAILS;
      lua_replace(context->L, stack_index(loop->home));
    }
    list_set(context, loop->home, position, key);
  }
  return go_on_if(sort_key_set(context, &keys_of(context, loop)[position - 1], key, position) &&
                  list_set(context, loop->result, position, loop->element));
}

static Value finish_sort(Context *context, Loop *loop) {
  return list_sorted(context, loop->result, keys_of(context, loop), loop->length.integer);
}

static const LoopKind mapping = {STAGE_CHANGES, .begin = begin_full_list, .step = step_map};
static const LoopKind appending = {.begin = begin_empty_list, .step = step_append};
static const LoopKind filtering = {STAGE_KEEPS, .begin = begin_empty_list, .step = step_filter};
static const LoopKind reducing = {.passes_result = true, .step = step_reduce};
static const LoopKind seeking_true = {.initial = {TAG_BOOLEAN, .integer = 0}, .step = step_any};
static const LoopKind seeking_false = {.initial = {TAG_BOOLEAN, .integer = 1}, .step = step_all};
static const LoopKind counting = {.initial = {TAG_INTEGER, .integer = 0}, .step = step_count};
static const LoopKind finding = {.initial = {.tag = TAG_NULL}, .step = step_find};
static const LoopKind sorting = {.begin = begin_sort, .step = step_sort, .finish = finish_sort};

static const Builtin rows[] = {
    {"map", 2, 2, 4, .loop = &mapping, .fused = &appending,
     .signature = "map(l: [T], f: fn(T) -> U) -> [U]",
     .help = "The list of what f gives for each element."},
    {"filter", 2, 2, 4, .loop = &filtering, .fused = &filtering,
     .signature = "filter(l: [T], f: fn(T) -> condition) -> [T]",
     .help = "The elements for which f is true."},
    {"reduce", 3, 3, 4, .loop = &reducing,
     .signature = "reduce(l: [T], f: fn(U, T) -> U, start: U) -> U",
     .help = "A total that begins as start, and becomes f(total, element) for each element."},
    {"any", 1, 2, 4, .loop = &seeking_true,
     .signature = "any(l: [condition]) -> boolean; any(l: [T], f: fn(T) -> condition) -> boolean",
     .help = "Whether some element is true, or makes f true; false for an empty list."},
    {"all", 1, 2, 4, .loop = &seeking_false,
     .signature = "all(l: [condition]) -> boolean; all(l: [T], f: fn(T) -> condition) -> boolean",
     .help = "Whether every element is true, or makes f true; true for an empty list."},
    {"count", 2, 2, 4, .loop = &counting, .fused = &counting,
     .signature = "count(l: [T], f: fn(T) -> condition) -> number",
     .help = "For how many elements f is true."},
    {"find", 2, 2, 4, .loop = &finding,
     .signature = "find(l: [T], f: fn(T) -> condition) -> T|null",
     .help = "The first element for which f is true, or null."},
    {"sort", 1, 2, 6, .loop = &sorting,
     .signature =
         "sort(l: [number]) -> [number]; sort(l: [string]) -> [string]; "
         "sort(l: [T], key: fn(T) -> number) -> [T]; sort(l: [T], key: fn(T) -> string) -> [T]",
     .help =
         "The elements in ascending order, of themselves or of their keys; ties keep their order."},
};

const BuiltinGroup loop_builtins = BUILTIN_GROUP("Lists", rows);
