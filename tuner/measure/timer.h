// What the tuner measures on: the real engines, a workload, and a clock that a test can replace.
#ifndef TUNER_MEASURE_TIMER_H_
#define TUNER_MEASURE_TIMER_H_

#include "src/offload/offload.h"
#include "tuner/model/sample.h"
#include "tuner/workload/workload.h"

// What has just been timed.
struct run {
  const struct call *call;
  const struct plan *plan;  // NULL on the CPU.
  int threads;
  int resident_runs;  // If not 0, the call ran this often on resident operands, with no plan.
  int kernel;         // Of those runs.
};

struct timer {
  const struct cpu_blas *cpu;
  struct gpu *gpu;
  struct workload workload;
  int threads;

  // Seconds from any origin. `finished` is the run that has just ended, if one has.
  double (*clock)(void *context, const struct run *finished);
  void *clock_context;

  // Set when the GPU fails or memory runs out. Nothing measured afterwards means anything.
  bool broken;
  struct error error;
};

// Uses the real clock.
void timer_open(struct timer *timer, const struct cpu_blas *cpu, struct gpu *gpu);
void timer_close(struct timer *timer);

double timer_now(const struct timer *timer);
void timer_set_threads(struct timer *timer, int threads);

// Makes `call` the live one.
bool timer_bind(struct timer *timer, struct call call);

// Times one run of the live call; on the CPU for a NULL plan.
double timer_time(struct timer *timer, const struct plan *plan);

// The time for each of `count` runs in a row of a resident call. If `led`, one more goes ahead and
// hides the wait for the first launch, which for cuBLAS can be 0.1 ms. The caller has entered the
// device.
double timer_time_resident(struct timer *timer, const struct call *call, int kernel, int count,
                           bool led);

// Whether the plan gives the live call's right result.
bool timer_check(struct timer *timer, const struct plan *plan);

// Checks the GPU's result, then times the CPU, and then the GPU while the CPU library's threads
// still spin, as they would in a program. A wrong result breaks the timer.
bool timer_sample(struct timer *timer, struct call call, const struct plan *plan, int repeats,
                  struct sample *sample);

// Sorts `values`. Of an even number, takes the lower: noise only ever adds time.
double median_of(double *values, int count);

#endif  // TUNER_MEASURE_TIMER_H_
