#include "tools/cli/tune_output.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/profile/choose.h"
#include "tools/cli/cli.h"
#include "tuner/workload/shapes.h"

void progress_show(void *context, const char *step, double seconds_left) {
  struct progress *progress = context;
  bool terminal = isatty(STDERR_FILENO);
  double now = clock_seconds();
  if (strcmp(step, progress->step) == 0 && now - progress->shown_at < (terminal ? 0.5 : 10)) return;
  text_format(progress->step, sizeof progress->step, "%s", step);
  progress->shown_at = now;
  double spent = now - progress->began;
  fprintf(stderr, "%s%3.0f%%  %3.0f s left  %s%s", terminal ? "\r" : "",
          100 * spent / (spent + fmax(seconds_left, 1e-9)), seconds_left, step,
          terminal ? "\033[K" : "\n");
}

void progress_end(void) {
  if (isatty(STDERR_FILENO)) fprintf(stderr, "\r\033[K");
}

// The larger size from which the GPU takes every call of this shape; 0 if there is none.
static int64_t crossover(const struct profile *profile, int routine, enum shape shape,
                         int threads) {
  int64_t found = 0;
  for (int64_t size = 4 * (int64_t)SHAPE_LARGEST; size >= SHAPE_SMALLEST;
       size -= max64(1, size / 64)) {
    struct call call = shape_of_size(routine, shape, size);
    if (!profile_choose(profile, &call, threads, threads).use_gpu) break;
    found = size;
  }
  return found;
}

static void print_crossovers(const struct profile *profile) {
  printf("The GPU takes dgemm from these sizes (the smaller sizes are 1/16 of them):\n  threads");
  for (enum shape shape = SHAPE_SQUARE; shape < SHAPE_ANY; shape++)
    printf("%9s", shape_names[shape]);
  for (int i = 0; i < profile->section_count; i++) {
    printf("\n  %7d", profile->thread_costs[i].threads);
    for (enum shape shape = SHAPE_SQUARE; shape < SHAPE_ANY; shape++) {
      int64_t size = crossover(profile, ROUTINE(OPERATION_GEMM, PRECISION_D), shape,
                               profile->thread_costs[i].threads);
      size ? printf("%9d", (int)size) : printf("%9s", "never");
    }
  }
  printf("\n");
}

static void print_sharing(const char *condition, const struct sharing_costs *costs) {
  if (costs->start_seconds == 0) return;
  printf("%s, each further rank adds %.3f s to the start, and a turn on the GPU takes %.0f us.\n",
         condition, costs->start_seconds, costs->turn_microseconds);
}

static double mean_regret(const struct score *score) {
  return exp(score->log_regret / score->calls);
}

static void print_text(const struct tuning *tuning, const char *path, bool refined) {
  const struct profile *profile = tuning->profile;
  const struct score *score = &tuning->score;
  if (!profile->has_gpu) {
    printf("There is no GPU to use here, so this profile keeps every call on the CPU.\n");
  } else if (refined) {
    printf("Measured %d of the log's shapes.\n", tuning->samples);
  } else {
    printf("Link %.1f GB/s up, %.1f down; cuBLAS dgemm %.0f GFLOP/s; GPU start %.2f s.\n",
           profile->gpu.up_gigabytes, profile->gpu.down_gigabytes,
           profile->gpu.gemm_gigaflops[PRECISION_D], profile->gpu.start_seconds);
    print_sharing("Without MPS", &profile->gpu.shared);
    print_sharing("With MPS", &profile->gpu.shared_by_mps);
  }
  if (profile->has_gpu && !refined && tuning->threads) {
    printf("Timed the GPU engines on %d resident calls; %d rules name an in-house kernel.\n",
           tuning->resident_trials, profile->rule_count - 1);
  }
  if (profile->has_gpu && !refined && tuning->samples) {
    printf("Fitted %d calls; the GPU must be %.2f times faster to be chosen.\n", tuning->samples,
           profile->gpu.margin);
    print_crossovers(profile);
  }
  if (score->calls) {
    printf(refined ? "Before this, the profile sent %2$d of those %1$d to the GPU.\n"
                   : "Tested on %1$d other short calls, of which it sends %2$d to the GPU.\n",
           score->calls, score->on_gpu);
    printf(
        "  %.3f times the better engine's time in geometric mean; at worst %.2f times the CPU's.\n",
        mean_regret(score), score->worst_slowdown);
  }
  printf("Wrote %s\n", path);
}

static void print_json(const struct tuning *tuning, const char *path) {
  const struct score *score = &tuning->score;
  json_print(JSON_OBJECT(
      {"profile", json_string(path)}, {"gpu", json_boolean(tuning->profile->has_gpu)},
      {"measured_calls", json_number(tuning->samples)},
      {"dropped_candidates", json_number(tuning->dropped_candidates)},
      {"spread", json_number(tuning->spread)}, {"noisy", json_boolean(tuning_was_noisy(tuning))},
      {"resident_calls", json_number(tuning->resident_trials)},
      {"tested_calls", json_number(score->calls)},
      {"mean_over_best", score->calls ? json_number(mean_regret(score)) : NULL},
      {"worst_over_cpu", score->calls ? json_number(score->worst_slowdown) : NULL}));
}

void tune_print_result(const struct tuning *tuning, const char *path, bool refined, bool json) {
  if (tuning->dropped_candidates) {
    message_warn(
        "warning: %d candidates gave wrong results and were dropped; run 'switchblas check'",
        tuning->dropped_candidates);
  }
  if (tuning->without_kernels) {
    message_warn("warning: the profile uses no in-house kernel: %s", tuning->without_kernels);
  }
  if (tuning->lacks_solver)
    message_warn(
        "warning: LAPACK stays on the CPU: cuSOLVER cannot be used, or the CPU library has no "
        "LAPACK to compare with");
  if (tuning_was_noisy(tuning)) {
    message_warn(
        "warning: the machine is noisy: repeats of one call differ by %.0f%%; tune again when it "
        "is "
        "idle",
        100 * tuning->spread);
  }
  json ? print_json(tuning, path) : print_text(tuning, path, refined);
}

void tune_print_skipped(const char *path, bool left_to_first_rank, bool json) {
  if (json) {
    json_print(JSON_OBJECT({"profile", json_string(path)}, {"skipped", json_boolean(true)}));
  } else if (!left_to_first_rank) {
    printf("This type of node is already tuned: %s\n", path);
  }
}
