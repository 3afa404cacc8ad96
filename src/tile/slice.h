// A call of level 1 or 2, as slices along one dimension. Level 1, gemv and ger can have many,
// which stream through the device. Every other call is one slice.
#ifndef SRC_TILE_SLICE_H_
#define SRC_TILE_SLICE_H_

#include "src/tile/cut.h"

// False if the call cannot be cut to fit `capacity` bytes of device memory.
bool slice_choose(const struct call *call, const struct plan *plan, int64_t capacity,
                  struct cut *cut);

// Slices `first` up to `end` as one call on the whole call's memory.
struct call slice_call(const struct call *call, const struct slicing *slicing, int64_t first,
                       int64_t end);

// The part of an operand that a slice has.
struct block slice_block(const struct call *call, const struct slicing *slicing, int64_t slice,
                         enum operand operand);

// Whether the device works on a copy of the operand.
bool slice_copies(const struct call *call, enum operand operand);

// Stores a function's result, from those of its slices.
void slice_combine(const struct call *call, const struct slicing *slicing,
                   const union element *results);

#endif  // SRC_TILE_SLICE_H_
