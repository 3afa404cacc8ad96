#include <math.h>

#include "src/base/clock.h"
#include "tools/cli/bench.h"
#include "tools/cli/cli.h"
#include "tuner/measure/timer.h"

enum { MOST_CONTENDERS = 3, MOST_REPEATS = 505, LARGEST_BATCH = 16 };

// A shorter call is timed in batches, and a contender stops repeating after the longer time.
static const double shortest_timed_seconds = 20e-6;
static const double seconds_a_repeat = 0.1;

struct entry {
  double seconds[MOST_REPEATS];
  double spent;
  int runs, batch;
};

static uint64_t gpu_calls(const struct contender *contender) {
  switchblas_counters counters = {0};
  if (contender->library)
    contender->library->read_counters("all", SWITCHBLAS_BACKEND_GPU, &counters);
  return counters.calls;
}

static double time_batch(const struct contender *contender, struct workload *workload, int batch) {
  const struct call *call = &workload->call;
  if (call_family(call)) workload_reset(workload);
  if (contender->library) contender->library->set_backend(contender->backend);
  double began = clock_seconds();
  for (int i = 0; i < batch; i++) cpu_run(contender->routines, call);
  double seconds = clock_seconds() - began;
  if (contender->library) contender->library->set_backend(SWITCHBLAS_BACKEND_DEFAULT);
  return seconds / batch;
}

void bench_bind(struct workload *workload, struct call call) {
  if (!workload_bind(workload, &call)) cli_fail("%s does not fit in memory", cli_call_words(&call));
}

void bench_time(struct workload *workload, const struct contender *contenders, int count,
                int repeats, struct timing *const *timings) {
  struct entry entries[MOST_CONTENDERS] = {0};
  int order[MOST_CONTENDERS];
  for (int i = 0; i < count; i++) {
    workload_reset(workload);
    uint64_t before = gpu_calls(&contenders[i]);
    double seconds = time_batch(&contenders[i], workload, 1);
    timings[i]->used_gpu = gpu_calls(&contenders[i]) > before;
    timings[i]->right = workload_verify(workload);
    if (seconds < 10 * shortest_timed_seconds) seconds = time_batch(&contenders[i], workload, 1);
    entries[i].batch = (int)fmin(ceil(shortest_timed_seconds / seconds),
                                 call_family(&workload->call) ? 1 : LARGEST_BATCH);
    order[i] = i;
  }
  for (int repeat = 0; repeat < repeats && repeat < MOST_REPEATS; repeat++) {
    for (int turn = 0; turn < count; turn++) {
      // Each follows each other equally often, and so meets the same caches and spinning threads.
      static uint64_t random;
      int pick = turn + (int)(workload_random(&random) * (count - turn));
      int i = order[pick];
      order[pick] = order[turn];
      order[turn] = i;
      struct entry *entry = &entries[i];
      if (entry->spent > seconds_a_repeat * repeats) continue;
      entry->seconds[entry->runs] = time_batch(&contenders[i], workload, entry->batch);
      entry->spent += entry->seconds[entry->runs++];
    }
  }
  for (int i = 0; i < count; i++)
    timings[i]->seconds = median_of(entries[i].seconds, entries[i].runs);
}
