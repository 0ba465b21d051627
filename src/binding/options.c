#include "options.h"

#include "../syntax/suggest.h"
#include "functions.h"

#include <limits.h>

#define X(id, name, initial, largest, complaint) initial,
const Options default_options = {.settings.limits = {{LIMITS(X)}},
                                 .expect = EXPECTS_ANYTHING,
                                 .token_positions = true,
                                 .vector_bits = INT_MAX};
#undef X

// clang-format off
// X(name, Lua type). `parens` and `signatures` are for the Lua modules.
#define OPTIONS(X)                                                                              \
  X(functions, TABLE) X(limits, TABLE) X(expect, STRING) X(raise, BOOLEAN) X(params, TABLE)     \
  X(name, STRING) X(syntax, STRING) X(positions, BOOLEAN) X(comments, BOOLEAN) X(ieee, BOOLEAN) \
  X(truthy, BOOLEAN) X(missing, STRING) X(trace, NONE) X(env, NONE) X(into, USERDATA)           \
  X(approximate, BOOLEAN) X(vector_bits, NUMBER) X(parens, STRING) X(signatures, TABLE)
// clang-format on

typedef enum Option {
#define X(name, type) OPTION_##name,
  OPTIONS(X)
#undef X
      OPTION_COUNT
} Option;

static const struct {
  const char *name;
  int type; // LUA_TNONE where several serve
} known_options[] = {
#define X(name, type) {#name, LUA_T##type},
    OPTIONS(X)
#undef X
};

static const char *option_name(int number) { return known_options[number].name; }
static const char *limit_name(int number) { return limit_info[number].name; }
static const char *expected_name(int number) { return type_name((Type)number); }
static const char *syntax_name(int number) { return number == SYNTAX_PREFIX ? "prefix" : "infix"; }
static const char *missing_name(int number) { return number ? "null" : "error"; }
static const char *parens_name(int number) { return (void)number, "full"; }

static COLD int refuse_choice(lua_State *L, int index, const char *what,
                              const char *(*name_of)(int), int count) {
  Suggestion suggestion = {.typed = word_at(L, index)};
  for (int i = 0; i < count; i++) suggestion_offer(&suggestion, text_of(name_of(i)));
  luaL_tolstring(L, index, NULL);
  Fault fault;
  fault_set(&fault, FAULT_HOST, "unknown %s '%s'", what, excerpt(word_at(L, -1)).text);
  if (!suggestion_append(&suggestion, &fault)) {
    for (int i = 0; i < count; i++)
      fault_append(&fault, "%s %s", i ? "," : "; it can be", name_of(i));
  }
  return luaL_error(L, "%s", fault.reason);
}

// Which of `count` names the value at `index` is.
static ALWAYS_INLINE int choose(lua_State *L, int index, const char *what,
                                const char *(*name_of)(int), int count) {
  Text text = word_at(L, index);
  for (int i = 0; i < count; i++) {
    if (*text.bytes == *name_of(i) && text_equal(text, text_of(name_of(i)))) return i;
  }
  return refuse_choice(L, index, what, name_of, count);
}

static void read_limits(lua_State *L, Limits *limits) {
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    int limit = choose(L, -2, "limit", limit_name, LIMIT_COUNT);
    double setting = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : -1;
    if (!(setting >= 0) || setting != floor(setting)) {
      luaL_error(L, "the limit '%s' must be a whole number from 0 up, or math.huge",
                 limit_name(limit));
    }
    int64_t largest = limit_info[limit].largest;
    limits->of[limit] = setting < (double)largest ? lua_tointeger(L, -1) : largest;
  }
}

// Reads the value at the top of the stack. Gives where to note its index, if it is to stay there.
static int *read_option(lua_State *L, Option option, Options *options) {
  bool is_on = lua_toboolean(L, -1);
  switch (option) {
  case OPTION_limits: read_limits(L, &options->settings.limits); break;
  case OPTION_syntax: options->syntax = (uint8_t)choose(L, -1, "syntax", syntax_name, 2); break;
  case OPTION_expect:
    options->expect = (uint8_t)choose(L, -1, "type to expect", expected_name, TYPE_FUNCTION);
    break;
  case OPTION_missing:
    options->missing_is_null = choose(L, -1, "setting of 'missing'", missing_name, 2);
    break;
  case OPTION_parens: choose(L, -1, "setting of 'parens'", parens_name, 1); break;
  case OPTION_positions: options->node_positions = options->token_positions = is_on; break;
  case OPTION_comments: options->comments = is_on; break;
  case OPTION_raise: options->raise = is_on; break;
  case OPTION_ieee: options->settings.ieee = is_on; break;
  case OPTION_truthy: options->settings.truthy = is_on; break;
  case OPTION_approximate: options->approximate = is_on; break;
  case OPTION_vector_bits:
    options->vector_bits = (int)fmax(0, fmin(lua_tonumber(L, -1), INT16_MAX));
    break;
  case OPTION_trace:
    if (!is_callable(L)) luaL_error(L, "the option 'trace' must be a function");
    return &options->trace;
  case OPTION_env:
    if (!lua_istable(L, -1) && !lua_isuserdata(L, -1))
      luaL_error(L, "the option 'env' must be a table");
    return &options->env;
  case OPTION_functions: return &options->functions;
  case OPTION_name: return &options->name;
  case OPTION_params: return &options->params;
  case OPTION_into: return &options->into;
  default: break;
  }
  return NULL;
}

void options_read(lua_State *L, const Module *module, int index, Options *options) {
  luaL_checktype(L, index, LUA_TTABLE);
  *options = default_options;
  for (lua_pushnil(L); lua_next(L, index);) {
    Option option = (Option)choose(L, -2, "option", option_name, OPTION_COUNT);
    int type = known_options[option].type;
    if (type != LUA_TNONE && type != lua_type(L, -1)) {
      luaL_error(L, "the option '%s' must be a %s, not a %s", option_name((int)option),
                 option == OPTION_into ? "packed column" : lua_typename(L, type),
                 luaL_typename(L, -1));
    }
    int *kept = read_option(L, option, options);
    if (kept) {
      lua_insert(L, -2);
      *kept = lua_gettop(L) - 1;
    } else {
      lua_pop(L, 1);
    }
  }
  if (options->functions) check_functions(L, module, options->functions);
}
