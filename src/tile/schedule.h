// A call as three ordered lists: uploads, compute steps and downloads. Each list finishes in order,
// so an entry names what it waits for by counts alone. Building one touches no operand.
#ifndef SRC_TILE_SCHEDULE_H_
#define SRC_TILE_SCHEDULE_H_

#include "src/tile/cut.h"

// Some columns of a block, which travel packed through one staging slot.
struct transfer {
  struct block block;
  int64_t device_offset;
  int64_t after_steps;      // Steps that must have finished before the device is touched.
  int64_t after_downloads;  // Downloads that must be committed before an upload reads the host.
  int64_t tile;             // Of a download: its tile's position in the order.
};

struct step {
  struct call call;  // With leading dimensions; `offsets` stand in for the pointers.
  int64_t offsets[OPERAND_COUNT];
  int64_t lane;  // Steps of one lane go to one stream.
  int64_t after_uploads, after_downloads;
};

struct schedule {
  struct transfer *uploads, *downloads;
  struct step *steps;
  int64_t upload_count, download_count, step_count;
  int64_t largest_transfer_bytes;
  int64_t repeated_bytes;  // Uploaded again after an eviction.
};

// Downloads hold the result without beta C, which the host adds. False if memory runs out.
bool schedule_build(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                    struct schedule *schedule);
void schedule_free(struct schedule *schedule);

// The bytes of a block once it is packed.
int64_t schedule_packed_bytes(enum precision precision, const struct block *block);

#endif  // SRC_TILE_SCHEDULE_H_
