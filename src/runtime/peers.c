#include "src/runtime/peers.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <time.h>

#include "src/base/clock.h"
#include "src/base/descriptors.h"
#include "src/base/thread.h"
#include "src/settings/environment.h"
#include "src/topology/claim.h"

// A process claims a name for each period in which it has work. No thread need run to end a claim,
// since only the present period and the one before are counted.
static const double period_seconds = 2;
static const double seconds_between_counts = 0.2;

// Workers that were launched together reach their first call within about this time.
static const double arrival_seconds = 0.05;

// By the parity of the period. Only the thread that has set `is_counting` uses them.
static struct {
  int64_t period;
  int descriptor;
} claims[2] = {{-1, -1}, {-1, -1}};
static atomic_bool is_counting;
static _Atomic double counted_at, first_counted_at;
static atomic_int count = 1;

// Returns how many processes have a claim for the period.
static int claim_and_count(int64_t period) {
  char subject[CLAIM_SUBJECT_CAPACITY];  // Another plugin has other devices.
  text_format(subject, sizeof subject, "work-%08x-%" PRId64, text_hash(settings_get()->plugin),
              period);
  if (claims[period % 2].period != period) {
    claim_release(claims[period % 2].descriptor);
    unsigned reserved = descriptors_reserve_standard();
    claims[period % 2].descriptor = claim_take_first(subject, CLAIMS_A_SUBJECT);
    descriptors_release_standard(reserved);
    claims[period % 2].period = period;
  }
  return claim_count(subject);
}

static void announce_and_count(double now) {
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  if (!atomic_exchange(&is_counting, true)) {
    if (atomic_exchange(&counted_at, now) == 0) atomic_store(&first_counted_at, now);
    int64_t period = (int64_t)(now / period_seconds) + 1;
    int before = claim_and_count(period - 1);
    atomic_store(&count, (int)max64(max64(claim_and_count(period), before), 1));
    atomic_store(&is_counting, false);
  }
  thread_restore_interrupts(&interrupts);
}

void peers_announce(void) {
  double now = clock_seconds();
  if (now >= atomic_load(&counted_at) + seconds_between_counts) announce_and_count(now);
}

void peers_count_afresh(bool expects_others) {
  struct blocked_interrupts interrupts;  // Else the sleep would be a point of cancellation.
  thread_block_interrupts(&interrupts);
  peers_announce();
  double wait = atomic_load(&first_counted_at) + arrival_seconds - clock_seconds();
  if (expects_others && wait > 0)
    nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * wait)}, NULL);
  announce_and_count(clock_seconds());
  thread_restore_interrupts(&interrupts);
}

int peers_count(void) { return atomic_load(&count); }

void peers_disown(void) {
  for (int i = 0; i < COUNT_OF(claims); i++) {
    claim_release(claims[i].descriptor);
    claims[i].period = claims[i].descriptor = -1;
  }
  atomic_store(&counted_at, 0);
  atomic_store(&is_counting, false);
}
