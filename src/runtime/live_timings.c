#include "src/runtime/live_timings.h"

#include <stdatomic.h>

// A reader may get a mixture of two corrections, which is as good as either.
static struct kind {
  atomic_bool is_being_noted;
  struct timings timings;
  _Atomic double slowdown[PROCESSOR_COUNT], debt_seconds[PROCESSOR_COUNT], delay_seconds;
} kinds[ROUTINE_COUNT][TIMINGS_SIZE_CLASSES];

static _Atomic double round_trip_seconds, round_trip_timed_at;

static struct kind *kind_of(const struct call *call) {
  return &kinds[call_routine(call)][timings_size_class(call)];
}

static void store(_Atomic double *figure, double value) {
  atomic_store_explicit(figure, value, memory_order_relaxed);
}

void live_timings_read(const struct call *call, double now, struct route_facts *facts) {
  struct kind *kind = kind_of(call);
  for (enum processor processor = ON_CPU; processor < PROCESSOR_COUNT; processor++) {
    facts->correction.slowdown[processor] = atomic_load(&kind->slowdown[processor]);
    facts->correction.debt_seconds[processor] = atomic_load(&kind->debt_seconds[processor]);
  }
  facts->correction.delay_seconds = atomic_load(&kind->delay_seconds);
  facts->round_trip_seconds = atomic_load(&round_trip_seconds);
  facts->round_trip_age = now - atomic_load(&round_trip_timed_at);
}

void live_timings_note(const struct call *call, const struct forecast *forecast,
                       enum processor ran_on, double seconds) {
  struct kind *kind = kind_of(call);
  if (atomic_exchange(&kind->is_being_noted, true)) return;
  timings_note(&kind->timings, forecast, ran_on, seconds);
  const struct correction correction = timings_correction(&kind->timings);
  for (enum processor processor = ON_CPU; processor < PROCESSOR_COUNT; processor++) {
    store(&kind->slowdown[processor], correction.slowdown[processor]);
    store(&kind->debt_seconds[processor], correction.debt_seconds[processor]);
  }
  store(&kind->delay_seconds, correction.delay_seconds);
  atomic_store_explicit(&kind->is_being_noted, false, memory_order_release);
}

void live_timings_note_round_trip(double seconds, double now) {
  store(&round_trip_seconds, seconds);
  store(&round_trip_timed_at, now);
}
