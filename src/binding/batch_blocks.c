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
  // Where the result is never an integer, every number from a list may be taken for one, unasked.
  // That can only make a row unusual, or lose the sign of a zero; at either, this is given up.
  bool skips_types;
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
  for (uint32_t i = 0; i < blocks->count; i++)
    blocks->skips_types |= blocks->inputs[i].sort == ROWS_OF_NUMBERS;
  blocks->skips_types &=
      blocks->kernel.result.is_integer == blocks->kernel.zero && !blocks->kernel.calls_builtins;
  Type type = blocks->kernel.result.is_boolean ? TYPE_BOOLEAN : TYPE_NUMBER;
  bool is_expected = job->options->expect == EXPECTS_ANYTHING || job->options->expect == type;
  return is_expected && (!batch->into || type == TYPE_NUMBER);
}

// Anything that does not belong in the block becomes NaN, which sends its row to the machine.
static void load_booleans(lua_State *L, int list, int64_t skipped, size_t count, double *values) {
  for (size_t row = 0; row < count; row++) {
    bool is_boolean = lua_rawgeti(L, list, skipped + (int64_t)row + 1) == LUA_TBOOLEAN;
    values[row] = is_boolean ? (double)lua_toboolean(L, -1) : NAN;
  }
}

static NOINLINE void load_numbers(lua_State *L, int list, int64_t skipped, size_t count,
                                  double *values) {
  // Without a metatable `lua_geti` is raw too, and it is quicker.
  bool has_metatable = lua_getmetatable(L, list);
  lua_pop(L, has_metatable);
  int (*get)(lua_State *, int, lua_Integer) = has_metatable ? lua_rawgeti : lua_geti;
  int first = lua_gettop(L) + 1;
  for (size_t row = 0; row < count; row++) {
    bool is_a_number = get(L, list, skipped + (int64_t)row + 1) == LUA_TNUMBER;
    values[row] = LIKELY(is_a_number) ? lua_tonumber(L, first + (int)row) : NAN;
  }
}

// Says which of the numbers that are at the top of the stack are integers. A fraction is none, so
// Lua is asked only about the rest, which are gathered first so that no branch depends on the data.
static NOINLINE void load_types(lua_State *L, size_t count, const KernelInput *input) {
  _Static_assert(BLOCK_ROWS <= UINT8_MAX + 1, "a row's number must fit a byte");
  uint8_t whole_rows[BLOCK_ROWS] = {0};
  size_t whole_count = 0;
  for (size_t row = 0; row < count; row++) {
    double size = fabs(input->own[row]) < 0x1p52 ? fabs(input->own[row]) : 0;
    whole_rows[whole_count] = (uint8_t)row;
    whole_count += (double)(int64_t)size >= size;
  }
  double *is_integer = memset(input->lanes.is_integer->rows, 0, BLOCK_ROWS * sizeof *is_integer);
  for (size_t i = 0; i < whole_count; i++)
    is_integer[whole_rows[i]] = lua_isinteger(L, whole_rows[i] - (int)count);
}

// In a last, short block, the rows beyond `count` keep harmless old values.
static void load_block(const Blocks *blocks, int64_t skipped, size_t count) {
  lua_State *L = blocks->batch->job.L;
  for (uint32_t i = 0; i < blocks->count; i++) {
    const KernelInput *input = &blocks->inputs[i];
    if (input->sort == SAME_IN_ALL_ROWS) continue;
    int index = stack_index(blocks->columns[i]);
    if (input->sort != ROWS_OF_FLOATS) {
      if (input->sort == ROWS_OF_NUMBERS) load_numbers(L, index, skipped, count, input->own);
      if (input->sort == ROWS_OF_NUMBERS && !blocks->skips_types) load_types(L, count, input);
      if (input->sort == ROWS_OF_BOOLEANS) load_booleans(L, index, skipped, count, input->own);
      lua_pop(L, (int)count);
      continue;
    }
    double *rows = ((Column *)lua_touserdata(L, index))->values + skipped;
    input->lanes.values->rows =
        count == BLOCK_ROWS ? rows : memcpy(input->own, rows, count * sizeof *rows);
  }
}

// For a block whose rows are all ordinary. The copies are ones that no call can change.
static NOINLINE void store_in_list(lua_State *L, int list, int64_t skipped, size_t count,
                                   const Lanes *result) {
  Block values = *result->values, is_integer = *result->is_integer;
  const Lanes lanes = {&values, &is_integer, result->is_boolean};
  for (size_t row = 0; row < count; row++) {
    value_push(L, lanes_value(&lanes, row));
    lua_rawseti(L, list, skipped + (int64_t)row + 1);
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
  if (!batch->into && is_all_ordinary) {
    store_in_list(L, batch->results, skipped, count, result);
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

static bool has_zero(const Lanes *result) {
  bool found = false;
  for (size_t row = 0; row <= result->values->wrap; row++) found |= result->values->rows[row] == 0;
  return found && !result->is_boolean;
}

// Returns whether all the block's rows are ordinary.
static bool compute_block(Blocks *blocks, int64_t skipped, size_t count) {
  for (;; blocks->skips_types = false) {
    load_block(blocks, skipped, count);
    bool is_all_ordinary = blocks->kernel.run(&blocks->kernel);
    if (!blocks->skips_types || (is_all_ordinary && !has_zero(&blocks->kernel.result)))
      return is_all_ordinary;
  }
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
    if (!store_block(&blocks, skipped, count, compute_block(&blocks, skipped, count)))
      return BLOCKS_FAILED;
  }
  return BLOCKS_DONE;
}
