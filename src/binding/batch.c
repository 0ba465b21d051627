// The arguments of expr.batch, and its rows one by one.
#include "batch.h"

#include "../runtime/container.h"
#include "../syntax/name_table.h"
#include "api.h"
#include "column.h"
#include "evaluation.h"

#include <inttypes.h>

#define COLUMNS 2 // the stack index of that argument

static Text name_at(const Batch *batch, int index) { return text_at(batch->job.L, index); }

// Pushes each column after its name, where no host function can take it away.
static bool push_columns(Batch *batch) {
  lua_State *L = batch->job.L;
  for (lua_pushnil(L); lua_next(L, COLUMNS); lua_pushvalue(L, -2)) {
    luaL_argcheck(L, lua_type(L, -2) == LUA_TSTRING, COLUMNS,
                  "the keys must be the columns' names");
    if (!job_reserve_stack(&batch->job, 2)) return false;
  }
  return true;
}

static COLD bool refuse_lengths(Batch *batch, Text name, int64_t rows, Text other) {
  Fault *fault = &batch->machine.context.fault;
  fault_set(fault, FAULT_INDEX,
            "'%s' has %" PRId64 " rows but '%s' has %" PRId64 "; all must have the same length",
            excerpt(name).text, rows, excerpt(other).text, batch->rows);
  fault->name = rows < batch->rows ? name : other;
  batch->row = (rows < batch->rows ? rows : batch->rows) + 1;
  return false;
}

// Checks the columns, whose names are at every second stack index from `first` up to `end`.
static bool count_all_rows(Batch *batch, int first, int end) {
  Context *context = &batch->machine.context;
  lua_State *L = context->L;
  for (int index = first; index < end; index += 2) {
    int64_t rows;
    Text name = name_at(batch, index);
    if (!count_rows(context, index + 1, name, &rows)) return false;
    if (index > first && rows != batch->rows)
      return refuse_lengths(batch, name, rows, name_at(batch, first));
    batch->rows = rows;
  }
  int into = batch->job.options->into;
  if (!into) return true;
  if (value_at(context, into, LUA_TUSERDATA).tag != TAG_COLUMN)
    luaL_error(L, "the option 'into' must be a packed column");
  const Column *column = lua_touserdata(L, into);
  if (first == end) batch->rows = column->length;
  batch->into = column->values;
  batch->results = into;
  return column->length == batch->rows ||
         refuse_lengths(batch, text_of("into"), column->length, name_at(batch, first));
}

// Makes the columns that the tree names the arguments of its program.
static bool choose_columns(Batch *batch, int first, int end) {
  Arena *arena = &batch->job.arena;
  size_t most = (size_t)(end - first) / 2;
  Text *names = arena_allocate(arena, most * sizeof *names);
  batch->columns = arena_allocate(arena, most * sizeof *batch->columns);
  if (!names || !batch->columns) return false;
  NameTable unused = {0};
  for (int index = first; index < end; index += 2) {
    uint32_t *column = name_table_enter(&unused, arena, name_at(batch, index));
    if (!column) return false;
    *column = (uint32_t)index + 1;
  }
  const Tree *tree = &batch->job.tree;
  uint32_t count = 0;
  for (const Node *node = tree->nodes.items; node < tree->nodes.items + tree->nodes.count; node++) {
    uint32_t column = node->kind == NODE_NAME ? name_table_get(&unused, node->as.text) : NOWHERE;
    if (column == NOWHERE) continue;
    *name_table_find(&unused, node->as.text) = NOWHERE;
    names[count] = node->as.text;
    batch->columns[count++] =
        value_at(&batch->machine.context, (int)column, lua_type(batch->job.L, (int)column));
  }
  batch->target.arguments = names;
  batch->target.argument_count = count;
  return true;
}

static NOINLINE bool prepare(Batch *batch) {
  Job *job = &batch->job;
  lua_State *L = job->L;
  const Options *options = job->options;
  batch->target = job_target(job);
  int first = lua_gettop(L) + 1;
  context_open(&batch->machine.context, L, &job->module->runtime, &options->settings);
  if (!push_columns(batch)) return false;
  int end = lua_gettop(L) + 1;
  if (!count_all_rows(batch, first, end) || !choose_columns(batch, first, end) ||
      !compile_on_stack(&job->tree, &batch->target, &batch->program)) {
    return false;
  }
  if (!batch->into) {
    lua_createtable(L, batch->rows < INT32_MAX ? (int)batch->rows : 0, 0);
    batch->results = lua_gettop(L);
  }
  batch->top = lua_gettop(L);
  batch->machine.inputs = (Inputs){.arguments = batch->top + 1,
                                   .columns = COLUMNS,
                                   .env = options->env ? env_at(L, options->env) : NULL_VALUE,
                                   .builtins = batch->target.builtins};
  return job_reserve_stack(job, (int)batch->target.argument_count + WORKING_SLOTS);
}

// Pushes a row's value, or `nil` for a gap.
static bool push_cell(Context *context, Value column, int64_t row) {
  lua_State *L = context->L;
  if (is_table(column)) {
    if (lua_rawgeti(L, stack_index(column), row) != LUA_TNIL) return true;
    lua_pop(L, 1);
  }
  lua_pushinteger(L, row);
  Value cell = container_get(context, column);
  if (cell.tag == TAG_MISSING) {
    lua_pop(L, 1);
    lua_pushnil(L);
  }
  return !failed(cell);
}

static bool store_result(Batch *batch, int64_t row, Value result) {
  lua_State *L = batch->job.L;
  if (batch->into) {
    if (!is_number(result) || !fits_float(result))
      return refuse_for_column(&batch->machine.context, result);
    batch->into[row - 1] = as_float(result);
    return true;
  }
  if (result.tag == TAG_NULL) lua_pushlightuserdata(L, NULL);
  if (result.tag != TAG_NULL) value_push(L, result);
  lua_rawseti(L, batch->results, row);
  return true;
}

bool batch_run_row(Batch *batch, int64_t row) {
  Context *context = &batch->machine.context;
  const Options *options = batch->job.options;
  batch->row = row;
  context_open(context, context->L, context->runtime, &options->settings);
  for (uint32_t i = 0; i < batch->target.argument_count; i++) {
    if (!push_cell(context, batch->columns[i], row)) return false;
  }
  Value result = machine_run(&batch->machine, &batch->program);
  if (!accept_result(&batch->machine, result, options->expect) || !store_result(batch, row, result))
    return false;
  lua_settop(context->L, batch->top);
  return true;
}

int api_batch(lua_State *L) {
  luaL_checktype(L, COLUMNS, LUA_TTABLE);
  Batch batch;
  batch.rows = batch.row = 0;
  batch.into = NULL;
  job_open(&batch.job, L, 3, &batch.machine.context.fault);
  if (!job_read(&batch.job, true, false) || !prepare(&batch))
    return job_fail_in_row(&batch.job, batch.row);
  Attempt attempt = batch_run_blocks(&batch);
  for (int64_t row = 1; attempt == BLOCKS_UNFIT && row <= batch.rows; row++) {
    if (!batch_run_row(&batch, row)) attempt = BLOCKS_FAILED;
  }
  if (attempt == BLOCKS_FAILED) return job_fail_in_row(&batch.job, batch.row);
  job_close(&batch.job);
  lua_pushvalue(L, batch.results);
  return 1;
}
