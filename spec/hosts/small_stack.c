// Runs a script on a thread with a stack of the given size. Overflowing it kills the process.
// Usage: small_stack KIBIBYTES SCRIPT.lua
#include <pthread.h>

#include "host.h"

// A guard this wide catches a large frame too, which could step over a single page.
enum { KIB = 1024, GUARD_SIZE = 1024 * KIB };

static void *run(void *script) {
  lua_close(run_script(luaL_newstate(), script));
  return NULL;
}

int main(int argc, char **argv) {
  require(argc == 3, "two arguments, the stack's size in KiB and the script");
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  size_t size = strtoul(argv[1], NULL, 10) * KIB;
  require(pthread_attr_setstacksize(&attributes, size) == 0, "a stack of that size");
  require(pthread_attr_setguardsize(&attributes, GUARD_SIZE) == 0, "a guard below the stack");

  pthread_t thread;
  require(pthread_create(&thread, &attributes, run, argv[2]) == 0, "a new thread");
  pthread_join(thread, NULL);
  return EXIT_SUCCESS;
}
