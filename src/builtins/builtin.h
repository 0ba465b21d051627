// The built-in functions. Each is one row of its group's table, and that row is all that the
// compiler, the machine, the block kernel, `expr.builtins` and the reference know of it.
#ifndef EXPR_BUILTIN_H
#define EXPR_BUILTIN_H

#include "../runtime/type.h"

typedef struct Builtin Builtin;
typedef struct LoopKind LoopKind;

typedef struct Call {
  Context *context;
  const Builtin *builtin;
  const Value *arguments;
  int count;
} Call;

typedef enum Takes {
  TAKES_ANYTHING, // it checks its own arguments
  // Given only numbers, each of these gives a number and leaves the Lua stack alone.
  TAKES_NUMBERS, // the caller refuses anything else
  TAKES_NUMBERS_OR_MORE,
} Takes;

// The code of their own that the kernels have for a built-in. Without any, they use `of_float`;
// without that, the block kernel calls it row by row, and the scalar kernel is not used.
typedef enum KernelCode {
  KERNEL_NONE,
  KERNEL_ABS,
  KERNEL_SQRT,
  KERNEL_FLOOR,
  KERNEL_CEIL,
  KERNEL_TRUNC,
  KERNEL_MIN,
  KERNEL_MAX,
  KERNEL_CLAMP,
  KERNEL_POWER,
} KernelCode;

#define ANY_COUNT UINT8_MAX

struct Builtin {
  const char *name;
  uint8_t fewest, most; // arguments
  uint8_t cost;         // in steps, besides what it charges for elements and bytes
  Takes takes;
  // It may leave anything on the Lua stack, up to the WORKING_SLOTS.
  Value (*call)(const Call *call);
  // What a call with one float gives, wherever that is finite.
  double (*of_float)(double);
  // What a call with two strings gives. It leaves the Lua stack as it was, unless it fails.
  Answer (*of_texts)(Context *context, Text text, Text part);
  const LoopKind *loop;  // in place of `call`, for one that takes a function
  const LoopKind *fused; // how it ends a pipeline that runs as one loop, if it can
  KernelCode kernel;
  const char *signature, *help;
};

typedef struct BuiltinGroup {
  const char *name;
  const Builtin *rows;
  size_t count;
} BuiltinGroup;

#define BUILTIN_GROUP(name, rows) \
  { name, rows, COUNT_OF(rows) }

INTERNAL const BuiltinGroup number_builtins, rounding_builtins, float_builtins, bit_builtins,
    total_builtins, string_builtins, search_builtins, list_builtins, loop_builtins, record_builtins,
    type_builtins, rounded_text_builtins;

// Goes through all of them: the built-in at `number`, from 0, or NULL after the last.
INTERNAL const Builtin *builtin_at(size_t number, const char **group_name);

// A hash table of the built-ins by name, one for each Lua state.
typedef struct BuiltinIndex {
  const Builtin *slots[256];
  uint8_t name_lengths[256];
} BuiltinIndex;

INTERNAL void builtin_index_fill(BuiltinIndex *index);
// In any letter case. NULL where there is none.
INTERNAL const Builtin *builtin_find(const BuiltinIndex *index, Text name);

typedef struct Constant {
  const char *name;
  double value;
} Constant;

#define CONSTANT_COUNT 2
INTERNAL const Constant builtin_constants[CONSTANT_COUNT];
// The value of `pi` or `e`, or MISSING_VALUE.
INTERNAL Value constant_find(Text name);

// Reading arguments. Each sets the fault and returns false for one of the wrong kind.

// `wanted` is a phrase such as "a list". The value is an argument, or one of its elements.
COLD INTERNAL Value refuse_argument(const Call *call, const char *wanted, Value value);

static ALWAYS_INLINE bool text_argument(const Call *call, int position, Text *text) {
  Value value = call->arguments[position];
  if (UNLIKELY(value.tag != TAG_STRING)) {
    refuse_argument(call, "a string", value);
    return false;
  }
  *text = string_text(call->context, value);
  return true;
}

// Counts code points, and refuses text that is not UTF-8.
INTERNAL bool count_characters(const Call *call, Text text, size_t *count);
INTERNAL bool characters_argument(const Call *call, int position, Text *text, size_t *count);
INTERNAL bool integer_argument(const Call *call, int position, int64_t *integer);
// The same, where a whole float beyond 64 bits stands for the nearest integer.
INTERNAL bool clipped_integer_argument(const Call *call, int position, int64_t *integer);
// Gives the length, having charged a step for each element where `will_visit_all`.
INTERNAL bool list_argument(const Call *call, int position, bool will_visit_all, int64_t *length);
// The result of a calculation in floats, or its `overflow` or `domain` fault.
INTERNAL Value float_result(const Call *call, double result);
// Sets a fault that shows the call, which has only numbers: "sqrt(-1) has no real value".
COLD INTERNAL Value refuse_call(const Call *call, FaultCode code, const char *complaint);

// Calls a built-in that is no loop. Of what it pushes, only its result stays.
static ALWAYS_INLINE Value builtin_call(const Call *call) {
  const Builtin *builtin = call->builtin;
  if (builtin->takes != TAKES_ANYTHING) {
    int numbers = 0;
    while (numbers < call->count && is_number(call->arguments[numbers])) numbers++;
    if (numbers == call->count) return builtin->call(call);
    if (builtin->takes == TAKES_NUMBERS)
      return refuse_argument(call, "a number", call->arguments[numbers]);
  }
  lua_State *L = call->context->L;
  int top = lua_gettop(L);
  return value_settle(L, top, builtin->call(call));
}

#endif
