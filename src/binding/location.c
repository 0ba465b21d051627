#include "location.h"

Location location_in_text(Text source, Span span) {
  Place place = place_of(source, span.start);
  uint32_t pos = span.start + 1;
  return (Location){pos, span.end > pos ? span.end : pos, place.line, place.column};
}

Location location_of_token_in_text(Text source, uint32_t start) {
  return location_in_text(source, (Span){start, lexer_token_end(source, start)});
}

// Pushes a field without the words, which a compiled function does not have.
static int push_named(lua_State *L, int table, const char *name) {
  lua_pushstring(L, name);
  return lua_rawget(L, table);
}

static uint32_t count_field(lua_State *L, int table, const char *name) {
  lua_Integer count = push_named(L, table, name) == LUA_TNUMBER ? lua_tointeger(L, -1) : 0;
  lua_pop(L, 1);
  return count > 0 && count <= INT32_MAX ? (uint32_t)count : 0;
}

// The bytes and the columns that a token's text takes up.
static void measure_token(lua_State *L, int token, uint32_t *bytes, uint32_t *columns) {
  Text text = {"", 0};
  if (push_named(L, token, "text") == LUA_TSTRING) text.bytes = lua_tolstring(L, -1, &text.length);
  *bytes = text.length <= INT32_MAX ? (uint32_t)text.length : 0;
  if (columns) *columns = place_advance(text, (Place){0}, *bytes).column;
  lua_pop(L, 1);
}

Location location_of_table(lua_State *L, int index) {
  Location location = {count_field(L, index, "pos"), count_field(L, index, "last"),
                       count_field(L, index, "line"), count_field(L, index, "column")};
  if (location.pos && !location.last) {
    uint32_t bytes;
    measure_token(L, index, &bytes, NULL);
    location.last = location.pos + (bytes ? bytes - 1 : 0);
  }
  return location;
}

Location location_in_tokens(lua_State *L, Span span) {
  bool is_after = span.start == span.end;
  Location location = {0};
  if (lua_rawgeti(L, INPUT, (lua_Integer)span.start + !is_after) == LUA_TTABLE) {
    int token = lua_gettop(L);
    location = location_of_table(L, token);
    if (is_after) {
      uint32_t bytes, columns;
      measure_token(L, token, &bytes, &columns);
      if (location.pos) location.pos = location.last = location.pos + bytes;
      if (location.column) location.column += columns;
    }
  }
  lua_pop(L, 1);
  return location;
}

int push_node_table(lua_State *L, int tables, const Node *nodes, uint32_t node) {
  if (!tables) return 0;
  while (nodes[node].kind >= PUBLIC_NODE_KINDS) node = nodes[node].parent;
  lua_rawgeti(L, tables, node + 1);
  return lua_gettop(L);
}

Location job_locate_node(Job *job, uint32_t node) {
  const Node *nodes = job->tree.nodes.items;
  uint32_t at = nodes[node].at;
  if (job->input == INPUT_TEXT) return location_of_token_in_text(job->source, at);
  if (job->input == INPUT_TOKENS) return location_in_tokens(job->L, (Span){at, at + 1});
  Location location = location_of_table(job->L, push_node_table(job->L, job->tables, nodes, node));
  lua_pop(job->L, 1);
  return location;
}
