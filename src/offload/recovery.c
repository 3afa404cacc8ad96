// Finishes on the CPU what the GPU did not commit.
#include "src/offload/lapack.h"
#include "src/offload/offload.h"
#include "src/tile/slice.h"
#include "src/tile/terms.h"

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
  if (offload_left_no_trace(offload)) {
    cpu_run(cpu->routines, call);
  } else if (call_family(call)) {
    lapack_resume(cpu, offload);
    i = schedule->download_count;
  }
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
  offload_discard(offload);
}
