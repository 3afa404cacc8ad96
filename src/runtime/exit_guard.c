#include "src/runtime/exit_guard.h"

#include <math.h>
#include <stdatomic.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/thread.h"

enum { NAP_MICROSECONDS = 1000 };

static const double longest_call_seconds = 10;
// A process that lasts longer has a later destructor that is waiting for one of these threads.
static const double closed_seconds = 3;

static atomic_int inside;
static _Atomic double closed_until;
static THREAD_LOCAL bool is_exiting_thread;

void exit_guard_enter(void) {
  for (;;) {
    atomic_fetch_add(&inside, 1);
    if (is_exiting_thread || clock_seconds() >= atomic_load(&closed_until)) return;
    exit_guard_leave();
    usleep(NAP_MICROSECONDS);
  }
}

void exit_guard_leave(void) { atomic_fetch_sub(&inside, 1); }

__attribute__((destructor)) static void wait_for_guarded_calls(void) {
  is_exiting_thread = true;
  atomic_store(&closed_until, INFINITY);
  double began = clock_seconds();
  while (atomic_load(&inside) > 0 && clock_seconds() < began + longest_call_seconds) {
    usleep(NAP_MICROSECONDS);
  }
  atomic_store(&closed_until, clock_seconds() + closed_seconds);
}
