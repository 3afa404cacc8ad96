#include "tuner/measure/timer.h"

#include <math.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/call/call_text.h"

enum { MOST_REPEATS = 15, LEAD_EVENT = 0 };

static double real_clock(void *context, const struct run *finished) {
  (void)context;
  (void)finished;
  return clock_seconds();
}

void timer_open(struct timer *timer, const struct cpu_blas *cpu, struct gpu *gpu) {
  *timer = (struct timer){.cpu = cpu, .gpu = gpu, .threads = 1, .clock = real_clock};
  workload_open(&timer->workload, cpu);
}

void timer_close(struct timer *timer) { workload_close(&timer->workload); }

double timer_now(const struct timer *timer) { return timer->clock(timer->clock_context, NULL); }

void timer_set_threads(struct timer *timer, int threads) {
  timer->threads = threads;
  if (timer->cpu->set_threads) timer->cpu->set_threads(threads);
}

static bool break_timer(struct timer *timer, const struct call *call, const char *cause) {
  if (timer->broken) return false;
  char words[256];
  struct text text = text_in(words, sizeof words);
  call_print(call, &text);
  timer->broken = true;
  return error_set(&timer->error, "%s: %s", words, cause);
}

bool timer_bind(struct timer *timer, struct call call) {
  if (timer->broken) return false;
  return workload_bind(&timer->workload, &call) || break_timer(timer, &call, "out of host memory");
}

double timer_time(struct timer *timer, const struct plan *plan) {
  const struct call *call = &timer->workload.call;
  struct offload offload = {.status = OFFLOAD_DONE};
  if (timer->broken) return 1;
  if (call_family(call)) workload_reset(&timer->workload);
  double began = timer_now(timer);
  if (plan) {
    offload_run(timer->gpu, call, plan, &offload);
  } else {
    cpu_run(timer->cpu->routines, call);
  }
  double ended = timer->clock(timer->clock_context, &(struct run){call, plan, timer->threads});
  if (offload.status != OFFLOAD_DONE) {
    offload_discard(&offload);
    break_timer(timer, call, offload.error.text);
  }
  return fmax(ended - began, 1e-9);
}

// Moves `*began` up to now while the event is still ahead.
static enum device_status follow_lead(const struct timer *timer, bool *pending, double *began) {
  double now = timer_now(timer);
  enum device_status status = timer->gpu->api->query(timer->gpu->device, LEAD_EVENT);
  *pending = status == DEVICE_PENDING;
  if (*pending) *began = now;
  return *pending ? DEVICE_OK : status;
}

double timer_time_resident(struct timer *timer, const struct call *call, int kernel, int count,
                           bool led) {
  const struct device_api *api = timer->gpu->api;
  struct device *device = timer->gpu->device;
  if (timer->broken) return 1;
  enum device_status status = DEVICE_OK;
  if (led) status = api->compute(device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
  if (led && status == DEVICE_OK)
    status = api->record(device, DEVICE_FIRST_COMPUTE_STREAM, LEAD_EVENT);
  double began = timer_now(timer);
  bool pending = led;
  for (int i = 0; status == DEVICE_OK && (i < count || pending); i++) {
    if (i < count) status = api->compute(device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
    if (status == DEVICE_OK && pending) status = follow_lead(timer, &pending, &began);
  }
  enum device_status drained = api->drain(device);
  double ended =
      timer->clock(timer->clock_context, &(struct run){call, NULL, timer->threads, count, kernel});
  if (status != DEVICE_OK || drained != DEVICE_OK) break_timer(timer, call, api->last_error());
  return fmax(ended - began, 1e-9) / count;
}

bool timer_check(struct timer *timer, const struct plan *plan) {
  if (timer->broken) return false;
  workload_reset(&timer->workload);
  timer_time(timer, plan);
  return !timer->broken && workload_verify(&timer->workload);
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median_of(double *values, int count) {
  qsort(values, (size_t)count, sizeof *values, by_value);
  return values[(count - 1) / 2];
}

// Returns the median, and adds the mean difference between successive runs to `*spread`.
static double time_repeatedly(struct timer *timer, const struct plan *plan, int count,
                              double *spread) {
  double seconds[MOST_REPEATS];
  for (int i = 0; i < count; i++) {
    seconds[i] = timer_time(timer, plan);
    if (i > 0) *spread += fabs(log(seconds[i] / seconds[i - 1])) / (count - 1);
  }
  return median_of(seconds, count);
}

bool timer_sample(struct timer *timer, struct call call, const struct plan *plan, int repeats,
                  struct sample *sample) {
  if (!timer_bind(timer, call)) return false;
  timer_time(timer, plan);
  if (!workload_verify(&timer->workload))
    return break_timer(timer, &call, "the GPU's result is wrong");
  *sample = (struct sample){call};
  repeats = (int)clamp64(repeats, 2, MOST_REPEATS - 1);
  // The CPU's first run finds cold caches, which a program that stayed on it would not.
  sample->cpu_seconds = time_repeatedly(timer, NULL, repeats + (repeats > 2), &sample->spread);
  sample->gpu_seconds = time_repeatedly(timer, plan, repeats, &sample->spread);
  sample->spread /= 2;
  return !timer->broken;
}
