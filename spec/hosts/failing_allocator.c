// Fails the Nth allocation of every job, for every N, each time in a new state. The job must
// succeed or raise Lua's memory error, the state must work afterwards, and no byte may be left.
// Usage: failing_allocator JOBS.lua
#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "host.h"

typedef struct {
  size_t bytes_in_use;
  long to_grant;  // allocations that succeed before the refusals start
  long to_refuse; // allocations that then fail
} Allocator;

// How many allocations in a row fail. After one refusal Lua collects everything and asks again,
// which shows up a value that was not anchored. Two make an error, with memory to handle it.
static const long REFUSALS[] = {1, 2, LONG_MAX};

static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
  Allocator *allocator = context;
  if (block == NULL) old_size = 0; // Lua passes the kind of object here
  if (new_size > old_size && allocator->to_refuse > 0 && allocator->to_grant-- <= 0) {
    allocator->to_refuse--;
    return NULL;
  }
  allocator->bytes_in_use += new_size - old_size;
  if (new_size > 0) return realloc(block, new_size);
  free(block);
  return NULL;
}

// lua_checkstack does not say why it failed, so a stack that cannot grow is reported as full.
static bool blames_memory(lua_State *L, int status) {
  return status == LUA_ERRMEM || strstr(luaL_tolstring(L, -1, NULL), "stack") != NULL;
}

// Returns whether the job made enough allocations to meet a refusal.
static bool run_short_of_memory(const char *script, int job, long granted, long refusals) {
  Allocator allocator = {0};
  lua_State *L = run_script(lua_newstate(allocate, &allocator), script);
  if (job > 1) require_ok(L, run_job(L, 1));

  allocator.to_grant = granted;
  allocator.to_refuse = refusals;
  int status = run_job(L, job);
  bool refused = allocator.to_refuse < refusals;
  allocator.to_refuse = 0;
  if (status != LUA_OK && !(refused && blames_memory(L, status))) {
    fprintf(stderr, "with %ld refusals after %ld allocations\n", refusals, granted);
    require_ok(L, status);
  }

  require_ok(L, run_job(L, job));
  require_ok(L, run_job(L, 2));
  lua_close(L);
  require(allocator.bytes_in_use == 0, "every byte is freed with the state");
  return refused;
}

int main(int argc, char **argv) {
  require(argc == 2, "one argument, the script of jobs");
  lua_State *L = run_script(luaL_newstate(), argv[1]);
  long runs = 0;
  for (int job = 1; job <= count_jobs(L); job++) {
    lua_rawgeti(L, 1, job);
    lua_rawgeti(L, -1, 1);
    fprintf(stderr, "%s: ", lua_tostring(L, -1));
    lua_settop(L, 1);

    long granted = 0;
    for (size_t i = 0; i < sizeof REFUSALS / sizeof *REFUSALS; i++) {
      for (granted = 0; run_short_of_memory(argv[1], job, granted, REFUSALS[i]); granted++) runs++;
    }
    fprintf(stderr, "%ld allocations\n", granted);
  }
  require(runs > 0, "some allocation was refused");
  printf("%d jobs survived %ld runs short of memory\n", count_jobs(L), runs);
  lua_close(L);
  return EXIT_SUCCESS;
}
