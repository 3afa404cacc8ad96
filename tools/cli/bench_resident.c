// switchblas bench --resident: cuBLAS against the in-house variants, on operands on the device.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/runtime/facts.h"
#include "src/runtime/node.h"
#include "src/settings/environment.h"
#include "tools/cli/bench.h"
#include "tools/cli/cli.h"
#include "tuner/measure/resident.h"
#include "tuner/measure/timer.h"

enum { MOST_REPEATS = 101, LARGEST_BATCH = 256, FINALISTS = 2 };

// A batch is long enough to hide the wait for its first launch, and for the GPU to settle at the
// clock speed that its power allows.
static const double batch_seconds = 20e-3;
static const double trial_seconds = 1e-3;
static const double hopeless_estimate = 1.6;  // Times the best; such a variant is not run.

struct entry {
  int kernel;
  double seconds;
  bool right;
};

struct comparison {
  struct gpu *gpu;
  struct workload *workload;
  struct call placed;
  struct plan plan;
  int chosen;             // By the profile and the settings.
  struct entry *entries;  // cuBLAS, then the variants from the quickest down.
  int count;
};

// How well the engines were chosen. The sums are of logs of the chosen one's time over another's.
struct choices {
  double over_best, over_cublas, worst_over_cublas;
  struct call worst;
  int count, in_house;
};

static void require(const struct comparison *comparison, enum device_status status) {
  if (status == DEVICE_OK) return;
  cli_fail("%s: %s", cli_call_words(&comparison->workload->call),
           comparison->gpu->api->last_error());
}

static double time_batch(const struct comparison *comparison, int kernel, int batch) {
  double began = clock_seconds();
  require(comparison, resident_run(comparison->gpu, &comparison->placed, kernel, batch));
  return (clock_seconds() - began) / batch;
}

static int batch_for(double wanted, double seconds) {
  return (int)clamp64((int64_t)(wanted / seconds), 1, LARGEST_BATCH);
}

static double estimate_of(const struct comparison *comparison, int kernel) {
  const struct device_api *api = comparison->gpu->api;
  bool allowed = engine_is_usable(api, comparison->gpu->device, &comparison->plan,
                                  &comparison->placed, kernel);
  return allowed ? api->estimate(comparison->gpu->device, kernel, &comparison->placed) : INFINITY;
}

static int by_seconds(const void *a, const void *b) {
  double first = ((const struct entry *)a)->seconds;
  double second = ((const struct entry *)b)->seconds;
  return (first > second) - (first < second);
}

// Keeps cuBLAS, the chosen engine, and the variants that are quickest in a short trial.
static void pick_entries(struct comparison *comparison) {
  int kernels = engine_count_kernels(comparison->gpu->api);
  double least = INFINITY;
  for (int kernel = 0; kernel < kernels; kernel++) {
    if (!comparison->gpu->api->is_fast(kernel))
      least = fmin(least, estimate_of(comparison, kernel));
  }
  int tried = 0;
  for (int kernel = DEVICE_CUBLAS; kernel < kernels; kernel++) {
    if (kernel != DEVICE_CUBLAS && kernel != comparison->chosen &&
        !(estimate_of(comparison, kernel) < hopeless_estimate * least)) {
      continue;
    }
    time_batch(comparison, kernel, 1);  // Loads its code.
    double seconds = time_batch(comparison, kernel, 1);
    if (seconds < trial_seconds)
      seconds = time_batch(comparison, kernel, batch_for(trial_seconds, seconds));
    comparison->entries[tried++] = (struct entry){kernel, seconds};
  }
  qsort(comparison->entries + 1, (size_t)tried - 1, sizeof *comparison->entries, by_seconds);
  comparison->count = 0;
  for (int i = 0; i < tried; i++) {
    if (i <= FINALISTS || comparison->entries[i].kernel == comparison->chosen) {
      comparison->entries[comparison->count++] = comparison->entries[i];
    }
  }
}

// The engines take turns, in a rotating order, so that all meet the same temperature and clock
// speed.
static void time_entries(struct comparison *comparison, int repeats) {
  double seconds[FINALISTS + 2][MOST_REPEATS];
  for (int repeat = 0; repeat < repeats; repeat++) {
    for (int turn = 0; turn < comparison->count; turn++) {
      int i = (turn + repeat) % comparison->count;
      seconds[i][repeat] = time_batch(comparison, comparison->entries[i].kernel,
                                      batch_for(batch_seconds, comparison->entries[i].seconds));
    }
  }
  for (int i = 0; i < comparison->count; i++)
    comparison->entries[i].seconds = median_of(seconds[i], repeats);
  qsort(comparison->entries + 1, (size_t)comparison->count - 1, sizeof *comparison->entries,
        by_seconds);
}

static bool is_reported(const struct comparison *comparison, int i) {
  return i < 2 || comparison->entries[i].kernel == comparison->chosen;
}

static bool check_entries(struct comparison *comparison) {
  const struct call *host = &comparison->workload->call;
  bool right = true;
  for (int i = 0; i < comparison->count; i++) {
    if (!is_reported(comparison, i)) continue;
    if (i > 0) workload_reset(comparison->workload);
    require(comparison, resident_restore_output(comparison->gpu, host, &comparison->placed));
    time_batch(comparison, comparison->entries[i].kernel, 1);
    require(comparison, resident_fetch_output(comparison->gpu, host, &comparison->placed));
    comparison->entries[i].right = workload_verify(comparison->workload);
    right &= comparison->entries[i].right;
  }
  return right;
}

static const struct entry *chosen_entry(const struct comparison *comparison) {
  const struct entry *chosen = comparison->entries;
  while (chosen->kernel != comparison->chosen) chosen++;
  return chosen;
}

static void judge_choice(const struct comparison *comparison, struct choices *choices) {
  double chosen = chosen_entry(comparison)->seconds;
  double cublas = comparison->entries->seconds;
  double best = comparison->count > 1 ? fmin(cublas, comparison->entries[1].seconds) : cublas;
  choices->over_best += log(chosen / best);
  choices->over_cublas += log(chosen / cublas);
  choices->count++;
  choices->in_house += comparison->chosen != DEVICE_CUBLAS;
  if (chosen / cublas <= choices->worst_over_cublas) return;
  choices->worst_over_cublas = chosen / cublas;
  choices->worst = comparison->workload->call;
}

static void print_choices(const struct choices *choices) {
  printf("An in-house variant is chosen for %d of %d calls.\n", choices->in_house, choices->count);
  printf("In geometric mean: %.3f times the best engine's time, %.3f times cuBLAS's.\n",
         exp(choices->over_best / choices->count), exp(choices->over_cublas / choices->count));
  printf("At worst %.3f times cuBLAS's: %s\n", choices->worst_over_cublas,
         cli_call_words(&choices->worst));
}

static struct json *comparison_json(const struct comparison *comparison) {
  const struct device_api *api = comparison->gpu->api;
  struct json *engines = json_array();
  for (int i = 0; i < comparison->count; i++) {
    const struct entry *entry = &comparison->entries[i];
    if (!is_reported(comparison, i)) continue;
    json_append(engines, JSON_OBJECT({"engine", json_string(engine_name(api, entry->kernel))},
                                     {"seconds", json_number(entry->seconds)},
                                     {"right", json_boolean(entry->right)}));
  }
  return JSON_ADD(cli_call_json(&comparison->workload->call),
                  {"chosen", json_string(engine_name(api, comparison->chosen))},
                  {"engines", engines});
}

static void print_gain(const struct comparison *comparison, const struct entry *entry, int width) {
  if (entry && entry->right) {
    printf(" %6.2f", comparison->entries->seconds / entry->seconds);
  } else {
    printf(" %6s", entry ? "WRONG" : "-");
  }
  printf(" %-*s", width, entry ? engine_name(comparison->gpu->api, entry->kernel) : "-");
}

static void print_row(const struct comparison *comparison, int width) {
  const struct call *call = &comparison->workload->call;
  printf("%-*s", width, cli_call_words(call));
  for (int i = 0; i < 2; i++) {
    const struct entry *entry = &comparison->entries[i];
    if (i == comparison->count || !entry->right) {
      printf(" %10s %7s", i == comparison->count ? "-" : "WRONG", "-");
    } else {
      printf(" %10.4f %7.1f", 1e3 * entry->seconds, 1e-12 * call_flops(call) / entry->seconds);
    }
  }
  print_gain(comparison, comparison->count > 1 ? &comparison->entries[1] : NULL, 20);
  print_gain(comparison, chosen_entry(comparison), 0);
  printf("\n");
  fflush(stdout);
}

static void print_heading(const struct gpu *gpu, int width) {
  printf("%s; %s. Operands are on the device; results are checked.\n", gpu->properties.name,
         gpu->properties.software);
  printf("%-*s %10s %7s %10s %7s %6s %-20s %6s %s\n", width, "call", "cuBLAS ms", "TFLOP/s",
         "ours ms", "TFLOP/s", "gain", "best variant", "gain", "chosen");
}

int bench_resident(const struct bench *bench, bool json) {
  struct gpu gpu;
  struct error error;
  if (!cli_open_gpu(&gpu, &error)) cli_fail("cannot use the GPU: %s", error.text);
  if (!node_profile()) cli_fail("out of memory");
  struct workload workload;
  workload_open(&workload, cli_cpu());
  struct comparison comparison = {
      &gpu, &workload,
      .entries = cli_allocate((size_t)engine_count_kernels(gpu.api) + 1, sizeof(struct entry))};
  require(&comparison, gpu.api->enter(gpu.device));
  struct json *calls = json ? json_array() : NULL;
  if (!json) print_heading(&gpu, bench_call_width(bench));
  int wrong = 0;
  struct choices choices = {0};
  for (int i = 0; i < bench->count; i++) {
    bench_bind(&workload, bench->results[i].call);
    enum device_status placed =
        resident_place(&gpu, &workload.call, (struct placing){0}, &comparison.placed);
    if (placed == DEVICE_NO_MEMORY) {
      message_warn("%s is left out: it does not fit in GPU memory", cli_call_words(&workload.call));
      continue;
    }
    require(&comparison, placed);
    struct route_facts facts = facts_gather(cli_cpu(), SETTING_UNSET, &comparison.placed);
    facts.is_resident = true;
    comparison.plan = facts_plan_for_gpu(facts, &comparison.placed);
    comparison.chosen =
        engine_choose(gpu.api, gpu.device, &comparison.plan, &comparison.placed).kernel;
    pick_entries(&comparison);
    time_entries(&comparison, (int)min64(bench->repeats, MOST_REPEATS));
    wrong += !check_entries(&comparison);
    judge_choice(&comparison, &choices);
    json ? json_append(calls, comparison_json(&comparison))
         : print_row(&comparison, bench_call_width(bench));
  }
  if (json) json_print(JSON_OBJECT({"gpu", json_string(gpu.properties.name)}, {"calls", calls}));
  if (!json && bench->routing && choices.count) print_choices(&choices);
  gpu.api->leave(gpu.device);
  free(comparison.entries);
  workload_close(&workload);
  gpu_close(&gpu);
  return wrong;
}
