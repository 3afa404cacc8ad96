// Lists the routines of levels 1 and 2 that the GPU clearly wins. They are bound by memory, so it
// wins only where many threads copy faster than the CPU library's few compute: they are measured
// with all threads alone.
#include <math.h>

#include "tuner/steps/tuning.h"
#include "tuner/workload/shapes.h"

// The GPU's time is at most this share of the CPU's, on a plain and on an odd call.
static const double clear_win = 0.6;

// A routine is given up at a size where the GPU takes more than so many times as long.
static const struct rung {
  int64_t bytes;
  double hopeless;
} rungs[] = {{MIB, 12}, {4 * MIB, 3}, {16 * MIB, 1}, {64 * MIB, clear_win}};

// Microseconds for each Gflop: the CPU's best and the GPU's worst.
struct paces {
  double cpu, gpu, worst_ratio;
};

static bool measure(struct tuning *tuning, const struct thread_costs *section, int routine,
                    int64_t volume, double hopeless, struct paces *paces) {
  const struct plan plan = {BACKEND_GPU, .staging = section->staging};
  *paces = (struct paces){INFINITY};
  for (int is_odd = 0; is_odd < 2 && paces->worst_ratio <= hopeless; is_odd++) {
    struct sample sample;
    if (!timer_sample(tuning->timer, shape_of_volume(routine, volume, is_odd), &plan, 2, &sample))
      return false;
    double gigaflops = 1e-9 * call_flops(&sample.call);
    paces->worst_ratio = fmax(paces->worst_ratio, sample.gpu_seconds / sample.cpu_seconds);
    paces->cpu = fmin(paces->cpu, 1e6 * sample.cpu_seconds / gigaflops);
    paces->gpu = paces->worst_ratio * paces->cpu;
  }
  return paces->worst_ratio <= hopeless;
}

// Returns whether the routine came near to winning.
static bool climb(struct tuning *tuning, struct thread_costs *section, int routine, double until) {
  int64_t element = precision_bytes((enum precision)(routine % PRECISION_COUNT));
  struct routine_costs costs = {0};
  for (const struct rung *rung = rungs; rung < rungs + COUNT_OF(rungs); rung++) {
    struct paces paces;
    if (timer_now(tuning->timer) > until || 2 * rung->bytes > tuning->timer->gpu->capacity ||
        !measure(tuning, section, routine, rung->bytes / element, rung->hopeless, &paces)) {
      return rung == rungs + COUNT_OF(rungs) - 1;
    }
    int64_t size = (int64_t)ceil(cbrt((double)rung->bytes / (double)element));
    costs = (struct routine_costs){paces.worst_ratio <= clear_win,
                                   true,
                                   costs.listed ? costs.min_size : size,
                                   {{[COST_GFLOP] = paces.cpu}},
                                   {{[COST_GFLOP] = paces.gpu}}};
  }
  section->routines[routine] = costs;
  return true;
}

void tune_vectors(struct tuning *tuning, double until) {
  static const enum precision precisions[] = {PRECISION_D, PRECISION_Z, PRECISION_S, PRECISION_C};
  struct thread_costs *section = &tuning->profile->thread_costs[tuning->profile->section_count - 1];
  bool has_lost[OPERATION_COUNT] = {false};
  timer_set_threads(tuning->timer, section->threads);
  for (int i = 0; i < COUNT_OF(precisions); i++) {
    for (enum operation operation = OPERATION_GEMV; operation <= OPERATION_IAMIN; operation++) {
      int routine = ROUTINE(operation, precisions[i]);
      if (!tuning->timer->cpu->returns_as_c || !tuning->timer->cpu->routines[routine] ||
          has_lost[operation])
        continue;
      tuning_report(tuning, "levels 1 and 2");
      has_lost[operation] = !climb(tuning, section, routine, until);
    }
  }
}
