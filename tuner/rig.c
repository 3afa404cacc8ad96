#include "tuner/rig.h"

#include <math.h>
#include <stdlib.h>

#include "src/base/clock.h"
#include "src/call/call_text.h"

enum { MOST_REPEATS = 15 };

static double real_clock(void *context, const struct run *finished) {
  (void)context;
  (void)finished;
  return clock_seconds();
}

void rig_open(struct rig *rig, const struct cpu_blas *cpu, struct gpu *gpu) {
  *rig = (struct rig){.cpu = cpu, .gpu = gpu, .threads = 1, .clock = real_clock};
  workload_open(&rig->workload);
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

bool rig_sample(struct rig *rig, struct call call, const struct plan *plan, int repeats,
                struct sample *sample) {
  if (!rig_bind(rig, call)) return false;
  rig_time(rig, plan);
  if (!workload_verify(&rig->workload)) return break_rig(rig, &call, "the GPU's result is wrong");
  double cpu[MOST_REPEATS];
  double gpu[MOST_REPEATS];
  double differences = 0;
  repeats = (int)clamp64(repeats, 2, MOST_REPEATS);
  for (int i = 0; i < repeats; i++) {
    cpu[i] = rig_time(rig, NULL);
    gpu[i] = rig_time(rig, plan);
    if (i > 0) differences += fabs(log(cpu[i] / cpu[i - 1])) + fabs(log(gpu[i] / gpu[i - 1]));
  }
  *sample = (struct sample){call, median_of(cpu, repeats), median_of(gpu, repeats),
                            differences / 2 / (repeats - 1)};
  return !rig->broken;
}
