// Packed columns: userdata that hold floats side by side, as vector instructions want them.
#ifndef EXPR_COLUMN_H
#define EXPR_COLUMN_H

#include "module.h"

INTERNAL void push_column_metatable(lua_State *L);

// The rows of a list or a packed column that the host gave as a column. A gap in a list is a
// row. Anything else at that stack index raises.
INTERNAL bool count_rows(Context *context, int index, Text name, int64_t *rows);

// Sets the `type` fault of a value that a column cannot hold, and returns false.
COLD INTERNAL bool refuse_for_column(Context *context, Value value);

#endif
