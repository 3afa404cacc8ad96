#include "src/tile/tiling.h"

#include "src/tile/slice.h"
#include "src/tile/slice_schedule.h"
#include "src/tile/tile_schedule.h"
#include "src/tile/tiles.h"

bool tiling_cut(const struct call *call, const struct plan *plan, int64_t capacity,
                struct cut *cut) {
  return (call_level(call) == LEVEL_3 ? tiles_choose : slice_choose)(call, plan, capacity, cut);
}

bool tiling_schedule(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                     struct schedule *schedule) {
  *schedule = (struct schedule){0};
  if (call_level(call) == LEVEL_3) {
    tile_schedule_build(call, cut, slot_bytes, schedule);
  } else {
    slice_schedule_build(call, &cut->slicing, slot_bytes, schedule);
  }
  if (!schedule->out_of_memory) return true;
  schedule_free(schedule);
  return false;
}
