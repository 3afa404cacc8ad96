#include "src/route/timings.h"

#include "src/base/arithmetic.h"

enum { LEAST_SAMPLES = 3 };

// Of the time on the better processor, what trials of the other may lose.
static const double trial_share = 0.02;
// Likewise, for trials of a processor that the profile does not favour.
static const double unfavoured_trial_share = 0.005;

// Each class has twice the matrices' order, and the first ends at a dgemm of order 256.
int timings_size_class(const struct call *call) {
  int size_class = 0;
  int64_t end = 2 * INT64_C(256) * 256 * 256;
  for (double flops = call_flops(call);
       size_class + 1 < TIMINGS_SIZE_CLASSES && flops >= (double)end; end *= 8) {
    size_class++;
  }
  return size_class;
}

static enum processor other_than(enum processor processor) {
  return processor == ON_GPU ? ON_CPU : ON_GPU;
}

static void add_sample(struct record *record, double slowdown) {
  record->idle_seconds = 0;
  record->slowdowns[record->next] = (float)slowdown;
  record->next = (record->next + 1) % TIMINGS_WINDOW;
  if (record->count < TIMINGS_WINDOW) record->count++;
}

// What was measured before a pause is stale.
static void begin_trial(struct record *record, double slowdown) {
  record->count = record->next = 0;
  record->is_avoided = false;
  while (record->count < LEAST_SAMPLES) add_sample(record, slowdown);
}

// The other processor would win at its profile's speed, and may have been slow only for a while. So
// its samples are dropped whenever taking new ones has become affordable.
static void expire_samples(struct record *other, const struct forecast *forecast, double seconds) {
  enum processor processor = other_than(forecast->favoured);
  double own = forecast->corrected[forecast->favoured];
  double loss = forecast->corrected[processor] - own;
  if (forecast->predicted[processor] >= own || loss <= 0) return;
  other->idle_seconds += seconds;
  if (unfavoured_trial_share * other->idle_seconds >= LEAST_SAMPLES * loss)
    *other = (struct record){0};
}

void timings_note(struct timings *timings, const struct forecast *forecast, enum processor ran_on,
                  double seconds) {
  struct record *favoured = &timings->records[forecast->favoured];
  bool is_as_favoured = ran_on == forecast->favoured;
  bool is_disputed = forecast->is_disputed && forecast->gpu_is_ready;
  double slowdown = seconds / forecast->predicted[ran_on];
  if (ran_on == ON_GPU && forecast->gpu_has_freed) {
    timings->records[ON_GPU] = (struct record){0};
    timings->delay_seconds = 0;
  }
  if (is_as_favoured && is_disputed && favoured->is_avoided) {
    begin_trial(favoured, slowdown);
  } else {
    add_sample(&timings->records[ran_on], slowdown);
  }
  if (is_as_favoured && forecast->gpu_is_ready)
    expire_samples(&timings->records[other_than(ran_on)], forecast, seconds);

  if (is_as_favoured && forecast->gpu_is_ready && !favoured->is_avoided) {
    double loss = seconds - forecast->corrected[other_than(ran_on)];
    favoured->lost_seconds = max_real(favoured->lost_seconds + loss, 0);
  } else if (!is_as_favoured && is_disputed) {
    favoured->lost_seconds -= trial_share * seconds;
    favoured->is_avoided = true;
    if (ran_on == ON_CPU)
      timings->delay_seconds = max_real(timings->delay_seconds, forecast->delay_seconds);
  }
}

// The mean, since that makes a program's time; but without the slowest call, which may have met a
// page fault or an allocation.
static double slowdown_of(const struct record *record) {
  if (record->count < LEAST_SAMPLES) return 0;
  double slowest = record->slowdowns[0];
  double sum = 0;
  for (int i = 1; i < record->count; i++) {
    sum += min_real(slowest, record->slowdowns[i]);
    slowest = max_real(slowest, record->slowdowns[i]);
  }
  return sum / (record->count - 1);
}

// After a pause, a trial waits until it can afford more than one call, since the first may meet
// sleeping threads and cold caches.
struct correction timings_correction(const struct timings *timings) {
  struct correction correction = {.delay_seconds = timings->delay_seconds};
  for (enum processor processor = ON_CPU; processor < PROCESSOR_COUNT; processor++) {
    const struct record *record = &timings->records[processor];
    correction.slowdown[processor] = slowdown_of(record);
    correction.debt_seconds[processor] =
        record->lost_seconds + (record->is_avoided ? 2 * TIMINGS_TRIAL_SECONDS : 0);
  }
  return correction;
}
