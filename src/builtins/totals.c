// Totals of one list, or of several numbers.
#include "../runtime/arithmetic.h"
#include "../runtime/comparison.h"
#include "../runtime/container.h"
#include "loop.h"

typedef struct Total {
  Value value; // starts as the first number
  int64_t count;
  bool overflowed; // for `avg`, whose value is then the sum times AVERAGE_SCALE
} Total;

#define AVERAGE_SCALE 0x1p-64

// Takes one more number into the total. Returns false on a fault.
typedef bool (*Include)(Context *context, Total *total, Value number);

// What would turn the arguments, of which the first is a list, into one list of numbers.
static const char *remedy_for_list(const Call *call, Value value) {
  if (call->arguments[call->count - 1].tag == TAG_CLOSURE) return "map(list, x => ...)";
  if (call->count > 1) return "flatten([list, x])";
  Type type = type_of(call->context, value);
  return type == TYPE_RECORD ? "map(list, x => x.field)"
         : type == TYPE_LIST ? "flatten(list)"
                             : NULL;
}

static COLD void refuse_other_than_number(const Call *call, Value value) {
  refuse_argument(call, "numbers, or one list of numbers", value);
  const char *remedy =
      is_list(call->context, call->arguments[0]) ? remedy_for_list(call, value) : NULL;
  if (remedy) fault_append(&call->context->fault, "; write %s(%s)", call->builtin->name, remedy);
}

static ALWAYS_INLINE bool take(const Call *call, Include include, Total *total, Value number) {
  if (UNLIKELY(!is_number(number))) {
    if (!failed(number)) refuse_other_than_number(call, number);
    return false;
  }
  if (total->count++ > 0) return include(call->context, total, number);
  total->value = number;
  return true;
}

static ALWAYS_INLINE bool gather(const Call *call, Include include, Total *total) {
  Context *context = call->context;
  Value list = call->arguments[0];
  *total = (Total){.value = integer_value(0)};
  if (call->count > 1 || !is_list(context, list)) {
    for (int i = 0; i < call->count; i++) {
      if (!take(call, include, total, call->arguments[i])) return false;
    }
    return true;
  }
  int64_t length;
  if (!list_argument(call, 0, true, &length)) return false;
  for (int64_t position = 1; position <= length; position++) {
    if (!take(call, include, total, list_get(context, list, position))) return false;
    if (position % POPPED_TOGETHER == 0) lua_pop(context->L, POPPED_TOGETHER);
  }
  return true;
}

static Value refuse_empty(const Call *call) {
  return FAIL(call->context, FAULT_DOMAIN, "an empty list has no %s; test len(list) > 0 first",
              call->builtin->name);
}

static ALWAYS_INLINE bool keep_extreme(Total *total, Value number, Order wanted) {
  Order order = number_order(number, total->value);
  if (order == wanted || (order == ORDER_NONE && !isnan(as_float(total->value)))) {
    total->value = number;
  }
  return true;
}

static ALWAYS_INLINE bool keep_least(Context *context, Total *total, Value number) {
  (void)context;
  return keep_extreme(total, number, ORDER_LESS);
}

static ALWAYS_INLINE bool keep_greatest(Context *context, Total *total, Value number) {
  (void)context;
  return keep_extreme(total, number, ORDER_GREATER);
}

static ALWAYS_INLINE bool add_if_ordinary(Total *total, Value number) {
  Register sum;
  if (!ordinary_arithmetic(TOKEN_PLUS, unpack(total->value), unpack(number), &sum)) return false;
  total->value = pack(sum);
  return true;
}

static ALWAYS_INLINE bool add(Context *context, Total *total, Value number) {
  if (add_if_ordinary(total, number)) return true;
  total->value = arithmetic(context, TOKEN_PLUS, total->value, number);
  return !failed(total->value);
}

// An average lies among its numbers, so a sum that is too large goes on at a smaller scale.
static ALWAYS_INLINE bool add_for_average(Context *context, Total *total, Value number) {
  if (!total->overflowed && add_if_ordinary(total, number)) return true;
  if (!total->overflowed) total->value = float_value(as_float(total->value) * AVERAGE_SCALE);
  total->overflowed = true;
  return add(context, total, float_value(as_float(number) * AVERAGE_SCALE));
}

static Value call_min(const Call *call) {
  Total total;
  if (!gather(call, keep_least, &total)) return FAULT_VALUE;
  return total.count ? total.value : refuse_empty(call);
}

static Value call_max(const Call *call) {
  Total total;
  if (!gather(call, keep_greatest, &total)) return FAULT_VALUE;
  return total.count ? total.value : refuse_empty(call);
}

static Value call_sum(const Call *call) {
  Total total;
  return gather(call, add, &total) ? total.value : FAULT_VALUE;
}

// A failure needs no good message: the pipeline then runs again, loop by loop.
static Progress step_sum(Context *context, Loop *loop, Value number) {
  Total total = {.value = loop->result};
  bool is_added = loop->count.integer++ > 0
                      ? add(context, &total, number)
                      : is_number(total.value = number) ||
                            !failed(arithmetic(context, TOKEN_PLUS, number, number));
  loop->result = total.value;
  return is_added ? LOOP_GOES_ON : LOOP_FAILS;
}

static const LoopKind summing = {.initial = {TAG_INTEGER, .integer = 0}, .step = step_sum};

static Value call_avg(const Call *call) {
  Total total;
  if (!gather(call, add_for_average, &total)) return FAULT_VALUE;
  if (!total.count) return refuse_empty(call);
  double average = as_float(total.value) / (double)total.count;
  return float_value(total.overflowed ? average / AVERAGE_SCALE : average);
}

#define SIGNATURE(name) name "(l: [number]) -> number; " name "(x...: number) -> number"

static const Builtin rows[] = {
    {"min", 1, ANY_COUNT, 1, TAKES_NUMBERS_OR_MORE, call_min, .kernel = KERNEL_MIN,
     .signature = SIGNATURE("min"), .help = "The least of the numbers."},
    {"max", 1, ANY_COUNT, 1, TAKES_NUMBERS_OR_MORE, call_max, .kernel = KERNEL_MAX,
     .signature = SIGNATURE("max"), .help = "The greatest of the numbers."},
    {"sum", 1, ANY_COUNT, 1, TAKES_NUMBERS_OR_MORE, call_sum, .fused = &summing,
     .signature = SIGNATURE("sum"),
     .help = "The numbers added from left to right; 0 for an empty list."},
    {"avg", 1, ANY_COUNT, 1, TAKES_NUMBERS_OR_MORE, call_avg, .signature = SIGNATURE("avg"),
     .help = "The average of the numbers, as a float."},
};

const BuiltinGroup total_builtins = BUILTIN_GROUP("Totals", rows);
