// Where something stands in the source, in the terms that Lua is told.
#ifndef EXPR_LOCATION_H
#define EXPR_LOCATION_H

#include "job.h"

// Each counts from 1, and is 0 where it is unknown. `pos` and `last` are bytes.
typedef struct Location {
  uint32_t pos, last, line, column;
} Location;

INTERNAL Location location_in_text(Text source, Span span);
// Of the token that begins at the byte `start`.
INTERNAL Location location_of_token_in_text(Text source, uint32_t start);
// What a token or a node at the absolute `index` says of itself.
INTERNAL Location location_of_table(lua_State *L, int index);
// For the list of tokens at INPUT. An empty span is the place just after the token before it.
INTERNAL Location location_in_tokens(lua_State *L, Span span);

// Where an error at this node of the job's tree points.
INTERNAL Location job_locate_node(Job *job, uint32_t node);
// Pushes the host's table for a node, and gives its index, or 0 where none is kept.
INTERNAL int push_node_table(lua_State *L, int tables, const Node *nodes, uint32_t node);

#endif
