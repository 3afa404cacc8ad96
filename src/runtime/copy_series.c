#include "src/runtime/copy_series.h"

#include <stdatomic.h>

#include "src/base/clock.h"
#include "src/base/thread.h"
#include "src/offload/shared_copy.h"
#include "src/runtime/node.h"

enum { COPIES_BEFORE_SHARING = 16 };

// A series allows this between two copies, and half of a copy's own time.
static const double gap_seconds = 2e-6;

// Savings make up for later losses only so far. A net loss beyond it pauses the sharing.
static const double most_credit_seconds = 5e-3;
static const double pause_for_each_second_lost = 50;

static THREAD_LOCAL struct {
  int length;
  double continues_until;
} series;

// The rest belongs to the thread that has set `is_taken`.
static atomic_bool is_taken;
static struct shared_copy *shared;
static double credit_seconds, paused_until;

static void forget_threads(void) {
  shared = NULL;
  paused_until = 0;
  atomic_store(&is_taken, false);
}

static void watch_forks(void) { pthread_atfork(NULL, NULL, forget_threads); }

static void account_for(double saved_seconds) {
  credit_seconds += saved_seconds;
  if (credit_seconds > most_credit_seconds) credit_seconds = most_credit_seconds;
  if (credit_seconds < -most_credit_seconds) {
    paused_until = clock_seconds() - pause_for_each_second_lost * credit_seconds;
    credit_seconds = 0;
  }
}

static bool run_shared(const struct call *call, int threads, double *saved_seconds) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (clock_seconds() < paused_until) return false;
  pthread_once(&once, watch_forks);
  if (!shared) shared = shared_copy_create(node_allowed_cpus());
  if (!shared) return false;
  *saved_seconds = shared_copy_run(shared, call, threads);
  account_for(*saved_seconds);
  return true;
}

bool copy_series_run(const struct call *call, int threads, double *saved_seconds) {
  if (series.length < COPIES_BEFORE_SHARING || clock_seconds() > series.continues_until)
    return false;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  bool has_run = false;
  if (!atomic_exchange(&is_taken, true)) {
    has_run = run_shared(call, threads, saved_seconds);
    atomic_store(&is_taken, false);
  }
  thread_restore_interrupts(&interrupts);
  return has_run;
}

void copy_series_note(double began, double ended) {
  series.length =
      began > series.continues_until ? 1 : (int)min64(series.length + 1, COPIES_BEFORE_SHARING);
  series.continues_until = ended + gap_seconds + (ended - began) / 2;
}
