// Times cuBLAS and the in-house variants on random resident calls, and writes the kernel rules.
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "tuner/measure/resident.h"
#include "tuner/measure/verify.h"
#include "tuner/model/rules.h"
#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

enum {
  GEMM_SHARE = 5,  // Of the trials, against 1 for each other routine. Most tiles are gemm.
  MOST_ROUNDS = 300,
  LONG_ROUND_PERIOD = 8,
  DRAWS = 200,
  PATTERN_BYTES = 4 << 20,
  LARGEST_BATCH = 16,
};

// Of the step's time, the longest usual call. A variant has its final rate after a millisecond, but
// cuBLAS changes its methods beyond that, so a few rounds draw longer calls.
static const double longest_call_share = 5e-5;
static const double long_call_factor = 8;

// A variant runs in a pass if its estimate, or its time so far, is within a factor of the best. The
// first pass is a single run, whose time includes the wait for its launch. The slack has every
// variant for which that wait matters timed again.
static const struct pass {
  double estimate_factor, time_factor, slack_seconds, batch_seconds;
} passes[] = {{1.4, 0, 0, 0}, {1, 1.12, 20e-6, 100e-6}, {0, 1, 0, 100e-6}};

// Long calls can afford this one alone, with cuBLAS and the best estimate.
static const struct pass *const main_pass = &passes[1];

static const double cublas_time_factor = 1.6;

static const double fitting_seconds = 1;
static const double fewest_seconds = 1.5;
static const char too_little_time[] = "the budget is too small";

// One routine's part.
struct routine_trials {
  struct trial *trials;
  int count;
  struct fitted_rules rules;
};

struct kernel_tuning {
  struct tuning *tuning;
  struct gpu *gpu;
  struct candidates candidates;
  int64_t operand_bytes;  // The arena has this much for each operand.
  double longest_seconds;
  struct routine_trials routines[STANDARD_LEVEL_3_END];
  atomic_int next_to_fit;
};

// Returns why no variant may be used, or NULL. The variants share their code and call each other,
// so one wrong result discredits all.
static const char *verify_kernels(struct kernel_tuning *state, double until) {
  struct tuning *tuning = state->tuning;
  struct timer *timer = tuning->timer;
  struct verdict *verdicts =
      workload_allocate(engine_count_kernels(state->gpu->api) + 1, sizeof *verdicts);
  int routine = 0;
  for (; routine < STANDARD_LEVEL_3_END && !timer->broken && timer_now(timer) < until; routine++) {
    if (!routine_name(routine)) continue;
    timer->broken =
        !verify_routine(state->gpu, &timer->workload, routine, false, verdicts, &timer->error);
  }
  int wrong = 0;
  for (int kernel = 0; kernel < state->candidates.count; kernel++) {
    state->candidates.verified[kernel] = verdicts[1 + kernel].calls > 0;
    wrong += verdicts[1 + kernel].wrong > 0;
  }
  free(verdicts);
  tuning->dropped_candidates += wrong;
  if (wrong) return "one gave a wrong result";
  return routine < STANDARD_LEVEL_3_END ? too_little_time : NULL;
}

// The values are small, so that with a unit diagonal any triangle can be applied again and again.
static enum device_status fill_arena(struct kernel_tuning *state, enum precision precision) {
  struct gpu *gpu = state->gpu;
  int64_t bytes = OPERAND_COUNT * state->operand_bytes;
  enum device_status status = gpu_reserve_arena(gpu, bytes);
  struct staging staging = staging_default(1);
  if (status == DEVICE_OK) status = gpu_reserve_rings(gpu, &staging);
  if (status != DEVICE_OK) return status;
  for (int64_t at = 0; at < PATTERN_BYTES; at += precision_bytes(precision)) {
    uint64_t *random = &state->tuning->random;
    struct scalar value = {1e-4 * (workload_random(random) - 0.5),
                           1e-4 * (workload_random(random) - 0.5)};
    scalar_store(precision, value, gpu->rings.data + at);
  }
  for (int64_t at = 0; status == DEVICE_OK && at < bytes; at += PATTERN_BYTES) {
    status = gpu->api->copy(gpu->device, DEVICE_UPLOAD_STREAM,
                            (struct copy){gpu->arena.data + at, gpu->rings.data,
                                          (size_t)min64(PATTERN_BYTES, bytes - at)});
  }
  return resident_finish(gpu, status);
}

static bool draw_call(struct kernel_tuning *state, int routine, bool is_long, struct call *call) {
  uint64_t *random = &state->tuning->random;
  for (int i = 0; i < DRAWS; i++) {
    *call = shape_draw_resident(routine, random);
    double rate = 1e9 * state->tuning->profile->gpu.gemm_gigaflops[call->precision];
    double length = call_flops(call) / (rate * state->longest_seconds);
    bool fits = is_long ? length > 1 && length <= long_call_factor : length <= 1;
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      fits &= call_span_bytes(call, operand) <= state->operand_bytes;
      call->operands[operand].data = state->gpu->arena.data + operand * state->operand_bytes;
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

static void run_pass(struct kernel_tuning *state, const struct pass *pass, struct trial *trial) {
  struct timer *timer = state->tuning->timer;
  double best = trial_best_seconds(&state->candidates, trial);
  bool led = pass->batch_seconds > 0;
  int batch = (int)clamp64((int64_t)(pass->batch_seconds / best) + 1, 1, LARGEST_BATCH);
  if (led && (isinf(trial->cublas_seconds) || trial->cublas_seconds < cublas_time_factor * best)) {
    trial->cublas_seconds =
        fmin(trial->cublas_seconds,
             timer_time_resident(timer, &trial->call, DEVICE_CUBLAS, batch, true));
  }
  for (int kernel = 0; kernel < state->candidates.count; kernel++) {
    float *seconds = &trial->seconds[kernel];
    bool promising =
        trial->estimates[kernel] > 0 && trial->estimates[kernel] <= pass->estimate_factor;
    bool keeps_up = *seconds > 0 && *seconds <= pass->time_factor * best + pass->slack_seconds;
    if (!promising && !keeps_up) continue;
    float measured = (float)timer_time_resident(timer, &trial->call, kernel, batch, led);
    if (*seconds == 0 || measured < *seconds) *seconds = measured;
  }
}

static void time_engines(struct kernel_tuning *state, bool is_long, struct trial *trial) {
  trial->cublas_seconds = INFINITY;
  for (const struct pass *pass = passes; pass < passes + COUNT_OF(passes); pass++) {
    if (!is_long || pass == main_pass) run_pass(state, pass, trial);
  }
}

static void run_trials(struct kernel_tuning *state, enum precision precision, double until) {
  struct timer *timer = state->tuning->timer;
  for (int round = 0; round < MOST_ROUNDS && timer_now(timer) < until && !timer->broken; round++) {
    tuning_report(state->tuning, "kernels");
    bool is_long = round % LONG_ROUND_PERIOD == LONG_ROUND_PERIOD - 1;
    for (enum operation operation = OPERATION_GEMM; operation < OPERATION_GEMMT; operation++) {
      int routine = ROUTINE(operation, precision);
      struct routine_trials *own = &state->routines[routine];
      int share = operation == OPERATION_GEMM ? GEMM_SHARE : 1;
      for (int i = 0; i < share && routine_name(routine) && timer_now(timer) < until; i++) {
        struct call call;
        if (!draw_call(state, routine, is_long, &call)) continue;
        if (!own->trials)
          own->trials = workload_allocate((int64_t)MOST_ROUNDS * share, sizeof *own->trials);
        struct trial *trial = &own->trials[own->count];
        trial_start(&state->candidates, &call, trial);
        time_engines(state, is_long, trial);
        own->count += isfinite(trial_best_seconds(&state->candidates, trial)) != 0;
      }
    }
  }
}

static void run_all_trials(struct kernel_tuning *state, double until) {
  struct timer *timer = state->tuning->timer;
  for (enum precision precision = PRECISION_S; precision < PRECISION_COUNT && !timer->broken;
       precision++) {
    double began = timer_now(timer);
    enum device_status status = fill_arena(state, precision);
    if (status == DEVICE_NO_MEMORY) return;
    if (status != DEVICE_OK)
      timer->broken = !error_set(&timer->error, "%s", state->gpu->api->last_error());
    run_trials(state, precision, began + (until - began) / (PRECISION_COUNT - precision));
  }
}

static void fit_routines(void *argument) {
  struct kernel_tuning *state = argument;
  for (int routine; (routine = atomic_fetch_add(&state->next_to_fit, 1)) < STANDARD_LEVEL_3_END;) {
    struct routine_trials *own = &state->routines[routine];
    rules_fit(&state->candidates, own->trials, own->count, &own->rules);
  }
}

// Leaves room for the last rule.
static void append_rules(const struct rule_list *list, struct profile *profile) {
  for (int i = 0; i < list->count && profile->rule_count < PROFILE_MAX_RULES - 1; i++) {
    profile->rules[profile->rule_count++] = list->rules[i];
  }
}

// Returns why no variant is used, or NULL.
static const char *measure_and_fit(struct kernel_tuning *state, double until) {
  struct tuning *tuning = state->tuning;
  struct workload *workload = &tuning->timer->workload;
  tuning_report(tuning, "kernels");
  const char *refusal = verify_kernels(state, until);
  if (refusal) return refusal;
  run_all_trials(state, until - fmin(fitting_seconds, (until - timer_now(tuning->timer)) / 4));
  team_run(workload->team, workload->threads, workload->threads, fit_routines, state);
  for (struct routine_trials *own = state->routines; own < state->routines + STANDARD_LEVEL_3_END;
       own++) {
    append_rules(&own->rules.fast, tuning->profile);
    append_rules(&own->rules.ieee, tuning->profile);
    tuning->resident_trials += own->count;
    free(own->trials);
  }
  return tuning->resident_trials ? NULL : "there is too little GPU memory";
}

void tune_kernels(struct tuning *tuning, double until) {
  struct gpu *gpu = tuning->timer->gpu;
  struct profile *profile = tuning->profile;
  double seconds = until - timer_now(tuning->timer);
  profile->rule_count = 0;
  tuning->without_kernels = seconds < fewest_seconds ? too_little_time : NULL;
  if (*gpu->properties.without_kernels)
    tuning->without_kernels = "none can run; see 'switchblas check'";
  if (!tuning->without_kernels && gpu->api->enter(gpu->device) == DEVICE_OK) {
    struct kernel_tuning *state = workload_allocate(1, sizeof *state);
    state->tuning = tuning;
    state->gpu = gpu;
    state->candidates = (struct candidates){
        gpu->api, gpu->device, (int)min64(engine_count_kernels(gpu->api), TRIAL_MOST_KERNELS)};
    state->operand_bytes =
        min64(min64((int64_t)(seconds * 24), 640) * MIB, gpu->capacity / OPERAND_COUNT / KIB * KIB);
    state->longest_seconds = fmin(fmax(seconds * longest_call_share, 3e-4), 1e-3);
    tuning->without_kernels = measure_and_fit(state, until);
    free(state);
    gpu->api->leave(gpu->device);
  }
  profile->rules[profile->rule_count++] =
      (struct rule){.routine = RULE_ANY_ROUTINE, .engine = "cublas"};
}
