// expr.batch: the machine takes any row, and the block kernel those that it can.
#ifndef EXPR_BATCH_H
#define EXPR_BATCH_H

#include "../machine/kernel.h"
#include "../machine/machine.h"
#include "job.h"

typedef struct Batch {
  Job job;
  Machine machine;
  Program program;
  Target target;     // its arguments are the columns that the tree names
  Value *columns;    // one for each of those
  int64_t rows, row; // `row` is the one at fault, or 0
  int results;       // the stack index of the list or the packed column that takes them
  double *into;      // the values of that packed column, or NULL
  int top;           // of the stack between rows
} Batch;

// Evaluates one row, counted from 1, and stores its result.
INTERNAL bool batch_run_row(Batch *batch, int64_t row);

typedef enum Attempt { BLOCKS_DONE, BLOCKS_FAILED, BLOCKS_UNFIT } Attempt;

// Runs all rows by blocks, unless the expression or its data is unfit for the kernel.
INTERNAL Attempt batch_run_blocks(Batch *batch);

#endif
