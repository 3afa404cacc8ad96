// Times cuBLAS and the in-house variants on random resident calls, and writes the kernel rules.
#include <math.h>
#include <stdlib.h>

#include "tuner/resident.h"
#include "tuner/shapes.h"
#include "tuner/tree.h"
#include "tuner/tuning.h"
#include "tuner/verify.h"

enum {
  GEMM_SHARE = 5,  // Of the trials, against 1 for each other routine. Most tiles are gemm.
  MOST_ROUNDS = 300,
  GUESSES = 400,  // For each routine.
  DRAWS = 200,
  PATTERN_BYTES = 4 << 20,
  LARGEST_BATCH = 16,
};

// Of the step's time, the longest single call; a call of a millisecond runs at its final rate.
static const double longest_call_share = 5e-5;

// A variant runs in a round if its estimate, or its time so far, is within a factor of the best.
static const struct round {
  double estimate_factor, time_factor, batch_seconds;
  int smallest_batch;
} rounds[] = {{1.8, 0, 0, 1}, {1.15, 1.4, 80e-6, 1}, {0, 1.08, 150e-6, 2}};

// The estimates are seldom off by more than this factor between two variants.
static const double model_error = 1.25;
static const double guessed_seconds = 20e-6;  // Sets their weight.

static const double fewest_seconds = 1.5;
static const char too_little_time[] = "the budget is too small";

struct contest {
  struct tuning *tuning;
  struct gpu *gpu;
  int kernel_count;
  bool verified[TRIAL_MOST_KERNELS];
  int64_t operand_bytes;  // The arena has this much for each operand.
  double longest_seconds;
  struct trial *trials[OPERATION_COUNT];
  int counts[OPERATION_COUNT];
};

// Returns why no variant may be used, or NULL. The variants share their code and call each other,
// so one wrong result discredits all.
static const char *verify_kernels(struct contest *contest, double until) {
  struct tuning *tuning = contest->tuning;
  struct rig *rig = tuning->rig;
  struct verdict *verdicts =
      calloc((size_t)engine_count_kernels(contest->gpu->api) + 1, sizeof *verdicts);
  if (!verdicts) abort();
  int routine = 0;
  for (; routine < ROUTINE_COUNT && !rig->broken && rig_now(rig) < until; routine++) {
    if (!routine_name(routine)) continue;
    rig->broken =
        !verify_routine(contest->gpu, &rig->workload, routine, false, verdicts, &rig->error);
  }
  int wrong = 0;
  for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
    contest->verified[kernel] = verdicts[1 + kernel].calls > 0;
    wrong += verdicts[1 + kernel].wrong > 0;
  }
  free(verdicts);
  tuning->dropped_candidates += wrong;
  if (wrong) return "one gave a wrong result";
  return routine < ROUTINE_COUNT ? too_little_time : NULL;
}

// The values are small, so that with a unit diagonal any triangle can be applied again and again.
static enum device_status fill_arena(struct contest *contest, enum precision precision) {
  struct gpu *gpu = contest->gpu;
  int64_t bytes = OPERAND_COUNT * contest->operand_bytes;
  enum device_status status = gpu_reserve_arena(gpu, bytes);
  void *pattern = malloc(PATTERN_BYTES);
  if (!pattern) abort();
  for (int64_t at = 0; at < PATTERN_BYTES; at += precision_bytes(precision)) {
    uint64_t *random = &contest->tuning->random;
    struct scalar value = {1e-4 * (workload_random(random) - 0.5),
                           1e-4 * (workload_random(random) - 0.5)};
    scalar_store(precision, value, (char *)pattern + at);
  }
  for (int64_t at = 0; status == DEVICE_OK && at < bytes; at += PATTERN_BYTES) {
    status = resident_upload(gpu, gpu->arena.data + at, pattern, min64(PATTERN_BYTES, bytes - at));
  }
  free(pattern);
  return status;
}

static bool draw_call(struct contest *contest, int routine, struct call *call) {
  uint64_t *random = &contest->tuning->random;
  for (int i = 0; i < DRAWS; i++) {
    *call = shape_draw_resident(routine, random);
    double rate = 1e9 * contest->tuning->profile->gpu.gemm_gigaflops[call->precision];
    bool fits = call_flops(call) <= rate * contest->longest_seconds;
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      fits &= resident_span_bytes(call, operand) <= contest->operand_bytes;
      call->operands[operand].data = contest->gpu->arena.data + operand * contest->operand_bytes;
    }
    call->unit_diagonal = call_is_triangular(call);
    if (call->operation == OPERATION_TRSM ||
        (call->unit_diagonal && workload_random(random) < 0.5)) {
      call->operands[OPERAND_B] = call->operands[OPERAND_C];
    }
    if (fits) return true;
  }
  return false;
}

// The least among the IEEE variants, where 0 means none.
static double least_of(const struct contest *contest, const float *values) {
  double least = INFINITY;
  for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
    if (values[kernel] > 0 && !contest->gpu->api->is_fast(kernel))
      least = fmin(least, values[kernel]);
  }
  return least;
}

// Returns the least of them.
static double estimate_all(const struct contest *contest, const struct call *call,
                           float *estimates) {
  const struct gpu *gpu = contest->gpu;
  for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
    if (!contest->verified[kernel] || !gpu->api->can_run(gpu->device, kernel, call)) continue;
    estimates[kernel] = (float)gpu->api->estimate(gpu->device, kernel, call);
  }
  return least_of(contest, estimates);
}

// Each round has longer batches, which hide more of the wait for the first launch, and fewer
// variants.
static void race(struct contest *contest, struct trial *trial) {
  struct rig *rig = contest->tuning->rig;
  float estimates[TRIAL_MOST_KERNELS] = {0};
  double best_estimate = estimate_all(contest, &trial->call, estimates);
  double best = INFINITY;
  trial->fallback_seconds = INFINITY;
  for (int i = 0; i < COUNT_OF(rounds); i++) {
    const struct round *round = &rounds[i];
    int batch = (int)clamp64((int64_t)(round->batch_seconds / best) + 1, round->smallest_batch,
                             LARGEST_BATCH);
    trial->fallback_seconds =
        fmin(trial->fallback_seconds, rig_time_resident(rig, &trial->call, DEVICE_CUBLAS, batch));
    for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
      float *seconds = &trial->seconds[kernel];
      bool promising =
          estimates[kernel] > 0 && estimates[kernel] <= round->estimate_factor * best_estimate;
      if (!promising && !(*seconds > 0 && *seconds <= round->time_factor * best)) continue;
      float measured = (float)rig_time_resident(rig, &trial->call, kernel, batch);
      if (*seconds == 0 || measured < *seconds) *seconds = measured;
    }
    best = least_of(contest, trial->seconds);
  }
  // A rule that named a hopeless variant would still get it run.
  for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
    if (trial->seconds[kernel] > 0 || estimates[kernel] == 0) continue;
    trial->seconds[kernel] = (float)(best * estimates[kernel] / best_estimate);
  }
}

static void run_trials(struct contest *contest, enum precision precision, double until) {
  struct rig *rig = contest->tuning->rig;
  for (int round = 0; round < MOST_ROUNDS && rig_now(rig) < until && !rig->broken; round++) {
    tuning_report(contest->tuning, "kernels");
    for (enum operation operation = OPERATION_GEMM; operation < OPERATION_COUNT; operation++) {
      int routine = ROUTINE(operation, precision);
      int share = operation == OPERATION_GEMM ? GEMM_SHARE : 1;
      for (int i = 0; i < share && routine_name(routine) && rig_now(rig) < until; i++) {
        struct trial *trial = &contest->trials[operation][contest->counts[operation]];
        *trial = (struct trial){0};
        if (!draw_call(contest, routine, &trial->call)) continue;
        race(contest, trial);
        contest->counts[operation]++;
      }
    }
  }
}

// Adds calls that are not run, of any size. Each counts against the variants whose estimate is far
// from the best, and for none. That keeps a rule out of the gaps between trials, and beyond them.
static void add_guesses(struct contest *contest, int routine, struct trial *trials, int *count) {
  for (int i = 0; i < GUESSES; i++) {
    struct trial *guess = &trials[(*count)++];
    *guess =
        (struct trial){shape_draw_resident(routine, &contest->tuning->random), guessed_seconds};
    int64_t scale = i % 4 == 0 ? 4 : 1;
    shape_resize(&guess->call, scale * guess->call.m, scale * guess->call.n, scale * guess->call.k,
                 i % 3 == 0);
    double least = estimate_all(contest, &guess->call, guess->seconds);
    for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
      double excess = guess->seconds[kernel] / least / model_error;
      if (excess > 0)
        guess->seconds[kernel] = (float)(guessed_seconds * fmax(excess, 1 / TREE_MARGIN));
    }
  }
}

// Fits rules to one kind of variant, and puts them before those that the profile has.
static void prepend_rules(struct contest *contest, const struct trial *trials, int count,
                          bool fast) {
  struct profile *profile = contest->tuning->profile;
  const struct gpu *gpu = contest->gpu;
  struct trial *view = calloc((size_t)count + 1, sizeof *view);
  struct rule *rules = calloc(PROFILE_MAX_RULES, sizeof *rules);
  if (!view || !rules) abort();
  const struct plan plan = {BACKEND_GPU, .rules = profile->rules,
                            .rule_count = profile->rule_count};
  for (int i = 0; i < count; i++) {
    view[i] = trials[i];
    int chosen = engine_choose(gpu->api, gpu->device, &plan, &trials[i].call).kernel;
    if (chosen != DEVICE_CUBLAS) view[i].fallback_seconds = trials[i].seconds[chosen];
    for (int kernel = 0; kernel < contest->kernel_count; kernel++) {
      if (gpu->api->is_fast(kernel) != fast) view[i].seconds[kernel] = 0;
    }
  }
  int added =
      tree_fit(view, count, gpu->api->kernels, rules, PROFILE_MAX_RULES - profile->rule_count);
  for (int i = 0; i < profile->rule_count; i++) rules[added + i] = profile->rules[i];
  profile->rule_count += added;
  for (int i = 0; i < profile->rule_count; i++) profile->rules[i] = rules[i];
  free(view);
  free(rules);
}

// From the last routine to the first, which leaves the rules in the routines' order.
static void tune_precisions(struct contest *contest, double until) {
  struct rig *rig = contest->tuning->rig;
  for (int precision = PRECISION_COUNT - 1; precision >= 0 && !rig->broken; precision--) {
    double began = rig_now(rig);
    enum device_status status = fill_arena(contest, (enum precision)precision);
    if (status == DEVICE_NO_MEMORY) return;
    if (status != DEVICE_OK)
      rig->broken = !error_set(&rig->error, "%s", contest->gpu->api->last_error());
    run_trials(contest, (enum precision)precision, began + (until - began) / (precision + 1));
    for (int operation = OPERATION_COUNT - 1; operation >= 0 && !rig->broken; operation--) {
      struct trial *trials = contest->trials[operation];
      int measured = contest->counts[operation];
      int all = measured;
      if (measured) add_guesses(contest, ROUTINE(operation, precision), trials, &all);
      prepend_rules(contest, trials, all, false);
      prepend_rules(contest, trials, measured, true);
      contest->tuning->resident_trials += measured;
      contest->counts[operation] = 0;
    }
  }
}

void tune_kernels(struct tuning *tuning, double until) {
  struct rig *rig = tuning->rig;
  struct gpu *gpu = rig->gpu;
  tuning->profile->rule_count = 1;
  tuning->profile->rules[0] = (struct rule){.routine = RULE_ANY_ROUTINE, .engine = "cublas"};
  double seconds = until - rig_now(rig);
  tuning->without_kernels = seconds < fewest_seconds ? too_little_time : NULL;
  if (*gpu->properties.without_kernels)
    tuning->without_kernels = "none can run; see 'switchblas check'";
  if (tuning->without_kernels || gpu->api->enter(gpu->device) != DEVICE_OK) return;
  struct contest contest = {
      tuning, gpu, (int)min64(engine_count_kernels(gpu->api), TRIAL_MOST_KERNELS),
      .operand_bytes = min64(min64((int64_t)(seconds * 24), 256) * MIB,
                             gpu->capacity / OPERAND_COUNT / KIB * KIB),
      .longest_seconds = fmin(fmax(seconds * longest_call_share, 3e-4), 1.5e-3)};
  for (int i = 0; i < OPERATION_COUNT; i++) {
    contest.trials[i] = calloc((size_t)MOST_ROUNDS * GEMM_SHARE + GUESSES, sizeof(struct trial));
    if (!contest.trials[i]) abort();
  }
  tuning_report(tuning, "kernels");
  tuning->without_kernels = verify_kernels(&contest, until);
  if (!tuning->without_kernels) tune_precisions(&contest, until);
  if (!tuning->without_kernels && !tuning->resident_trials)
    tuning->without_kernels = "there is too little GPU memory";
  for (int i = 0; i < OPERATION_COUNT; i++) free(contest.trials[i]);
  gpu->api->leave(gpu->device);
}
