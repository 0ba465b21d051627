// Tokens as Lua tables, in both directions.
#ifndef EXPR_TOKENS_H
#define EXPR_TOKENS_H

#include "job.h"

// The host's list of tokens, which the parser reads one at a time.
typedef struct HostTokens {
  TokenList list; // first, so that its functions can find the rest
  Job *job;
  uint32_t count;
  lua_Integer line;  // of the latest token that had one
  uint32_t furthest; // how many have been read; one that is read again costs no more
  bool furthest_starts_line;
} HostTokens;

INTERNAL TokenList *host_tokens_of_list(HostTokens *tokens, Job *job);

// What `parser_open` wants for the job's input: NULL for text.
static inline TokenList *host_tokens_open(HostTokens *tokens, Job *job) {
  return job->input == INPUT_TOKENS ? host_tokens_of_list(tokens, job) : NULL;
}

// Pushes the list of the input's tokens from the byte or token `start` on. From a list of tokens,
// they are the very same tables.
INTERNAL bool push_tokens_from(Job *job, uint32_t start);

#endif
