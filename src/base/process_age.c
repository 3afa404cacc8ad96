#include "src/base/process_age.h"

#include <pthread.h>
#include <stdatomic.h>

#include "src/base/clock.h"

static _Atomic double origin;

// Another library's constructor may make a call before this library's has run.
double process_age_at(double seconds) {
  double first = 0;
  return atomic_compare_exchange_strong(&origin, &first, seconds) || seconds < first
             ? 0
             : seconds - first;
}

static void restart_in_child(void) { atomic_store(&origin, clock_seconds()); }

__attribute__((constructor)) static void note_loading(void) {
  process_age_at(clock_seconds());
  pthread_atfork(NULL, NULL, restart_in_child);
}
