// Feeding the block kernel: rows in from lists and packed columns, and results out.
#include "../runtime/arithmetic.h"
#include "batch.h"
#include "evaluation.h"

#define FEWEST_ROWS 16 // for fewer, a block costs more than it saves
// What one node could cost a row in the machine, beyond what its instruction says.
#define MOST_STEPS_PER_NODE 500
#define MOST_BYTES_PER_NODE 64

typedef struct Blocks {
  Batch *batch;
  Kernel kernel;
  uint32_t count;
  KernelInput *inputs;
  Value *columns; // for each input that has rows
} Blocks;

// The kernel counts nothing, so it runs only what no row could take past a limit.
static bool is_within_limits(const Batch *batch) {
  const int64_t *limits = batch->job.options->settings.limits.of;
  int64_t nodes = batch->job.tree.nodes.count;
  return !batch->job.module->runtime.waiting &&
         nodes * MOST_STEPS_PER_NODE <= limits[LIMIT_STEPS] &&
         nodes * MOST_BYTES_PER_NODE <= limits[LIMIT_MEMORY];
}

// Says what a variable is, where it is a column without metamethods, or shared and plain.
static bool describe_input(Blocks *blocks, const Program *formula, uint32_t number) {
  const Batch *batch = blocks->batch;
  lua_State *L = batch->job.L;
  KernelInput *input = &blocks->inputs[number];
  uint32_t argument = formula->variables[number].argument;
  input->name = formula->nodes[formula->variables[number].node].as.text;
  if (argument == NOWHERE) {
    input->sort = SAME_IN_ALL_ROWS;
    lua_pushlstring(L, input->name.bytes, input->name.length);
    return take_env_variable(L, batch->machine.inputs.env, formula, number, &input->shared);
  }
  Value column = blocks->columns[number] = batch->columns[argument];
  input->sort = ROWS_OF_FLOATS;
  if (column.tag == TAG_COLUMN) return true;
  if (!is_table(column) || has_metamethod(&batch->machine.context, column, "__index")) return false;
  int type = lua_rawgeti(L, stack_index(column), 1);
  input->sort = type == LUA_TBOOLEAN ? ROWS_OF_BOOLEANS : ROWS_OF_NUMBERS;
  return type == LUA_TBOOLEAN || type == LUA_TNUMBER;
}

static NOINLINE bool plan(Blocks *blocks) {
  Batch *batch = blocks->batch;
  Job *job = &batch->job;
  Program formula;
  if (!compile_formula(&job->tree, &batch->target, &formula)) return false;
  blocks->count = formula.variable_count;
  blocks->inputs = arena_allocate(&job->arena, blocks->count * sizeof *blocks->inputs);
  blocks->columns = arena_allocate(&job->arena, blocks->count * sizeof *blocks->columns);
  bool is_fit = blocks->inputs && blocks->columns;
  for (uint32_t i = 0; is_fit && i < blocks->count; i++) {
    is_fit = describe_input(blocks, &formula, i);
    lua_settop(job->L, batch->top);
  }
  if (!is_fit || !kernel_plan(&blocks->kernel, &job->tree, &batch->target, blocks->inputs,
                              blocks->count, job->options->approximate)) {
    return false;
  }
  Type type = blocks->kernel.result.is_boolean ? TYPE_BOOLEAN : TYPE_NUMBER;
  bool is_expected = job->options->expect == EXPECTS_ANYTHING || job->options->expect == type;
  return is_expected && (!batch->into || type == TYPE_NUMBER);
}

// For the number at the top of the stack, which is whole, and so may be an integer.
static ALWAYS_INLINE void load_whole_number(lua_State *L, double *value, double *is_integer) {
  if (!lua_isinteger(L, -1)) return;
  *is_integer = 1;
  if (!(fabs(*value) < (double)MAX_EXACT_INTEGER)) *value = NAN;
}

// Anything that does not belong in the block becomes NaN, which sends its row to the machine.
static ALWAYS_INLINE void load_list(lua_State *L, int list, int64_t skipped, size_t count,
                                    const KernelInput *input, int wanted) {
  double *values = input->own, *is_integer = input->lanes.is_integer->rows;
  if (wanted == LUA_TNUMBER) memset(is_integer, 0, BLOCK_ROWS * sizeof *is_integer);
  for (size_t row = 0; row < count; row++) {
    if (UNLIKELY(lua_rawgeti(L, list, skipped + (int64_t)row + 1) != wanted)) {
      values[row] = NAN;
    } else if (wanted == LUA_TBOOLEAN) {
      values[row] = lua_toboolean(L, -1);
    } else {
      double size = fabs(values[row] = lua_tonumber(L, -1));
      // Adding 2^52 drops a fraction.
      if (size + 0x1p52 - 0x1p52 == size || size >= 0x1p52)
        load_whole_number(L, &values[row], &is_integer[row]);
    }
  }
  lua_pop(L, (int)count);
}

// In a last, short block, the rows beyond `count` keep harmless old values.
static void load_block(const Blocks *blocks, int64_t skipped, size_t count) {
  lua_State *L = blocks->batch->job.L;
  for (uint32_t i = 0; i < blocks->count; i++) {
    const KernelInput *input = &blocks->inputs[i];
    if (input->sort == SAME_IN_ALL_ROWS) continue;
    int index = stack_index(blocks->columns[i]);
    if (input->sort == ROWS_OF_NUMBERS) load_list(L, index, skipped, count, input, LUA_TNUMBER);
    if (input->sort == ROWS_OF_BOOLEANS) load_list(L, index, skipped, count, input, LUA_TBOOLEAN);
    if (input->sort != ROWS_OF_FLOATS) continue;
    double *rows = ((Column *)lua_touserdata(L, index))->values + skipped;
    input->lanes.values->rows =
        count == BLOCK_ROWS ? rows : memcpy(input->own, rows, count * sizeof *rows);
  }
}

// Stores results in order, so that after a failure the later rows are as they were.
static bool store_block(const Blocks *blocks, int64_t skipped, size_t count, bool is_all_ordinary) {
  Batch *batch = blocks->batch;
  lua_State *L = batch->job.L;
  const Lanes *result = &blocks->kernel.result;
  if (batch->into && is_all_ordinary && result->values->wrap == BLOCK_ROWS - 1) {
    memmove(batch->into + skipped, result->values->rows, count * sizeof(double));
    return true;
  }
  for (size_t row = 0; row < count; row++) {
    double real = block_row(result->values, row);
    int64_t number = skipped + (int64_t)row + 1;
    if (UNLIKELY(!is_finite(real))) {
      if (!batch_run_row(batch, number)) return false;
      batch->machine.context.left.steps = MAX_BUDGET;
    } else if (batch->into) {
      batch->into[number - 1] = real;
    } else {
      value_push(L, lanes_value(result, row));
      lua_rawseti(L, batch->results, number);
    }
  }
  return true;
}

Attempt batch_run_blocks(Batch *batch) {
  Blocks blocks = {.batch = batch, .kernel.context = &batch->machine.context};
  if (batch->rows < FEWEST_ROWS || !is_within_limits(batch) || !plan(&blocks) ||
      !lua_checkstack(batch->job.L, BLOCK_ROWS))
    return BLOCKS_UNFIT;
  kernel_choose_width(&blocks.kernel, batch->job.options->vector_bits);
  batch->machine.context.left.steps = MAX_BUDGET;
  for (int64_t skipped = 0; skipped < batch->rows; skipped += BLOCK_ROWS) {
    size_t count =
        batch->rows - skipped < BLOCK_ROWS ? (size_t)(batch->rows - skipped) : BLOCK_ROWS;
    load_block(&blocks, skipped, count);
    if (!store_block(&blocks, skipped, count, blocks.kernel.run(&blocks.kernel)))
      return BLOCKS_FAILED;
  }
  return BLOCKS_DONE;
}
