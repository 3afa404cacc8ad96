#include "src/offload/offload.h"

#include <stdlib.h>

#include "src/call/lapack.h"
#include "src/offload/copy.h"
#include "src/offload/pipeline.h"
#include "src/offload/small_arrays.h"
#include "src/tile/packing.h"
#include "src/tile/slice.h"
#include "src/tile/terms.h"
#include "src/tile/tiling.h"

// A step's driver calls take as long as this much on the link.
#define STEP_COST_BYTES (512 * KIB)

static bool fit(const struct call *call, const struct plan *plan, int64_t capacity,
                int64_t workspace, struct cut *cut) {
  if (!tiling_cut(call, plan, capacity - workspace, cut)) return false;
  cut->workspace_bytes = workspace;
  cut->device_bytes += workspace;
  return true;
}

// Cuts the call and reserves memory for it, settling for less where the device is partly full.
static enum device_status reserve(struct gpu *gpu, const struct call *call, const struct plan *plan,
                                  struct cut *cut, struct error *error) {
  int64_t capacity = gpu->capacity;
  int64_t workspace = 0;
  enum device_status status = gpu_reserve_rings(gpu, &plan->staging);
  if (status == DEVICE_OK && call_level(call) == LEVEL_LAPACK) {
    struct call packed = *call;
    for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
      packed.operands[operand] = (struct matrix){NULL, packed_ld(call->precision, call->m)};
    }
    status = gpu->api->workspace_bytes(gpu->device, &packed, &workspace);
  }
  bool fits = fit(call, plan, capacity, workspace, cut);
  if (status == DEVICE_OK && fits && cut->device_bytes > gpu->arena.bytes) {
    int64_t free_bytes = 0;
    status = gpu->api->free_memory(gpu->device, &free_bytes);
    capacity = clamp64((free_bytes + gpu->arena.bytes) / 4 * 3, gpu->arena.bytes, capacity);
    fits = cut->device_bytes <= capacity || fit(call, plan, capacity, workspace, cut);
  }
  if (status == DEVICE_OK && !fits) {
    error_set(error, "%lld bytes of GPU memory are too few for a call", (long long)capacity);
    return DEVICE_NO_MEMORY;
  }
  if (status == DEVICE_OK) status = gpu_reserve_arena(gpu, cut->device_bytes);
  if (status != DEVICE_OK) error_set(error, "%s", gpu->api->last_error());
  return status;
}

// Whether scarce memory has made the call so much slower that the plan would rather not have it.
static bool is_too_cramped(const struct call *call, const struct plan *plan, const struct cut *cut,
                           const struct schedule *schedule) {
  if (plan->slowdown_limit == 0 || (!cut->shrunk && !schedule->repeated_bytes)) return false;
  int64_t extra = schedule->repeated_bytes + schedule->step_count * STEP_COST_BYTES;
  return 1 + (double)extra / (double)packed_bytes_moved(call) > plan->slowdown_limit;
}

static double committed_share(const struct schedule *schedule, int64_t committed) {
  double done = 0;
  double all = 0;
  for (int64_t i = 0; i < schedule->download_count; i++) {
    all += (double)(schedule->downloads[i].block.rows * schedule->downloads[i].block.columns);
    if (i < committed) done = all;
  }
  return committed ? done / all : 0;
}

static void note_kernel(const struct gpu *gpu, int kernel, struct offload *offload) {
  if (kernel == DEVICE_CUBLAS) return;
  offload->backend = BACKEND_KERNEL;
  offload->kernel = gpu->api->kernels[kernel];
}

static void lend_workspace(const struct gpu *gpu, const struct cut *cut,
                           struct schedule *schedule) {
  for (int64_t i = 0; i < schedule->step_count; i++) {
    struct call *call = &schedule->steps[i].call;
    call->lapack.work[0] = gpu->arena.data + cut->device_bytes - cut->workspace_bytes;
    call->lapack.work_lengths[0] = cut->workspace_bytes;
  }
}

static enum offload_status after_failure(const struct gpu *gpu) {
  return gpu->api->drain(gpu->device) == DEVICE_OK ? OFFLOAD_FAILED : OFFLOAD_LOST;
}

static void undo(const struct gpu *gpu, const struct call *call, struct offload *offload) {
  for (; offload->committed > 0; offload->committed--) {
    const struct transfer *download = &offload->schedule.downloads[offload->committed - 1];
    if (!call_reads(call, download->block.operand)) continue;
    copy_commit(call, &download->block, gpu->journal.data + download->journal_offset,
                (struct scalar){0, 0}, false);
  }
}

static enum offload_status run_staged(struct gpu *gpu, const struct call *call,
                                      const struct plan *plan, struct data_check *check,
                                      struct offload *offload) {
  struct cut cut;
  struct schedule *schedule = &offload->schedule;
  enum device_status reserved = reserve(gpu, call, plan, &cut, &offload->error);
  if (reserved == DEVICE_DECLINED) return OFFLOAD_NO_SOLVER;
  if (reserved != DEVICE_OK) {
    return reserved == DEVICE_NO_MEMORY ? OFFLOAD_NO_MEMORY : after_failure(gpu);
  }
  if (!tiling_schedule(call, &cut, plan->staging.slot_bytes, schedule) ||
      !gpu_reserve_journal(gpu, schedule->journal_bytes)) {
    error_set(&offload->error, "out of host memory");
    return OFFLOAD_NO_MEMORY;
  }
  if (call_level(call) == LEVEL_LAPACK) lend_workspace(gpu, &cut, schedule);
  if (is_too_cramped(call, plan, &cut, schedule)) {
    error_set(&offload->error, "too little GPU memory for the call to gain");
    return OFFLOAD_NO_MEMORY;
  }
  struct pipeline_result result;
  bool done = pipeline_run(gpu, call, plan, schedule, check, &result, &offload->error);
  enum offload_status status = done ? OFFLOAD_DONE : after_failure(gpu);
  if (done ? check && !(data_check_accepts_outputs(check) && small_arrays_are_sound(call))
           : result.was_declined && status == OFFLOAD_FAILED) {
    done = false;
    status = OFFLOAD_UNSUITED;
  }
  note_kernel(gpu, result.kernel, offload);
  offload->slicing = cut.slicing;
  offload->committed = result.committed;
  if (!done && schedule->is_undone_on_failure) undo(gpu, call, offload);
  if (done && schedule->results) slice_combine(call, &cut.slicing, schedule->results);
  gpu_yield_journal(gpu, schedule->journal_bytes);
  offload->gpu_share = done ? 1 : committed_share(schedule, offload->committed);
  return status;
}

// All or nothing: after any other status, the caller's inputs are whole.
static enum offload_status run_lapack(struct gpu *gpu, const struct call *call,
                                      const struct plan *plan, struct offload *offload) {
  struct call staged;
  void *stand_ins = small_arrays_stand_in(call, &staged);
  struct data_check *check = data_check_open(call);
  enum offload_status status = OFFLOAD_UNSUITED;
  offload->backend = BACKEND_CUSOLVER;
  if (!stand_ins || !check) {
    error_set(&offload->error, "out of host memory");
    status = OFFLOAD_NO_MEMORY;
  } else if (data_check_accepts_inputs(check) &&
             (!lapack_reads_factors(call) || small_arrays_are_sound(&staged))) {
    status = run_staged(gpu, &staged, plan, check, offload);
  }
  if (status == OFFLOAD_DONE) small_arrays_deliver(&staged, call);
  if (status == OFFLOAD_UNSUITED) error_set(&offload->error, "the matrix does not suit the GPU");
  free(check);
  free(stand_ins);
  return status;
}

static enum offload_status run_entered(struct gpu *gpu, const struct call *call,
                                       const struct plan *plan, struct offload *offload) {
  if (call_level(call) == LEVEL_LAPACK) return run_lapack(gpu, call, plan, offload);
  if (!call_has_any_in_place(call)) return run_staged(gpu, call, plan, NULL, offload);

  bool stages = false;
  for (enum operand operand = OPERAND_A; operand < OPERAND_COUNT; operand++) {
    stages |= slice_copies(call, operand);
  }
  enum device_status status = DEVICE_OK;
  if (!stages && !call->conjugates_vectors) {
    int kernel = engine_choose(gpu->api, gpu->device, plan, call).kernel;
    note_kernel(gpu, kernel, offload);
    status = gpu->api->compute(gpu->device, DEVICE_FIRST_COMPUTE_STREAM, call, kernel);
    offload->gpu_share = 1;
    if (status == DEVICE_OK && call_description(call)->result != RESULT_VOID) return OFFLOAD_DONE;
  }
  // Before staging too: the program's queued work may be what fills a pinned operand.
  if (status == DEVICE_OK) status = gpu->api->finish(gpu->device, DEVICE_FIRST_COMPUTE_STREAM);
  if (status == DEVICE_OK) {
    return offload->gpu_share > 0 ? OFFLOAD_DONE : run_staged(gpu, call, plan, NULL, offload);
  }
  error_set(&offload->error, "%s", gpu->api->last_error());
  return after_failure(gpu);
}

void offload_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                 struct offload *offload) {
  *offload = (struct offload){.backend = BACKEND_CUBLAS, .status = OFFLOAD_LOST};
  if (gpu->api->enter(gpu->device) != DEVICE_OK) {
    error_set(&offload->error, "%s", gpu->api->last_error());
    return;
  }
  gpu->api->begin_range(routine_name(call_routine(call)));
  offload->status = run_entered(gpu, call, plan, offload);
  gpu->api->end_range();
  gpu->api->leave(gpu->device);
  if (offload->status == OFFLOAD_DONE) schedule_free(&offload->schedule);
}

struct recovery {
  const struct cpu_blas *cpu;
  const struct call *call;
};

static bool run_term(void *context, const struct term *term) {
  const struct recovery *recovery = context;
  struct call call = tile_term_in_place(recovery->call, term);
  cpu_run(recovery->cpu->routines, &call);
  return true;
}

static void recover_region(struct recovery *recovery, struct block region) {
  const struct call *call = recovery->call;
  if (region.part != PART_FULL) {
    // What is left of a tile on the diagonal: its last columns, which end in a square.
    struct block above = region;
    above.rows = region.column - region.row;
    if (region.part == PART_UPPER && above.rows > 0) {
      tile_visit_terms(call, above, call->k, run_term, recovery);
    }
    region.row = region.column;
    region.rows = region.columns;
  }
  tile_visit_terms(call, region, call->k, run_term, recovery);
}

void offload_recover(const struct cpu_blas *cpu, const struct call *call, struct offload *offload) {
  const struct schedule *schedule = &offload->schedule;
  struct recovery recovery = {cpu, call};
  int64_t i = offload->committed;
  if (i == 0) cpu_run(cpu->routines, call);
  if (i > 0 && i < schedule->download_count && call_level(call) != LEVEL_3) {
    const struct slicing *slicing = &offload->slicing;
    struct call rest = slice_call(call, slicing, schedule->downloads[i].tile, slicing->count);
    cpu_run(cpu->routines, &rest);
    i = schedule->download_count;
  }
  while (i > 0 && i < schedule->download_count) {
    struct block region = schedule->downloads[i].block;
    int64_t tile = schedule->downloads[i].tile;
    while (++i < schedule->download_count && schedule->downloads[i].tile == tile) {
      region.column = min64(region.column, schedule->downloads[i].block.column);
      region.columns += schedule->downloads[i].block.columns;
    }
    recover_region(&recovery, region);
  }
  schedule_free(&offload->schedule);
}
