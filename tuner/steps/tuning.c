// Shares the budget among the steps and the thread counts.
#include "tuner/steps/tuning.h"

#include <math.h>

#include "tuner/measure/ceilings.h"
#include "tuner/workload/shapes.h"

static const double kernel_share = 0.17;
static const double vector_share = 0.05;
static const double solver_share = 0.19;
static const double score_share = 0.06;
static const double staging_share = 0.15;  // Of each thread count's time.
// With less time than this for each, fewer thread counts give a better profile.
static const double fewest_seconds_a_thread_count = 5;

// The margin is one standard deviation of the error in predicted speed-up, within these bounds.
static const double narrowest_margin = 1.15;
static const double widest_margin = 2;
// Short calls vary by about this much from one run to the next.
static const double margin_microseconds = 20;

// Short multi-threaded calls differ by about half of this on an idle virtual machine.
static const double noisy_spread = 0.25;

bool tuning_was_noisy(const struct tuning *tuning) { return tuning->spread > noisy_spread; }

void tuning_report(const struct tuning *tuning, const char *step) {
  if (!tuning->report) return;
  char words[64];
  int threads = tuning->timer->threads;
  text_format(words, sizeof words, "%s, %d thread%s", step, threads, threads == 1 ? "" : "s");
  tuning->report(tuning->report_context, words,
                 fmax(0, tuning->deadline - timer_now(tuning->timer)));
}

// Fills in thread counts from 1 to all, in the finest geometric steps that the time allows.
static void choose_thread_counts(const struct tuning *tuning, double seconds) {
  struct profile *profile = tuning->profile;
  int most = (int)clamp64((int64_t)(seconds / fewest_seconds_a_thread_count), 1, 6);
  if (!tuning->timer->cpu->set_threads) most = 1;
  for (int64_t step = 2;; step *= 2) {
    int count = 0;
    for (int64_t threads = 1;
         most > 1 && 3 * threads <= 2 * (int64_t)tuning->threads && count < most; threads *= step) {
      profile->thread_costs[count++].threads = (int)threads;
    }
    if (count == most) continue;
    profile->thread_costs[count].threads = tuning->threads;
    profile->section_count = count + 1;
    return;
  }
}

static bool measure_ceilings(struct tuning *tuning) {
  struct timer *timer = tuning->timer;
  struct gpu_facts *facts = &tuning->profile->gpu;
  struct link_rates link;
  tuning_report(tuning, "link and cuBLAS");
  timer->broken = !ceiling_link(timer->gpu, &link, &timer->error);
  if (timer->broken) return false;
  facts->up_gigabytes = 1e-9 * link.up;
  facts->down_gigabytes = 1e-9 * link.down;
  text_format(facts->software, sizeof facts->software, "%s", timer->gpu->properties.software);
  for (enum precision precision = PRECISION_S; precision < PRECISION_COUNT; precision++) {
    // The rate is the peak once a call takes a millisecond.
    double seconds = 0;
    for (int64_t order = 256; order <= SHAPE_LARGEST / 2 && seconds < 1e-3; order *= 2) {
      if (!timer_bind(timer,
                      shape_of_size(ROUTINE(OPERATION_GEMM, precision), SHAPE_SQUARE, order))) {
        return false;
      }
      seconds = ceiling_resident_seconds(timer->gpu, &timer->workload.call);
      if (seconds == 0) break;
      facts->gemm_gigaflops[precision] = 1e-9 * call_flops(&timer->workload.call) / seconds;
    }
  }
  return true;
}

// From all threads downward. Most programs use all, so that count gets twice the time of another.
static void measure_thread_counts(struct tuning *tuning, double until) {
  struct timer *timer = tuning->timer;
  struct profile *profile = tuning->profile;
  choose_thread_counts(tuning, until - timer_now(timer));
  for (int i = profile->section_count - 1; i >= 0 && !timer->broken; i--) {
    struct thread_costs *section = &profile->thread_costs[i];
    int shares = i == profile->section_count - 1 ? 2 : 1;
    double began = timer_now(timer);
    double seconds = (until - began) * shares / (shares + i);
    timer_set_threads(timer, section->threads);
    section->staging = tune_staging(tuning, section->threads, began + staging_share * seconds);
    tune_level_3_costs(tuning, section, began + seconds);
  }
}

bool tune_profile(struct tuning *tuning) {
  struct timer *timer = tuning->timer;
  struct profile *profile = tuning->profile;
  tuning->deadline = timer_now(timer) + tuning->seconds;
  tuning->random = UINT64_MAX;  // Unlike any seed that the benchmark takes.
  profile->has_gpu = true;
  timer_set_threads(timer, tuning->threads);
  if (!measure_ceilings(tuning)) return false;
  tune_kernels(tuning, timer_now(timer) + kernel_share * tuning->seconds);
  measure_thread_counts(
      tuning, tuning->deadline - (vector_share + solver_share + score_share) * tuning->seconds);
  if (timer->broken) return false;

  double margin =
      tuning->errors ? exp(sqrt(tuning->error_squares / tuning->errors)) : widest_margin;
  profile->gpu.margin = fmin(fmax(margin, narrowest_margin), widest_margin);
  profile->gpu.margin_microseconds = margin_microseconds;
  tuning->spread = tuning->spread_sum / fmax(1, tuning->samples);
  for (int i = 0; i < profile->section_count; i++) {
    for (int routine = 0; routine < STANDARD_LEVEL_3_END; routine++) {
      if (routine_name(routine) && !profile->thread_costs[i].routines[routine].listed) {
        return error_set(&timer->error,
                         "the time ran out before %s was measured; give a larger budget",
                         routine_name(routine));
      }
    }
  }
  tune_strided_copies(tuning, timer_now(timer) + vector_share / 2 * tuning->seconds);
  tune_vectors(tuning, tuning->deadline - (solver_share + score_share) * tuning->seconds);
  tune_lapack_costs(tuning, tuning->deadline - score_share * tuning->seconds);
  tune_score(tuning, tuning->deadline);
  return !timer->broken;
}

bool tune_kernels_alone(struct tuning *tuning) {
  struct timer *timer = tuning->timer;
  tuning->deadline = timer_now(timer) + tuning->seconds;
  tuning->random = UINT64_MAX;
  if (!measure_ceilings(tuning)) return false;
  tune_kernels(tuning, tuning->deadline);
  return !timer->broken &&
         (!tuning->without_kernels ||
          error_set(&timer->error, "no in-house kernel can be used: %s", tuning->without_kernels));
}
