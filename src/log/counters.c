#include "src/log/counters.h"

#include <sched.h>
#include <stdatomic.h>
#include <sys/mman.h>

// Threads on different CPUs count in different stripes, or many small calls would fight over one
// cache line.
enum { STRIPES = 64, ENGINES = 4 };

struct counter {
  _Atomic uint64_t calls, nanoseconds;
  _Atomic double flops;
};

struct stripe {
  struct counter of[ROUTINE_COUNT][ENGINES][REASON_COUNT];
};

static struct stripe *_Atomic stripes[STRIPES];

static int engine_of(enum backend backend) {
  return backend == BACKEND_CPU ? 0 : (int)backend - BACKEND_GPU;
}

// NULL if memory runs out.
static struct stripe *own_stripe(void) {
  struct stripe *_Atomic *place = &stripes[(unsigned)sched_getcpu() % STRIPES];
  struct stripe *stripe = atomic_load(place);
  if (stripe) return stripe;
  void *fresh =
      mmap(NULL, sizeof *stripe, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (fresh == MAP_FAILED) return NULL;
  if (!atomic_compare_exchange_strong(place, &stripe, fresh)) munmap(fresh, sizeof *stripe);
  return atomic_load(place);
}

void counters_add(int routine, enum backend backend, enum reason reason, struct totals more) {
  struct stripe *stripe = own_stripe();
  if (!stripe) return;
  struct counter *counter = &stripe->of[routine][engine_of(backend)][reason];
  atomic_fetch_add(&counter->calls, more.calls);
  atomic_fetch_add(&counter->nanoseconds, (uint64_t)(more.seconds * 1e9));
  double flops = atomic_load(&counter->flops);
  while (!atomic_compare_exchange_weak(&counter->flops, &flops, flops + more.flops)) continue;
}

struct totals counters_read(int routine, enum backend backend, enum reason reason) {
  struct totals sum = {0};
  for (int i = 0; i < STRIPES && backend != BACKEND_AUTO && backend != BACKEND_GPU; i++) {
    struct stripe *stripe = atomic_load(&stripes[i]);
    if (!stripe) continue;
    struct counter *counter = &stripe->of[routine][engine_of(backend)][reason];
    totals_add(&sum, (struct totals){atomic_load(&counter->calls),
                                     1e-9 * (double)atomic_load(&counter->nanoseconds),
                                     atomic_load(&counter->flops)});
  }
  return sum;
}

void counters_clear(void) {
  for (int i = 0; i < STRIPES; i++) {
    struct stripe *stripe = atomic_exchange(&stripes[i], NULL);
    if (stripe) munmap(stripe, sizeof *stripe);
  }
}
