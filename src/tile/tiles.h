// Chooses the shape of a level-3 call's tiles.
#ifndef SRC_TILE_TILES_H_
#define SRC_TILE_TILES_H_

#include "src/tile/cut.h"

// False if the call cannot be cut to fit `capacity` bytes of device memory.
bool tiles_choose(const struct call *call, const struct plan *plan, int64_t capacity,
                  struct cut *cut);

#endif  // SRC_TILE_TILES_H_
