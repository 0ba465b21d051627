// Runs every job in four states on four threads at once. The module has no state outside
// its lua_State, so ThreadSanitizer must find nothing shared.
// Usage: four_threads JOBS.lua
#include <pthread.h>

#include "host.h"

enum { THREADS = 4, ROUNDS = 20 };

static void *run_jobs(void *script) {
  lua_State *L = run_script(luaL_newstate(), script);
  require(count_jobs(L) > 0, "the script gives jobs");
  for (int round = 0; round < ROUNDS; round++) {
    for (int job = 1; job <= count_jobs(L); job++) require_ok(L, run_job(L, job));
  }
  lua_close(L);
  return NULL;
}

int main(int argc, char **argv) {
  require(argc == 2, "one argument, the script of jobs");
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    require(pthread_create(&threads[i], NULL, run_jobs, argv[1]) == 0, "a new thread");
  }
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  printf("%d threads ran every job %d times\n", THREADS, ROUNDS);
  return EXIT_SUCCESS;
}
