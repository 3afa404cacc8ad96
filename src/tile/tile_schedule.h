// The schedule of a level-3 call that is cut into tiles. The host applies beta.
#ifndef SRC_TILE_TILE_SCHEDULE_H_
#define SRC_TILE_TILE_SCHEDULE_H_

#include "src/tile/cut.h"
#include "src/tile/schedule.h"

void tile_schedule_build(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                         struct schedule *schedule);

#endif  // SRC_TILE_TILE_SCHEDULE_H_
