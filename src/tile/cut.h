// The shape of a call's tiles, and how many of them the device holds at once.
#ifndef SRC_TILE_CUT_H_
#define SRC_TILE_CUT_H_

#include "src/call/call.h"
#include "src/plan/plan.h"

// Equal places in device memory, each for one block.
struct block_area {
  int64_t offset, place_bytes, places;
};

// How a call of level 1 or 2 is cut; see slice.h.
struct slicing {
  bool by_rows;
  int64_t width, count;
  bool is_sliced[OPERAND_COUNT];   // Otherwise every slice has all of the operand.
  int64_t offsets[OPERAND_COUNT];  // On the device; of a sliced operand, in the first place.
  int64_t place_bytes, places;     // A place holds one slice.
};

struct cut {
  struct call tile;  // The call with the sizes of a whole tile: m by n, and k for each term.
  int64_t device_bytes;
  bool shrunk;  // The tile is smaller than it would be with more memory.
  struct slicing slicing;

  // The rest is for level 3.
  int64_t tile_rows, tile_columns;
  struct block_area inputs, outputs;  // trsm solves in its input blocks and has no output area.

  // Tiles are taken in bands that keep their inputs on the device while the others stream by.
  bool bands_are_rows;
  int64_t band;
  bool holds_all_inputs;
  // Every tile has a place, and takes its terms up to this depth before any tile is finished.
  int64_t lead_depth;
};

#endif  // SRC_TILE_CUT_H_
