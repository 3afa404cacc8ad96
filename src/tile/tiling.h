// A call of the BLAS becomes a cut, and the cut a schedule: of tiles for level 3, else of slices.
#ifndef SRC_TILE_TILING_H_
#define SRC_TILE_TILING_H_

#include "src/tile/cut.h"
#include "src/tile/schedule.h"

// Cuts a call that is not trivial to fit `capacity` bytes of device memory. False if it cannot.
bool tiling_cut(const struct call *call, const struct plan *plan, int64_t capacity,
                struct cut *cut);

// False if memory runs out.
bool tiling_schedule(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                     struct schedule *schedule);

#endif  // SRC_TILE_TILING_H_
