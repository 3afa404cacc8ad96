#include "src/dispatch/counters.h"

#include <sched.h>
#include <stdatomic.h>
#include <string.h>

// Threads on different CPUs count in different stripes, or many small calls would fight over one
// cache line. A stripe's pages are untouched until it is used.
enum { STRIPES = 64, ENGINES = 3 };

struct counter {
  _Atomic uint64_t calls, nanoseconds;
  _Atomic double flops;
};

static struct counter stripes[STRIPES][ROUTINE_COUNT][ENGINES][REASON_COUNT];
static _Atomic uint64_t used_stripes;

static int engine_of(enum backend backend) {
  return (backend == BACKEND_CUBLAS) + 2 * (backend == BACKEND_KERNEL);
}

void counters_add(const struct call *call, enum backend backend, enum reason reason,
                  double seconds) {
  unsigned stripe = (unsigned)sched_getcpu() % STRIPES;
  uint64_t bit = (uint64_t)1 << stripe;
  if (!(atomic_load(&used_stripes) & bit)) atomic_fetch_or(&used_stripes, bit);
  struct counter *counter = &stripes[stripe][call_routine(call)][engine_of(backend)][reason];
  atomic_fetch_add(&counter->calls, 1);
  atomic_fetch_add(&counter->nanoseconds, (uint64_t)(seconds * 1e9));
  double more = reason == REASON_TRIVIAL ? 0 : call_flops(call);
  double flops = atomic_load(&counter->flops);
  while (!atomic_compare_exchange_weak(&counter->flops, &flops, flops + more)) continue;
}

struct totals counters_read(int routine, enum backend backend, enum reason reason) {
  struct totals sum = {0};
  uint64_t used =
      backend == BACKEND_AUTO || backend == BACKEND_GPU ? 0 : atomic_load(&used_stripes);
  for (int stripe = 0; stripe < STRIPES && used >> stripe; stripe++) {
    if (!(used >> stripe & 1)) continue;
    struct counter *counter = &stripes[stripe][routine][engine_of(backend)][reason];
    totals_add(&sum, (struct totals){atomic_load(&counter->calls),
                                     1e-9 * (double)atomic_load(&counter->nanoseconds),
                                     atomic_load(&counter->flops)});
  }
  return sum;
}

void counters_clear(void) {
  uint64_t used = atomic_exchange(&used_stripes, 0);
  for (int stripe = 0; stripe < STRIPES; stripe++) {
    if (used >> stripe & 1) memset(stripes[stripe], 0, sizeof stripes[stripe]);
  }
}
