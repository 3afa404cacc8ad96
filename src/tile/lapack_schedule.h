// Places a method's arrays on the device, and lists the transfers around its steps.
#ifndef SRC_TILE_LAPACK_SCHEDULE_H_
#define SRC_TILE_LAPACK_SCHEDULE_H_

#include "src/plan/plan.h"
#include "src/tile/schedule.h"

struct lapack_layout {
  int64_t offsets[AREA_COUNT], lds[OPERAND_COUNT];
  int64_t work_offset, work_bytes;
  int64_t device_bytes;
};

// Lays out the areas, and a workspace of so many bytes.
struct lapack_layout lapack_layout_of(const struct steps *steps, int64_t work_bytes);

// The areas of that layout in an arena, which may be NULL.
struct areas lapack_layout_areas(const struct lapack_layout *layout, char *arena);

// The CPU can only resume after whole columns, so the ring must hold all parts of one. Widens the
// slots to that end. False if no ring can.
bool lapack_staging_holds_column(const struct call *call, struct staging *staging);

// Unless the CPU `resumes` after a broken download, the schedule is undone on failure. `steps` must
// outlive it. False if memory runs out.
bool lapack_schedule_build(const struct steps *steps, const struct lapack_layout *layout,
                           const struct staging *staging, bool resumes, struct schedule *schedule);

// After the first `committed` downloads.
struct arrival lapack_arrival(const struct call *call, const struct schedule *schedule,
                              int64_t committed);

#endif  // SRC_TILE_LAPACK_SCHEDULE_H_
