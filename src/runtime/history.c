#include "src/runtime/history.h"

#include <stdatomic.h>

#include "src/route/lapack.h"

static const double worth_of_lower_levels = 0.1;  // The GPU seldom helps them.

static _Atomic int64_t unidentified_nanoseconds, missed_nanoseconds, queued_nanoseconds;
static _Atomic int64_t substitute_nanoseconds[ROUTINE_COUNT];
static _Atomic double first_missed_at;
static atomic_bool profile_is_claimed;
static atomic_int wasted_trips[ROUTINE_COUNT], calls_to_skip[ROUTINE_COUNT];

// Saturates, so that sums cannot overflow whatever a profile predicts.
static int64_t nanoseconds(double seconds) {
  return (int64_t)(1e9 * (seconds < 1e6 ? seconds : 1e6));
}

void history_read(int routine, double now, struct route_facts *facts) {
  double first_miss = atomic_load(&first_missed_at);
  facts->seconds_since_first_miss = first_miss > 0 ? now - first_miss : 0;
  facts->substitute_seconds = 1e-9 * (double)atomic_load(&substitute_nanoseconds[routine]);
  facts->unidentified_seconds = 1e-9 * (double)atomic_load(&unidentified_nanoseconds);
  facts->missed_seconds = 1e-9 * (double)atomic_load(&missed_nanoseconds);
  facts->profile_is_being_read = atomic_load(&profile_is_claimed);
  facts->calls_to_skip = atomic_load(&calls_to_skip[routine]);
}

void history_credit(const struct call *call, enum reason reason, double began, double seconds,
                    double missed_share) {
  if (reason == REASON_TOO_EARLY) {
    double worth = call_level(call) < LEVEL_3 ? worth_of_lower_levels : 1;
    atomic_fetch_add(&unidentified_nanoseconds, nanoseconds(worth * seconds));
  } else if (reason == REASON_NOT_STARTED) {
    atomic_fetch_add(&missed_nanoseconds, nanoseconds(seconds * missed_share));
    if (atomic_load(&first_missed_at) == 0) atomic_store(&first_missed_at, began);
  }
}

void history_note_substitute(int routine, double seconds) {
  atomic_fetch_add(&substitute_nanoseconds[routine], nanoseconds(seconds));
}

bool history_claim_profile(void) { return !atomic_exchange(&profile_is_claimed, true); }

double history_join_queue(double seconds) {
  return 1e-9 * (double)atomic_fetch_add(&queued_nanoseconds, nanoseconds(seconds));
}

void history_leave_queue(double seconds) {
  atomic_fetch_sub(&queued_nanoseconds, nanoseconds(seconds));
}

void history_note_trip(int routine, bool was_wasted) {
  int in_a_row = was_wasted ? atomic_load(&wasted_trips[routine]) + 1 : 0;
  atomic_store(&wasted_trips[routine], in_a_row);
  atomic_store(&calls_to_skip[routine], route_calls_to_skip(in_a_row));
}

void history_note_skipped_call(int routine) { atomic_fetch_sub(&calls_to_skip[routine], 1); }
