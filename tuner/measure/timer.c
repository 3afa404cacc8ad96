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

void rig_open(struct rig *rig, const struct cpu_blas *cpu, struct gpu *gpu) {
  *rig = (struct rig){.cpu = cpu, .gpu = gpu, .threads = 1, .clock = real_clock};
  workload_open(&rig->workload, cpu);
}

void rig_close(struct rig *rig) { workload_close(&rig->workload); }

double rig_now(const struct rig *rig) { return rig->clock(rig->clock_context, NULL); }

void rig_set_threads(struct rig *rig, int threads) {
  rig->threads = threads;
  if (rig->cpu->set_threads) rig->cpu->set_threads(threads);
}

static bool break_rig(struct rig *rig, const struct call *call, const char *cause) {
  if (rig->broken) return false;
  char words[256];
  struct text text = text_in(words, sizeof words);
  call_print(call, &text);
  rig->broken = true;
  return error_set(&rig->error, "%s: %s", words, cause);
}

bool rig_bind(struct rig *rig, struct call call) {
  if (rig->broken) return false;
  return workload_bind(&rig->workload, &call) || break_rig(rig, &call, "out of host memory");
}

double rig_time(struct rig *rig, const struct plan *plan) {
  const struct call *call = &rig->workload.call;
  struct offload offload = {.status = OFFLOAD_DONE};
  if (rig->broken) return 1;
  if (call_level(call) == LEVEL_LAPACK) workload_reset(&rig->workload);
  double began = rig_now(rig);
  if (plan) {
    offload_run(rig->gpu, call, plan, &offload);
  } else {
    cpu_run(rig->cpu->routines, call);
  }
  double ended = rig->clock(rig->clock_context, &(struct run){call, plan, rig->threads});
  if (offload.status != OFFLOAD_DONE) {
    schedule_free(&offload.schedule);
    break_rig(rig, call, offload.error.text);
  }
  return fmax(ended - began, 1e-9);
}

// Moves `*began` up to now while the event is still ahead.
static enum device_status follow_lead(const struct rig *rig, bool *pending, double *began) {
  double now = rig_now(rig);
  enum device_status status = rig->gpu->api->query(rig->gpu->device, LEAD_EVENT);
  *pending = status == DEVICE_PENDING;
  if (*pending) *began = now;
  return *pending ? DEVICE_OK : status;
}

double rig_time_resident(struct rig *rig, const struct call *call, int kernel, int count,
                         bool led) {
  const struct device_api *api = rig->gpu->api;
  struct device *device = rig->gpu->device;
  if (rig->broken) return 1;
  enum device_status status = DEVICE_OK;
  if (led) status = api->compute(device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
  if (led && status == DEVICE_OK)
    status = api->record(device, DEVICE_FIRST_COMPUTE_STREAM, LEAD_EVENT);
  double began = rig_now(rig);
  bool pending = led;
  for (int i = 0; status == DEVICE_OK && (i < count || pending); i++) {
    if (i < count) status = api->compute(device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
    if (status == DEVICE_OK && pending) status = follow_lead(rig, &pending, &began);
  }
  enum device_status drained = api->drain(device);
  double ended =
      rig->clock(rig->clock_context, &(struct run){call, NULL, rig->threads, count, kernel});
  if (status != DEVICE_OK || drained != DEVICE_OK) break_rig(rig, call, api->last_error());
  return fmax(ended - began, 1e-9) / count;
}

bool rig_check(struct rig *rig, const struct plan *plan) {
  if (rig->broken) return false;
  workload_reset(&rig->workload);
  rig_time(rig, plan);
  return !rig->broken && workload_verify(&rig->workload);
}

static int by_value(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median_of(double *values, int count) {
  qsort(values, (size_t)count, sizeof *values, by_value);
  return values[(count - 1) / 2];
}

// Returns the median, and adds the mean difference between successive runs to `*spread`.
static double time_repeatedly(struct rig *rig, const struct plan *plan, int count, double *spread) {
  double seconds[MOST_REPEATS];
  for (int i = 0; i < count; i++) {
    seconds[i] = rig_time(rig, plan);
    if (i > 0) *spread += fabs(log(seconds[i] / seconds[i - 1])) / (count - 1);
  }
  return median_of(seconds, count);
}

bool rig_sample(struct rig *rig, struct call call, const struct plan *plan, int repeats,
                struct sample *sample) {
  if (!rig_bind(rig, call)) return false;
  rig_time(rig, plan);
  if (!workload_verify(&rig->workload)) return break_rig(rig, &call, "the GPU's result is wrong");
  *sample = (struct sample){call};
  repeats = (int)clamp64(repeats, 2, MOST_REPEATS - 1);
  // The CPU's first run finds cold caches, which a program that stayed on it would not.
  sample->cpu_seconds = time_repeatedly(rig, NULL, repeats + (repeats > 2), &sample->spread);
  sample->gpu_seconds = time_repeatedly(rig, plan, repeats, &sample->spread);
  sample->spread /= 2;
  return !rig->broken;
}
