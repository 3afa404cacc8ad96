// Measures a program's own calls.
#include <math.h>
#include <stdlib.h>

#include "src/profile/choose.h"
#include "tuner/steps/tuning.h"

// A shape gets as many repeats as fit in this time.
static const double seconds_a_shape = 0.5;
// Of one thread, for a routine without costs.
static const double slow_flops = 5e9;

static int by_time_spent(const void *a, const void *b) {
  double first = ((const struct used_shape *)a)->seconds;
  double second = ((const struct used_shape *)b)->seconds;
  return (first < second) - (first > second);
}

// Where a new measurement goes: over an older one of the same shape, else at the end. NULL if full.
static struct measured_shape *place_for(struct profile *profile, const struct call *call,
                                        int threads) {
  for (int i = 0; i < profile->shape_count; i++) {
    struct measured_shape *shape = &profile->shapes[i];
    if (shape->threads == threads && calls_are_similar(call, &shape->call)) return shape;
  }
  return profile->shape_count < PROFILE_MAX_SHAPES ? &profile->shapes[profile->shape_count++]
                                                   : NULL;
}

bool tune_shapes(struct tuning *tuning, struct used_shape *shapes, int count) {
  struct timer *timer = tuning->timer;
  tuning->deadline = timer_now(timer) + tuning->seconds;
  qsort(shapes, (size_t)count, sizeof *shapes, by_time_spent);
  for (const struct used_shape *used = shapes; used < shapes + count; used++) {
    timer_set_threads(timer, (int)clamp64(used->threads, 1, tuning->threads));
    struct choice choice =
        profile_choose(tuning->profile, &used->call, timer->threads, timer->threads);
    double expected = fmax(choice.cpu_seconds + choice.gpu_seconds, used->seconds / used->calls);
    if (choice.cpu_seconds == 0)
      expected = fmax(expected, call_flops(&used->call) / slow_flops / timer->threads);
    if (timer_now(timer) + 3 * expected > tuning->deadline) continue;
    tuning_report(tuning, "the log's shapes");
    struct sample sample;
    if (!timer_sample(timer, used->call, &choice.plan, 2, &sample)) return false;
    double repeats = fmin(seconds_a_shape, (tuning->deadline - timer_now(timer)) / 2) /
                     (sample.cpu_seconds + sample.gpu_seconds);
    if (repeats >= 3 &&
        !timer_sample(timer, used->call, &choice.plan, (int)fmin(repeats, 100), &sample))
      return false;
    struct measured_shape *shape = place_for(tuning->profile, &used->call, timer->threads);
    if (!shape) break;
    *shape = (struct measured_shape){used->call, timer->threads, 1e6 * sample.cpu_seconds,
                                     1e6 * sample.gpu_seconds};
    score_add(&tuning->score, &sample, choice.use_gpu);
    tuning->spread += (sample.spread - tuning->spread) / ++tuning->samples;
  }
  return true;
}
