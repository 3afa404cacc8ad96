// Samples every routine, mostly near its crossover, and refits as it goes.
#include <math.h>
#include <stdlib.h>

#include "src/profile/choose.h"
#include "src/tile/packing.h"
#include "tuner/model/fit.h"
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum {
  ROUTINES = 30,
  DRAWS = 2000,
  MOST_ROUNDS = 400,  // More samples than this add nothing.
  WARM_ROUNDS = 8,    // Before this many, a fit is too loose to steer by or to judge.
  LONG_ROUND = 12,    // By then, each routine has had two large calls.
};

static const double fewest_flops = 2e6;
static const double most_bytes = 600e6;
// Of one thread count's time, what a single run may take: in most rounds, and in those that find
// the rates of large calls.
static const double usual_run_share = 1.5e-4;
static const double large_run_share = 1e-3;
// The CPU's rate goes on rising far beyond the crossover. That changes no choice, but it decides
// when the GPU starts and what it seems to save. So each real routine has one run of this share.
static const double long_run_share = 6e-3;

struct sampling {
  struct tuning *tuning;
  struct thread_costs *section;
  struct sample *samples;
  int count;
  double most_flops[ROUTINE_COUNT];  // Grows only as fast as the measured times allow.
};

struct wish {
  enum shape shape;
  double longest_seconds;
  bool large, is_long, near_crossover;
};

// How well a call suits the wish, from 0 for not at all.
static double suitability(const struct sampling *sampling, const struct call *call,
                          const struct wish *wish) {
  int routine = call_routine(call);
  if (call_flops(call) < fewest_flops || call_flops(call) > sampling->most_flops[routine] ||
      (double)packed_bytes_moved(call) > most_bytes) {
    return 0;
  }
  const struct routine_costs *costs = &sampling->section->routines[routine];
  if (!costs->listed) return 1;
  struct cost_units units = cost_units_of(call);
  double cpu = cost_seconds(&costs->cpu, &units);
  double gpu = cost_seconds(&costs->gpu, &units);
  double length = fmax(cpu, gpu) / wish->longest_seconds;
  if (length > 1) return 1e-6 / length;
  if (wish->large) return fmin(1, pow(3 * length, 2));
  return wish->near_crossover ? 1 / (1 + pow(2 * log(cpu / gpu), 2)) : 1;
}

// Takes a draw with the probability of its suitability, or in the end the best one seen.
static struct call choose_call(const struct sampling *sampling, int routine,
                               const struct wish *wish) {
  uint64_t *random = &sampling->tuning->random;
  struct call best = shape_of_size(routine, SHAPE_SQUARE, 128);
  double highest = 0;
  for (int i = 0; i < DRAWS; i++) {
    struct call call = shape_draw(routine, wish->shape, random);
    double suits = suitability(sampling, &call, wish);
    if (workload_random(random) < suits) return call;
    if (suits <= highest) continue;
    highest = suits;
    best = call;
  }
  return best;
}

// The square call that would take the wished time at the best rate so far.
static struct call choose_long_call(const struct sampling *sampling, int routine,
                                    const struct wish *wish) {
  double rate = 0;
  for (const struct sample *seen = sampling->samples; seen < sampling->samples + sampling->count;
       seen++) {
    if (call_routine(&seen->call) != routine) continue;
    rate = fmax(rate, call_flops(&seen->call) / fmax(seen->cpu_seconds, seen->gpu_seconds));
  }
  for (int64_t order = SHAPE_LARGEST;; order = order * 15 / 16) {
    const struct call call = shape_of_size(routine, SHAPE_SQUARE, order);
    if (call_flops(&call) <= fmax(rate * wish->longest_seconds, fewest_flops) &&
        (double)packed_bytes_moved(&call) <= most_bytes) {
      return call;
    }
  }
}

static void note_error(struct tuning *tuning, const struct routine_costs *costs,
                       const struct sample *sample) {
  struct cost_units units = cost_units_of(&sample->call);
  double predicted = log(cost_seconds(&costs->cpu, &units) / cost_seconds(&costs->gpu, &units));
  double measured = log(sample->cpu_seconds / sample->gpu_seconds);
  if (!(fabs(predicted) < log(2))) return;
  tuning->error_squares += fmin(pow(predicted - measured, 2), 1);
  tuning->errors++;
}

static void measure(struct sampling *sampling, int routine, const struct wish *wish, bool judged) {
  struct tuning *tuning = sampling->tuning;
  struct routine_costs *costs = &sampling->section->routines[routine];
  struct plan plan = {.backend = BACKEND_GPU,
                      .rules = tuning->profile->rules,
                      .rule_count = tuning->profile->rule_count,
                      .staging = sampling->section->staging};
  struct sample *sample = &sampling->samples[sampling->count];
  const struct call call =
      (wish->is_long ? choose_long_call : choose_call)(sampling, routine, wish);
  if (!timer_sample(tuning->timer, call, &plan, wish->large ? 2 : 3, sample)) return;
  sample->is_long = wish->is_long;
  sampling->count++;
  tuning->samples++;
  tuning->spread_sum += sample->spread;
  if (judged && costs->listed) note_error(tuning, costs, sample);
  double room = wish->longest_seconds / fmax(sample->cpu_seconds, sample->gpu_seconds);
  sampling->most_flops[routine] =
      fmax(sampling->most_flops[routine], call_flops(&sample->call) * fmin(fmax(room, 4), 64));
  *costs = fit_routine(routine, sampling->samples, sampling->count);
}

void tune_level_3_costs(struct tuning *tuning, struct thread_costs *section, double until) {
  struct timer *timer = tuning->timer;
  double seconds = until - timer_now(timer);
  struct sampling sampling = {
      tuning, section, workload_allocate((int64_t)MOST_ROUNDS * ROUTINES, sizeof(struct sample))};
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    sampling.most_flops[routine] = 30 * fewest_flops;
  }
  for (int i = 0; i < MOST_ROUNDS * ROUTINES && timer_now(timer) < until && !timer->broken; i++) {
    // The periods have no common factor, so that every shape comes in every kind of round.
    int round = i / ROUTINES;
    bool large = round % 7 == 4;
    struct wish wish = {
        .shape = round % 2 ? SHAPE_ANY : (enum shape)(round / 2 % SHAPE_ANY),
        .longest_seconds =
            fmax(seconds * (large ? large_run_share : usual_run_share), large ? 6e-3 : 1.5e-3),
        .large = large,
        .near_crossover = round >= WARM_ROUNDS && round % 3 != 0};
    int routine = routine_in_turn(i % ROUTINES);
    if (round == LONG_ROUND && !precision_is_complex(call_of_routine(routine).precision))
      wish = (struct wish){SHAPE_SQUARE, seconds * long_run_share, .large = true, .is_long = true};
    tuning_report(tuning, "routines");
    measure(&sampling, routine, &wish, round >= WARM_ROUNDS);
  }
  // Those that were fitted first have since gained relatives.
  for (int routine = 0; routine < STANDARD_LEVEL_3_END; routine++) {
    if (routine_name(routine))
      section->routines[routine] = fit_routine(routine, sampling.samples, sampling.count);
  }
  free(sampling.samples);
}
