// Trees as Lua tables, in both directions. Neither recurses.
#ifndef EXPR_TREES_H
#define EXPR_TREES_H

#include "job.h"

// Makes `job->tree` from the host's tree at INPUT. `keeps_tables` pushes `job->tables`.
INTERNAL bool import_tree(Job *job, bool keeps_tables);
// Pushes `job->tree` as tables.
INTERNAL bool export_tree(Job *job);

#endif
