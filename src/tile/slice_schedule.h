// The schedule of a call that is cut into slices. The device applies beta.
#ifndef SRC_TILE_SLICE_SCHEDULE_H_
#define SRC_TILE_SLICE_SCHEDULE_H_

#include "src/tile/cut.h"
#include "src/tile/schedule.h"

void slice_schedule_build(const struct call *call, const struct slicing *slicing,
                          int64_t slot_bytes, struct schedule *schedule);

#endif  // SRC_TILE_SLICE_SCHEDULE_H_
