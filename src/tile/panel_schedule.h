// Schedules a method that goes by panels. Each step and transfer waits for the latest entry of the
// other lists that shares memory with it, so the outcome is that of running them one by one.
#ifndef SRC_TILE_PANEL_SCHEDULE_H_
#define SRC_TILE_PANEL_SCHEDULE_H_

#include "src/tile/schedule.h"

// Takes where the areas lie on the device, and the size of a transfer.
void panel_schedule_add(const struct steps *steps, const int64_t offsets[AREA_COUNT],
                        const int64_t lds[OPERAND_COUNT], int64_t bytes, struct schedule *schedule);

#endif  // SRC_TILE_PANEL_SCHEDULE_H_
