// Reading the tokens that the host built.
#include "location.h"
#include "tokens.h"

#include <inttypes.h>
#include <stdio.h>

static COLD TokenKind refuse(HostTokens *tokens, uint32_t index, const char *part,
                             const char *flaw) {
  fault_at(tokens->job->arena.fault, FAULT_INVALID_TREE, (Span){index, index + 1},
           "%stoken %" PRIu32 " %s", part, index + 1, flaw);
  return TOKEN_INVALID;
}

// Reads the `value` of the token table at `table`.
static TokenKind read_value(HostTokens *tokens, uint32_t index, int table, TokenKind kind,
                            Token *token) {
  lua_State *L = tokens->job->L;
  int type = push_field(L, table, WORD_value);
  const char *flaw = NULL;
  if (kind == TOKEN_NUMBER && type == LUA_TNUMBER) {
    Value number = number_at(L, -1);
    token->is_float = number.tag == TAG_FLOAT;
    token->as.integer = number.integer;
  } else if (kind == TOKEN_BOOLEAN && type == LUA_TBOOLEAN) {
    token->as.integer = lua_toboolean(L, -1);
  } else if ((kind == TOKEN_STRING || kind == TOKEN_NAME) && type == LUA_TSTRING) {
    if (index < tokens->furthest) tokens->job->source_left += (int64_t)lua_rawlen(L, -1);
    if (!job_copy_text(tokens->job, kind == TOKEN_NAME, &token->as.text, &flaw))
      return TOKEN_INVALID;
  } else {
    flaw = kind == TOKEN_NUMBER    ? "is no number"
           : kind == TOKEN_BOOLEAN ? "is no boolean"
                                   : "is no string";
  }
  return flaw ? refuse(tokens, index, "the value of ", flaw) : kind;
}

static TokenKind read_table(HostTokens *tokens, uint32_t index, int table, Token *token) {
  lua_State *L = tokens->job->L;
  if (lua_rawgeti(L, INPUT, (lua_Integer)index + 1) != LUA_TTABLE)
    return refuse(tokens, index, "", "is not a table");
  int kind = word_number(L, &tokens->job->module->token_kinds, push_field(L, table, WORD_kind));
  if (kind < 0) return refuse(tokens, index, "", "has no 'kind' that tokens have");
  if (kind == TOKEN_COMMENT) return TOKEN_COMMENT;
  if (index >= tokens->furthest) {
    lua_Integer line = push_field(L, table, WORD_line) == LUA_TNUMBER ? lua_tointeger(L, -1) : 0;
    tokens->furthest_starts_line = line && tokens->line && line != tokens->line;
    if (line) tokens->line = line;
  }
  token->starts_line = tokens->furthest_starts_line;
  return token_has_value(kind) ? read_value(tokens, index, table, (TokenKind)kind, token)
                               : (TokenKind)kind;
}

static void read_token(TokenList *list, uint32_t index, Token *token) {
  HostTokens *tokens = (HostTokens *)list;
  lua_State *L = tokens->job->L;
  int top = lua_gettop(L);
  for (;; index++) {
    token->starts_line = false;
    token->kind = index < tokens->count ? read_table(tokens, index, top + 1, token) : TOKEN_END;
    lua_settop(L, top);
    if (token->kind != TOKEN_COMMENT) break;
  }
  // As in text, the end and a token that is none take up nothing, so reading on finds them again.
  bool is_taken = token->kind != TOKEN_END && token->kind != TOKEN_INVALID;
  token->span = span_of(index, index + is_taken);
  if (token->span.end > tokens->furthest) tokens->furthest = token->span.end;
}

static Place place_of_token(TokenList *list, uint32_t index) {
  Location location = location_in_tokens(((HostTokens *)list)->job->L, (Span){index, index + 1});
  return (Place){location.pos, location.line, location.column};
}

// Stops once there is more than an excerpt can show.
static Excerpt text_of_tokens(TokenList *list, Span span) {
  lua_State *L = ((HostTokens *)list)->job->L;
  int top = lua_gettop(L);
  char joined[2 * sizeof(Excerpt)];
  size_t used = 0;
  for (uint32_t index = span.start, last = 0; index < span.end && used < sizeof(Excerpt); index++) {
    bool has_text = lua_rawgeti(L, INPUT, (lua_Integer)index + 1) == LUA_TTABLE &&
                    push_field(L, top + 1, WORD_text) == LUA_TSTRING;
    Excerpt text = excerpt(has_text ? text_at(L, -1) : text_of(""));
    lua_settop(L, top);
    if (!*text.text) return text;
    Location location = location_in_tokens(L, (Span){index, index + 1});
    const char *gap = used && location.pos != last + 1 ? " " : "";
    used += (size_t)snprintf(joined + used, sizeof joined - used, "%s%s", gap, text.text);
    last = location.last;
  }
  return excerpt((Text){joined, used});
}

TokenList *host_tokens_of_list(HostTokens *tokens, Job *job) {
  lua_Unsigned count = lua_rawlen(job->L, INPUT);
  *tokens = (HostTokens){.list = {read_token, place_of_token, text_of_tokens},
                         .job = job,
                         .count = count < MAX_SOURCE ? (uint32_t)count : MAX_SOURCE};
  return &tokens->list;
}
