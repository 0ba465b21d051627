// Every way in which the host's code runs. Each goes through `lua_pcall`, so that its errors and
// its attempts to yield become `host` faults, and an evaluation that it starts shares our budget.
#ifndef EXPR_HOST_H
#define EXPR_HOST_H

#include "type.h"

// Calls the host function at the top of the stack, and leaves its result in that slot.
INTERNAL Value host_call(Context *context, Text name, const Value *arguments, int count);

// Replaces the key at the top of the stack with what `__index` gives for it.
INTERNAL Value host_index(Context *context, Value container);
// What `__len` gives, which must be a count.
INTERNAL bool host_length(Context *context, Value container, int64_t *length);
// Lua's `==`, with `__eq`.
INTERNAL Answer host_equal(Context *context, Value a, Value b);
// Pushes a plain table of the first `most` pairs that `__pairs` gives.
INTERNAL Value host_pairs(Context *context, Value container, int64_t most);

#endif
