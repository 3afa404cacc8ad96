// How blocks lie on the device and in staging slots.
#ifndef SRC_TILE_PACKING_H_
#define SRC_TILE_PACKING_H_

#include "src/call/call.h"

// The leading dimension of a block with `rows` rows, on the device and in a staging slot.
int64_t packed_ld(enum precision precision, int64_t rows);

// The bytes that cross the link, in both directions, if each crosses once.
int64_t packed_bytes_moved(const struct call *call);

// The bytes of a block once it is packed.
int64_t packed_bytes(enum precision precision, const struct block *block);

#endif  // SRC_TILE_PACKING_H_
