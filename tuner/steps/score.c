// Tests a profile on calls that it was not fitted to.
#include <math.h>

#include "src/profile/choose.h"
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum { MOST_SCORED = 600, MOST_DRAWS = 100 * MOST_SCORED, REPEATS = 3, CAREFUL_REPEATS = 9 };

// A slowdown beyond this is measured again before it is believed.
static const double suspicious_slowdown = 1.1;
static const double longest_scored_seconds = 0.02;

void score_add(struct score *score, const struct sample *sample, bool on_gpu) {
  double chosen = on_gpu ? sample->gpu_seconds : sample->cpu_seconds;
  score->calls++;
  score->on_gpu += on_gpu;
  score->log_regret += log(chosen / fmin(sample->cpu_seconds, sample->gpu_seconds));
  score->worst_slowdown = fmax(score->worst_slowdown, chosen / sample->cpu_seconds);
}

void tune_score(struct tuning *tuning, double until) {
  struct timer *timer = tuning->timer;
  double longest = fmin(longest_scored_seconds, (until - timer_now(timer)) / 300);
  timer_set_threads(timer, tuning->threads);
  for (int i = 0; i < MOST_DRAWS && tuning->score.calls < MOST_SCORED && timer_now(timer) < until;
       i++) {
    struct call call = shape_draw(routine_in_turn(i % 30), SHAPE_ANY, &tuning->random);
    struct choice choice = profile_choose(tuning->profile, &call, timer->threads, timer->threads);
    if (choice.cpu_seconds == 0 || fmax(choice.cpu_seconds, choice.gpu_seconds) > longest) continue;
    tuning_report(tuning, "testing");
    struct sample sample;
    if (!timer_sample(timer, call, &choice.plan, REPEATS, &sample)) return;
    if (choice.use_gpu && sample.gpu_seconds > suspicious_slowdown * sample.cpu_seconds &&
        !timer_sample(timer, call, &choice.plan, CAREFUL_REPEATS, &sample)) {
      return;
    }
    score_add(&tuning->score, &sample, choice.use_gpu);
  }
}
