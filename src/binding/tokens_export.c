// Making the tables of tokens.
#include "tokens.h"

#define TOKEN_TABLE_BYTES 256

static void set_count(lua_State *L, Word field, uint32_t count) {
  push_word(L, field);
  lua_pushinteger(L, count);
  lua_rawset(L, -3);
}

static void push_token_value(lua_State *L, const Token *token) {
  if (token->kind == TOKEN_NUMBER) {
    value_push(
        L, (Value){.tag = token->is_float ? TAG_FLOAT : TAG_INTEGER, .integer = token->as.integer});
  } else if (token->kind == TOKEN_BOOLEAN) {
    lua_pushboolean(L, (int)token->as.integer);
  } else {
    lua_pushlstring(L, token->as.text.bytes, token->as.text.length);
  }
}

// `place` is NULL where the token is to have no position.
static void push_token(lua_State *L, Text source, const Token *token, const Place *place) {
  bool has_value = token_has_value(token->kind);
  lua_createtable(L, 0, (place ? 5 : 1) + has_value);
  push_word(L, WORD_kind);
  push_word(L, (Word)(WORD_TOKEN_KINDS + token->kind));
  lua_rawset(L, -3);
  if (has_value) {
    push_word(L, WORD_value);
    push_token_value(L, token);
    lua_rawset(L, -3);
  }
  if (!place) return;
  push_word(L, WORD_text);
  lua_pushlstring(L, source.bytes + token->span.start, token->span.end - token->span.start);
  lua_rawset(L, -3);
  set_count(L, WORD_pos, token->span.start + 1);
  set_count(L, WORD_line, place->line);
  set_count(L, WORD_column, place->column);
}

static bool push_lexed_tokens(Job *job, uint32_t start) {
  lua_State *L = job->L;
  bool has_positions = job->options->token_positions;
  Lexer lexer;
  lexer_open(&lexer, job->source, start, &job->arena);
  lexer.keeps_comments = job->options->comments;
  Place place = place_of_start(job->source);
  size_t guess = (job->source.length - start) / 2; // spares a short list most of its growing
  lua_createtable(L, guess < 64 ? (int)guess : 64, 0);
  for (lua_Integer count = 1;; count++) {
    Token token;
    lexer_next(&lexer, &token);
    if (token.kind == TOKEN_END || token.kind == TOKEN_INVALID) return token.kind == TOKEN_END;
    size_t bytes = TOKEN_TABLE_BYTES / (has_positions ? 1 : 2) +
                   2 * (size_t)(token.span.end - token.span.start);
    if (!arena_charge(&job->arena, bytes)) return false;
    if (has_positions) place = place_advance(job->source, place, token.span.start);
    push_token(L, job->source, &token, has_positions ? &place : NULL);
    lua_rawseti(L, -2, count);
  }
}

bool push_tokens_from(Job *job, uint32_t start) {
  if (job->input == INPUT_TEXT) return push_lexed_tokens(job, start);
  lua_State *L = job->L;
  lua_Unsigned length = lua_rawlen(L, INPUT), count = length > start ? length - start : 0;
  if (count > MAX_NODES) return fault_limit(job->arena.fault, LIMIT_MEMORY, job->arena.limits);
  if (!arena_charge(&job->arena, (size_t)count * ELEMENT_BYTES)) return false;
  lua_createtable(L, (int)count, 0);
  for (lua_Integer i = 1; i <= (lua_Integer)count; i++) {
    lua_rawgeti(L, INPUT, start + i);
    lua_rawseti(L, -2, i);
  }
  return true;
}
