#include "src/runtime/peers.h"

#include <inttypes.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/descriptors.h"
#include "src/base/thread.h"
#include "src/settings/environment.h"
#include "src/topology/claim.h"

enum { STARTS_AT_ONCE = 2, MICROSECONDS_BETWEEN_TRIES = 4000 };

// A process claims a name for each period in which it has work. No thread need run to end a claim,
// since only the present period and the one before are counted.
static const double period_seconds = 2;
static const double seconds_between_counts = 0.2;
static const double longest_turn_wait_seconds = 10;  // Whoever has the turn may be stopped.

// By the parity of the period. Only the thread that has set `is_counting` uses them.
static struct {
  int64_t period;
  int descriptor;
} claims[2] = {{-1, -1}, {-1, -1}};
static atomic_bool is_counting;
static _Atomic double counted_at;
static atomic_int count = 1;

struct subject {
  char text[CLAIM_SUBJECT_CAPACITY];
};

// Another plugin has other devices.
static struct subject subject_of(const char *kind, int64_t number) {
  struct subject subject;
  const char *plugin = settings_get()->plugin;
  text_format(subject.text, sizeof subject.text, "%s-%08x-%" PRId64, kind, text_hash(plugin),
              number);
  return subject;
}

// Returns how many processes have a claim for the period.
static int claim_and_count(int64_t period) {
  const struct subject subject = subject_of("work", period);
  if (claims[period % 2].period != period) {
    claim_release(claims[period % 2].descriptor);
    unsigned reserved = descriptors_reserve_standard();
    claims[period % 2].descriptor = claim_take_first(subject.text, CLAIMS_A_SUBJECT);
    descriptors_release_standard(reserved);
    claims[period % 2].period = period;
  }
  return claim_count(subject.text);
}

void peers_announce(void) {
  double now = clock_seconds();
  if (now < atomic_load(&counted_at) + seconds_between_counts) return;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  if (!atomic_exchange(&is_counting, true)) {
    atomic_store(&counted_at, now);
    int64_t period = (int64_t)(now / period_seconds) + 1;
    int before = claim_and_count(period - 1);
    atomic_store(&count, (int)max64(max64(claim_and_count(period), before), 1));
    atomic_store(&is_counting, false);
  }
  thread_restore_interrupts(&interrupts);
}

int peers_count(void) { return atomic_load(&count); }

int peers_wait_to_start(const atomic_bool *gives_up) {
  const struct subject subject = subject_of("start", 0);
  double end = clock_seconds() + longest_turn_wait_seconds;
  for (;;) {
    int turn = claim_take_first(subject.text, STARTS_AT_ONCE);
    if (turn != CLAIM_IS_TAKEN || atomic_load(gives_up) || clock_seconds() > end) return turn;
    usleep(MICROSECONDS_BETWEEN_TRIES);
  }
}

void peers_end_start(int turn) { claim_release(turn); }

void peers_disown(void) {
  for (int i = 0; i < COUNT_OF(claims); i++) {
    claim_release(claims[i].descriptor);
    claims[i].period = claims[i].descriptor = -1;
  }
  atomic_store(&counted_at, 0);
  atomic_store(&is_counting, false);
}
