#include "src/offload/offload.h"

#include <stdlib.h>

#include "src/call/call_text.h"
#include "src/offload/pipeline.h"
#include "src/tile/terms.h"

// A step's driver calls take as long as this much on the link.
#define STEP_COST_BYTES (512 * KIB)

// Cuts the call and reserves memory for it, settling for less where the device is partly full.
static enum device_status reserve(struct gpu *gpu, const struct call *call, const struct plan *plan,
                                  struct cut *cut, struct error *error) {
  bool fits = cut_choose(call, plan, gpu->capacity, cut);
  int64_t capacity = gpu->capacity;
  enum device_status status = gpu_reserve_rings(gpu, &plan->staging);
  if (status == DEVICE_OK && fits && cut->device_bytes > gpu->arena.bytes) {
    int64_t free_bytes = 0;
    status = gpu->api->free_memory(gpu->device, &free_bytes);
    capacity = clamp64((free_bytes + gpu->arena.bytes) / 4 * 3, gpu->arena.bytes, capacity);
    fits = cut->device_bytes <= capacity || cut_choose(call, plan, capacity, cut);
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
  return 1 + (double)extra / (double)cut_bytes_moved(call) > plan->slowdown_limit;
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
    if (is_too_cramped(call, plan, &cut, &offload->schedule)) {
      error_set(&offload->error, "too little GPU memory for the call to gain");
      return OFFLOAD_NO_MEMORY;
    }
    struct pipeline_result result;
    bool done = pipeline_run(gpu, call, plan, &offload->schedule, &result, &offload->error);
    if (result.kernel != DEVICE_CUBLAS) {
      offload->backend = BACKEND_KERNEL;
      offload->kernel = gpu->api->kernels[result.kernel];
    }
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
  if (offload.backend == BACKEND_KERNEL && plan->backend != BACKEND_KERNEL) {
    tiled.backend = BACKEND_CUBLAS;  // Tiles of another size may go there.
    offload_run(gpu, &call, &tiled, &offload);
    schedule_free(&offload.schedule);
  }
  free(zeros);
}
