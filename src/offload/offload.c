#include "src/offload/offload.h"

#include <stdlib.h>

#include "src/call/call_text.h"
#include "src/offload/pipeline.h"
#include "src/tile/terms.h"

// With less than this to spare, tiles are too small for the GPU to help.
#define LEAST_USEFUL_BYTES (4 * MIB)

// Cuts the call and reserves memory for it, settling for less where the device is partly full.
static enum device_status reserve(struct gpu *gpu, const struct call *call, const struct plan *plan,
                                  struct cut *cut, struct error *error) {
  enum device_status status = gpu_reserve_rings(gpu, &plan->staging);
  for (int64_t capacity = gpu->capacity; status == DEVICE_OK;) {
    if (!cut_choose(call, plan, capacity, cut)) {
      error_set(error, "%lld bytes of GPU memory are too few for this call", (long long)capacity);
      return DEVICE_NO_MEMORY;
    }
    status = gpu_reserve_arena(gpu, cut->device_bytes);
    if (status != DEVICE_NO_MEMORY) break;
    int64_t free_bytes = 0;
    enum device_status asked = gpu->api->free_memory(gpu->device, &free_bytes);
    capacity = min64(free_bytes / 4 * 3, cut->device_bytes / 2);
    if (asked != DEVICE_OK || capacity >= LEAST_USEFUL_BYTES) status = asked;
  }
  if (status != DEVICE_OK) error_set(error, "%s", gpu->api->last_error());
  return status;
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

static enum offload_status run_entered(struct gpu *gpu, const struct call *call,
                                       const struct plan *plan, struct offload *offload) {
  struct cut cut;
  enum device_status reserved = reserve(gpu, call, plan, &cut, &offload->error);
  if (reserved == DEVICE_NO_MEMORY) return OFFLOAD_NO_MEMORY;
  if (reserved == DEVICE_OK) {
    if (!schedule_build(call, &cut, plan->staging.slot_bytes, &offload->schedule)) {
      error_set(&offload->error, "out of host memory");
      return OFFLOAD_NO_MEMORY;
    }
    struct pipeline_result result;
    bool done = pipeline_run(gpu, call, plan, &offload->schedule, &result, &offload->error);
    if (result.used_kernel) offload->backend = BACKEND_KERNEL;
    offload->committed = result.committed;
    offload->gpu_share = done ? 1 : committed_share(&offload->schedule, result.committed);
    if (done) return OFFLOAD_DONE;
  }
  return gpu->api->drain(gpu->device) == DEVICE_OK ? OFFLOAD_FAILED : OFFLOAD_LOST;
}

void offload_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                 struct offload *offload) {
  *offload = (struct offload){.backend = BACKEND_CUBLAS, .status = OFFLOAD_LOST};
  if (gpu->api->enter(gpu->device) != DEVICE_OK) {
    error_set(&offload->error, "%s", gpu->api->last_error());
    return;
  }
  offload->status = run_entered(gpu, call, plan, offload);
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
  if (offload->committed == 0) cpu_run(cpu->routines, call);
  for (int64_t i = offload->committed; i > 0 && i < schedule->download_count;) {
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

void offload_warm_up(struct gpu *gpu, int routine, const struct plan *plan) {
  enum { ORDER = 512 };
  struct call call = call_of_routine(routine);
  call.m = call.n = call.k = ORDER;
  call.unit_diagonal = call_is_triangular(&call);
  call_set_leading_dimensions(&call, 0);
  size_t bytes = (size_t)precision_bytes(call.precision) * ORDER * ORDER;
  char *zeros = calloc(2, bytes);
  if (!zeros) return;
  call.operands[OPERAND_A].data = zeros;
  call.operands[OPERAND_B].data = call_is_triangular(&call) ? zeros + bytes : zeros;
  call.operands[OPERAND_C].data = zeros + bytes;
  struct plan tiled = *plan;
  tiled.forced_tile = ORDER / 2;  // Reaches every stream.
  struct offload offload;
  offload_run(gpu, &call, &tiled, &offload);
  schedule_free(&offload.schedule);
  free(zeros);
}
