// expr.nodes, operators, builtins, constants and limits: the C tables, as Lua tables.
#include "api.h"
#include "options.h"
#include "shapes.h"

static void set_string(lua_State *L, const char *field, const char *string) {
  lua_pushstring(L, string);
  lua_setfield(L, -2, field);
}

static void set_integer(lua_State *L, const char *field, lua_Integer integer) {
  lua_pushinteger(L, integer);
  lua_setfield(L, -2, field);
}

static void append(lua_State *L) { lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1); }

static void push_field_description(lua_State *L, const Field *field) {
#define X(what) #what,
  static const char *const holdings[] = {HOLDINGS(X)};
#undef X
  lua_newtable(L);
  set_string(L, "name", word_text(field->word));
  set_string(L, "holds", holdings[field->holds]);
  if (!field->is_optional) return;
  lua_pushboolean(L, true);
  lua_setfield(L, -2, "optional");
}

static void describe_nodes(lua_State *L) {
  for (const Shape *shape = node_shapes; shape < node_shapes + PUBLIC_NODE_KINDS; shape++) {
    lua_newtable(L);
    set_string(L, "kind", shape->name);
    lua_newtable(L);
    for (int i = 0; i < shape->count; i++) {
      push_field_description(L, &shape->fields[i]);
      append(L);
    }
    lua_setfield(L, -2, "fields");
    lua_newtable(L);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
      if (field->holds != HOLDS_node && field->holds != HOLDS_nodes) continue;
      lua_pushstring(L, word_text(field->word));
      append(L);
    }
    lua_setfield(L, -2, "children");
    lua_setfield(L, -2, shape->name);
  }
}

static void describe_operator(lua_State *L, const char *name, TokenKind token,
                              Precedence precedence, const char *grouping, int operands) {
  lua_newtable(L);
  set_string(L, "name", name);
  set_string(L, "spelling", token_info[token].spelling);
  set_integer(L, "precedence", precedence - PRECEDENCE_ANY);
  set_string(L, "grouping", grouping);
  set_integer(L, "operands", operands);
  lua_setfield(L, -2, name);
}

static void describe_operators(lua_State *L) {
  static const char *const groupings[] = {[GROUPING_LEFT] = "left",
                                          [GROUPING_RIGHT] = "right",
                                          [GROUPING_NONE] = "none",
                                          [GROUPING_CHAIN] = "chain"};
  for (TokenKind op = TOKEN_PLUS; is_binary_operator(op); op++) {
    const TokenInfo *info = &token_info[op];
    describe_operator(L, info->name, op, info->precedence, groupings[info->grouping], 2);
  }
  describe_operator(L, node_shapes[NODE_NEG].name, TOKEN_MINUS, PRECEDENCE_UNARY, "prefix", 1);
  describe_operator(L, node_shapes[NODE_NOT].name, TOKEN_NOT, PRECEDENCE_NOT, "prefix", 1);
}

static void describe_builtins(lua_State *L) {
  const Builtin *builtin;
  const char *group;
  for (size_t i = 0; (builtin = builtin_at(i, &group)); i++) {
    lua_createtable(L, 0, 6);
    set_string(L, "name", builtin->name);
    set_string(L, "group", group);
    set_string(L, "signature", builtin->signature);
    set_string(L, "help", builtin->help);
    set_integer(L, "min_args", builtin->fewest);
    if (builtin->most != ANY_COUNT) set_integer(L, "max_args", builtin->most);
    lua_setfield(L, -2, builtin->name);
  }
}

static void describe_constants(lua_State *L) {
  for (size_t i = 0; i < CONSTANT_COUNT; i++) {
    lua_pushnumber(L, builtin_constants[i].value);
    lua_setfield(L, -2, builtin_constants[i].name);
  }
}

static void describe_limits(lua_State *L) {
  for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
    set_integer(L, limit_info[limit].name, default_options.settings.limits.of[limit]);
  }
}

static void set_description(lua_State *L, const char *field, void (*fill)(lua_State *L)) {
  lua_newtable(L);
  fill(L);
  lua_setfield(L, -2, field);
}

void set_descriptions(lua_State *L) {
  set_description(L, "nodes", describe_nodes);
  set_description(L, "operators", describe_operators);
  set_description(L, "builtins", describe_builtins);
  set_description(L, "constants", describe_constants);
  set_description(L, "limits", describe_limits);
}
