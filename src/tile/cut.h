// The shape of a call's tiles, and how many of them the device holds at once.
#ifndef SRC_TILE_CUT_H_
#define SRC_TILE_CUT_H_

#include "src/call/call.h"
#include "src/plan/plan.h"

// Equal places in device memory, each for one block.
struct pool {
  int64_t offset, place_bytes, places;
};

// How a call that is not level 3 is cut; see slice.h.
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
  int64_t workspace_bytes;  // LAPACK's, at the end of `device_bytes`. The caller adds it.

  // The rest is for level 3.
  int64_t tile_rows, tile_columns;
  struct pool inputs, outputs;  // trsm solves in its input blocks and has no output pool.

  // Tiles are taken in bands that keep their inputs on the device while the others stream by.
  bool bands_are_rows;
  int64_t band;
  bool holds_all_inputs;
  // Every tile has a place, and takes its terms up to this depth before any tile is finished.
  int64_t lead_depth;
};

// Cuts a call that is not trivial to fit `capacity` bytes of device memory. False if it cannot.
bool cut_choose(const struct call *call, const struct plan *plan, int64_t capacity,
                struct cut *cut);

// The leading dimension of a block with `rows` rows, on the device and in a staging slot.
int64_t cut_packed_ld(enum precision precision, int64_t rows);

// The bytes that cross the link, in both directions, if each crosses once.
int64_t cut_bytes_moved(const struct call *call);

#endif  // SRC_TILE_CUT_H_
