#include "src/log/counters.h"

#include <sched.h>
#include <stdatomic.h>
#include <string.h>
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

// In the order of their first calls.
static struct {
  const char *_Atomic symbol;
  struct counter counter;
} untaken[SUMMARY_MOST_UNTAKEN];

static _Atomic int64_t saved_nanoseconds;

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

static void add(struct counter *counter, struct totals more) {
  atomic_fetch_add(&counter->calls, more.calls);
  atomic_fetch_add(&counter->nanoseconds, (uint64_t)(more.seconds * 1e9));
  double flops = atomic_load(&counter->flops);
  while (!atomic_compare_exchange_weak(&counter->flops, &flops, flops + more.flops)) continue;
}

static struct totals totals_of(struct counter *counter) {
  return (struct totals){atomic_load(&counter->calls),
                         1e-9 * (double)atomic_load(&counter->nanoseconds),
                         atomic_load(&counter->flops)};
}

void counters_add(int routine, enum backend backend, enum reason reason, struct totals more) {
  struct stripe *stripe = own_stripe();
  if (stripe) add(&stripe->of[routine][engine_of(backend)][reason], more);
}

struct totals counters_read(int routine, enum backend backend, enum reason reason) {
  struct totals sum = {0};
  for (int i = 0; i < STRIPES && backend != BACKEND_AUTO && backend != BACKEND_GPU; i++) {
    struct stripe *stripe = atomic_load(&stripes[i]);
    if (stripe) totals_add(&sum, totals_of(&stripe->of[routine][engine_of(backend)][reason]));
  }
  return sum;
}

void counters_add_untaken(const char *symbol, double seconds) {
  for (int i = 0; i < SUMMARY_MOST_UNTAKEN; i++) {
    const char *known = NULL;
    if (atomic_compare_exchange_strong(&untaken[i].symbol, &known, symbol) ||
        strcmp(known, symbol) == 0) {
      add(&untaken[i].counter, (struct totals){1, seconds});
      return;
    }
  }
}

void counters_add_saving(double seconds) {
  atomic_fetch_add(&saved_nanoseconds, (int64_t)(1e9 * (seconds < 1e6 ? seconds : 1e6)));
}

void counters_read_all(struct summary *summary) {
  for (int i = 0; i < SUMMARY_ROWS; i++) {
    struct summary_row row = summary_row(summary, i);
    row.totals = counters_read(row.routine, row.backend, row.reason);
    summary_add(summary, &row);
  }
  for (int i = 0; i < SUMMARY_MOST_UNTAKEN && atomic_load(&untaken[i].symbol); i++) {
    summary_add_untaken(summary, untaken_name_of(atomic_load(&untaken[i].symbol)).text,
                        totals_of(&untaken[i].counter));
  }
  summary->saved_seconds += 1e-9 * (double)atomic_load(&saved_nanoseconds);
}

void counters_clear(void) {
  memset(untaken, 0, sizeof untaken);
  atomic_store(&saved_nanoseconds, 0);
  for (int i = 0; i < STRIPES; i++) {
    struct stripe *stripe = atomic_exchange(&stripes[i], NULL);
    if (stripe) munmap(stripe, sizeof *stripe);
  }
}
