#include "src/offload/offload.h"

#include "src/offload/lapack.h"
#include "src/tile/slice.h"
#include "src/tile/tiling.h"

// Cuts a call of the BLAS and schedules it, settling for less where the device is partly full.
static enum offload_status prepare(struct gpu *gpu, const struct call *call,
                                   const struct plan *plan, struct cut *cut,
                                   struct offload *offload) {
  int64_t capacity = gpu->capacity;
  bool fits = tiling_cut(call, plan, capacity, cut);
  if (fits) {
    enum device_status status = gpu_read_capacity(gpu, cut->device_bytes, &capacity);
    if (status != DEVICE_OK) return offload_status_of(gpu, status, &offload->error);
    fits = cut->device_bytes <= capacity || tiling_cut(call, plan, capacity, cut);
  }
  if (!fits && !tiling_cut(call, plan, GPU_UNLIMITED_BYTES, cut)) {
    error_set(&offload->error, "the call would have too many tiles");
  } else if (!fits) {
    error_set(&offload->error, "%lld bytes of GPU memory are too few for a call",
              (long long)capacity);
  } else if (!tiling_schedule(call, cut, plan->staging.slot_bytes, &offload->schedule)) {
    error_set(&offload->error, "out of host memory");
  } else if ((cut->shrunk || offload->schedule.repeated_bytes) &&
             offload_is_too_cramped(call, plan, offload->schedule.repeated_bytes,
                                    offload->schedule.step_count)) {
    error_set(&offload->error, "too little GPU memory for the call to gain");
  } else {
    return OFFLOAD_DONE;
  }
  return OFFLOAD_NO_MEMORY;
}

static enum offload_status run_staged(struct gpu *gpu, const struct call *call,
                                      const struct plan *plan, struct offload *offload) {
  struct cut cut;
  enum offload_status status = prepare(gpu, call, plan, &cut, offload);
  if (status != OFFLOAD_DONE) return status;
  offload->slicing = cut.slicing;
  status = offload_run_schedule(gpu, call, plan, cut.device_bytes, NULL, offload);
  if (status == OFFLOAD_DONE && offload->schedule.results)
    slice_combine(call, &cut.slicing, offload->schedule.results);
  return status;
}

static enum offload_status run_entered(struct gpu *gpu, const struct call *call,
                                       const struct plan *plan, struct offload *offload) {
  if (call_family(call)) return lapack_run(gpu, call, plan, offload);
  if (!call_has_any_in_place(call)) return run_staged(gpu, call, plan, offload);

  bool stages = false;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    stages |= slice_copies(call, operand);
  }
  enum device_status status = DEVICE_OK;
  if (!stages && !call->conjugates_vectors) {
    int kernel = engine_choose(gpu->api, gpu->device, plan, call).kernel;
    if (kernel != DEVICE_CUBLAS) offload->kernel = gpu->api->kernels[kernel];
    status = gpu->api->compute(gpu->device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
    offload->gpu_share = 1;
    if (status == DEVICE_OK && call_description(call)->result != RESULT_VOID) return OFFLOAD_DONE;
  }
  // Before staging too: the program's queued work may be what fills a pinned operand.
  if (status == DEVICE_OK) status = gpu->api->finish(gpu->device, DEVICE_FIRST_COMPUTE_STREAM);
  if (status == DEVICE_OK) {
    return offload->gpu_share > 0 ? OFFLOAD_DONE : run_staged(gpu, call, plan, offload);
  }
  return offload_status_of(gpu, DEVICE_FAILED, &offload->error);
}

static bool enter(struct gpu *gpu, const struct call *call, struct offload *offload) {
  *offload = (struct offload){OFFLOAD_LOST, call_family(call) ? BACKEND_CUSOLVER : BACKEND_CUBLAS};
  return !gpu->device || gpu->api->enter(gpu->device) == DEVICE_OK ||
         error_set(&offload->error, "%s", gpu->api->last_error());
}

void offload_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                 struct offload *offload) {
  if (!enter(gpu, call, offload)) return;
  gpu->api->begin_range(routine_name(call_routine(call)));
  offload->status = run_entered(gpu, call, plan, offload);
  gpu->api->end_range();
  gpu->api->leave(gpu->device);
  if (offload->kernel) offload->backend = BACKEND_KERNEL;
  if (offload->status == OFFLOAD_DONE) offload_discard(offload);
}

void offload_preview(struct gpu *gpu, const struct call *call, const struct plan *plan,
                     struct cut *cut, struct offload *offload) {
  *cut = (struct cut){*call};
  if (!enter(gpu, call, offload)) return;
  offload->status = call_family(call) ? lapack_preview(gpu, call, plan, &offload->error)
                                      : prepare(gpu, call, plan, cut, offload);
  if (gpu->device) gpu->api->leave(gpu->device);
}
