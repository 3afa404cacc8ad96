#include "tests/scenario/held_start.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static atomic_bool is_held, main_thread_slept, other_thread_slept;

// The simulated device calls this as it opens, and the library as it waits for a start.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
__attribute__((visibility("default"))) int usleep(useconds_t microseconds) {
  bool is_main = syscall(SYS_gettid) == getpid();
  atomic_store(is_main ? &main_thread_slept : &other_thread_slept, true);
  if (is_main) atomic_store(&is_held, false);
  while (atomic_load(&is_held)) nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
  return nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000L},
                   NULL);
}

void held_start_begin(void) {
  atomic_store(&main_thread_slept, false);  // It may have, for the threads that fill operands.
  atomic_store(&is_held, true);
}

const char *held_start_outcome(void) {
  if (atomic_load(&main_thread_slept)) return "waits";
  atomic_store(&is_held, false);
  pid_t child = fork();  // The library lets a start end first.
  if (child == 0) _exit(0);
  if (child < 0 || waitpid(child, NULL, 0) != child) abort();
  return atomic_load(&other_thread_slept) ? "background" : "later";
}
