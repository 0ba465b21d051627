// expr.lex, expr.parse, expr.read and expr.read_at.
#include "api.h"
#include "tokens.h"
#include "trees.h"

static int finish(Job *job, bool succeeded, int results) {
  if (!succeeded) return job_fail(job);
  job_close(job);
  return results;
}

static bool is_within_limit(Job *job, size_t bytes) {
  return bytes <= (uint64_t)job->source_left ||
         fault_limit(job->arena.fault, LIMIT_SOURCE, job->arena.limits);
}

int api_lex(lua_State *L) {
  luaL_checktype(L, INPUT, LUA_TSTRING);
  Fault fault;
  Job job;
  job_open(&job, L, 2, &fault);
  job_take_input(&job, false);
  return finish(&job, is_within_limit(&job, job.source.length) && push_tokens_from(&job, 0), 1);
}

int api_parse(lua_State *L) {
  Fault fault;
  Job job;
  job_open(&job, L, 2, &fault);
  return finish(&job, job_read(&job, false, false) && export_tree(&job), 1);
}

int api_read(lua_State *L) {
  Fault fault;
  Job job;
  job_open(&job, L, 2, &fault);
  if (!job_take_input(&job, false) || !is_within_limit(&job, job.source.length))
    return job_fail(&job);
  HostTokens tokens;
  Parser parser;
  parser_open(&parser, job.source, host_tokens_open(&tokens, &job), 0, &job.tree);
  if (!parse_front(&parser, job.options->syntax)) {
    parser_prefer_invalid_token(&parser);
    return job_fail(&job);
  }
  return finish(&job, export_tree(&job) && push_tokens_from(&job, parser.previous.end), 2);
}

int api_read_at(lua_State *L) {
  luaL_checktype(L, 2, LUA_TNUMBER);
  lua_Integer index = luaL_checkinteger(L, 2);
  Fault fault;
  Job job;
  job_open(&job, L, 3, &fault);
  if (!job_take_input(&job, false)) return job_fail(&job);
  luaL_argcheck(L, index >= 1, 2, "the index counts from 1");
  lua_Unsigned length = lua_rawlen(L, INPUT);
  if (length > MAX_SOURCE) return finish(&job, is_within_limit(&job, SIZE_MAX), 0);
  uint32_t start = (uint32_t)((lua_Unsigned)index > length ? length : (lua_Unsigned)index - 1);

  HostTokens tokens;
  Parser parser;
  parser_open(&parser, job.source, host_tokens_open(&tokens, &job), start, &job.tree);
  // The limit holds for the expression, so that a template may be longer.
  bool is_read = parse_front(&parser, job.options->syntax) &&
                 (job.input != INPUT_TEXT || is_within_limit(&job, parser.previous.end - start)) &&
                 export_tree(&job);
  lua_pushinteger(L, (lua_Integer)parser.token.span.start + 1);
  return finish(&job, is_read, 2);
}
