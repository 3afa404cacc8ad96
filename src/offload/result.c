#include "src/offload/result.h"

#include <stdlib.h>

#include "src/tile/packing.h"

// A step's driver calls take as long as this much on the link.
#define STEP_COST_BYTES (512 * KIB)

enum reason offload_reason(enum offload_status status) {
  if (status == OFFLOAD_NO_MEMORY) return REASON_GPU_MEMORY;
  if (status == OFFLOAD_CHECK_FAILED) return REASON_CHECK_FAILED;
  return status < OFFLOAD_FAILED ? REASON_UNSUITED : REASON_GPU_FAILED;
}

void offload_discard(struct offload *offload) {
  schedule_free(&offload->schedule);
  free(offload->resumption);
  free(offload->resuming_steps);
  offload->resumption = NULL;
  offload->resuming_steps = NULL;
}

static enum offload_status after_failure(const struct gpu *gpu) {
  return gpu->api->drain(gpu->device) == DEVICE_FAILED ? OFFLOAD_LOST : OFFLOAD_FAILED;
}

enum offload_status offload_status_of(const struct gpu *gpu, enum device_status status,
                                      struct error *error) {
  if (status == DEVICE_OK) return OFFLOAD_DONE;
  error_set(error, "%s", gpu->api->last_error());
  if (status == DEVICE_DECLINED) return OFFLOAD_NO_SOLVER;
  return status == DEVICE_NO_MEMORY ? OFFLOAD_NO_MEMORY : after_failure(gpu);
}

bool offload_is_too_cramped(const struct call *call, const struct plan *plan,
                            int64_t repeated_bytes, int64_t step_count) {
  int64_t extra = repeated_bytes + step_count * STEP_COST_BYTES;
  return plan->slowdown_limit > 0 &&
         1 + (double)extra / (double)packed_bytes_moved(call) > plan->slowdown_limit;
}

static double committed_share(const struct schedule *schedule, int64_t committed) {
  double done = 0;
  double all = 0;
  for (int64_t i = 0; i < schedule->download_count; i++) {
    const struct transfer *download = &schedule->downloads[i];
    if (!download->interchange) all += (double)(download->block.rows * download->block.columns);
    if (i < committed) done = all;
  }
  return committed ? done / all : 0;
}

enum offload_status offload_run_schedule(struct gpu *gpu, const struct call *call,
                                         const struct plan *plan, int64_t device_bytes,
                                         struct step_runner *runner, struct offload *offload) {
  struct schedule *schedule = &offload->schedule;
  enum device_status reserved = gpu_reserve_rings(gpu, &plan->staging);
  if (reserved == DEVICE_OK) reserved = gpu_reserve_arena(gpu, device_bytes);
  if (reserved != DEVICE_OK) return offload_status_of(gpu, reserved, &offload->error);
  if (!journal_open(&gpu->journal, call, schedule)) {
    error_set(&offload->error, "the host has no room for a copy of what the call overwrites");
    return OFFLOAD_NO_MEMORY;
  }
  struct pipeline_result result;
  bool done = pipeline_run(gpu, call, plan, schedule, runner, &result, &offload->error);
  enum offload_status status = done ? OFFLOAD_DONE : after_failure(gpu);
  if (status == OFFLOAD_FAILED && result.failure == DEVICE_DECLINED) status = OFFLOAD_UNSUITED;
  if (status == OFFLOAD_FAILED && result.failure == DEVICE_NO_MEMORY) status = OFFLOAD_NO_MEMORY;
  if (result.kernel != DEVICE_CUBLAS) offload->kernel = gpu->api->kernels[result.kernel];
  offload->missed_cublas = result.missed_cublas;
  offload->committed = result.committed;
  if (!done && schedule->is_undone_on_failure && offload->committed > 0) {
    journal_restore(call, schedule);
    offload->committed = 0;
  }
  journal_close(&gpu->journal);
  offload->gpu_share = done ? 1 : committed_share(schedule, offload->committed);
  return status;
}
