// A call as three ordered lists: uploads, compute steps and downloads. Each list finishes in order,
// so an entry names what it waits for by counts alone. Building one touches no operand.
#ifndef SRC_TILE_SCHEDULE_H_
#define SRC_TILE_SCHEDULE_H_

#include "src/tile/cut.h"

// A part of a block, which travels packed through one staging slot.
struct transfer {
  struct block block;
  int64_t device_offset, device_ld;
  bool is_direct;           // The caller's memory is pinned, and takes the slot's place.
  int64_t after_steps;      // Steps that must have finished before the device is touched.
  int64_t after_downloads;  // Downloads that must be committed before an upload reads the host.
  // Of a download: its tile's or slice's position in the order, the downloads that must be
  // confirmed before it is committed, and where its old content is kept.
  int64_t tile, confirmed_with, journal_offset;
};

struct step {
  struct call call;  // `offsets` stand in for the pointers of operands that are not in place.
  int64_t offsets[OPERAND_COUNT];
  int64_t lane;  // Steps of one lane go to one stream.
  int64_t after_uploads, after_downloads;
};

struct schedule {
  struct transfer *uploads, *downloads;
  struct step *steps;
  int64_t upload_count, download_count, step_count;
  int64_t largest_transfer_bytes;
  int64_t staged_bytes;    // Through the slots.
  int64_t repeated_bytes;  // Uploaded again after an eviction.
  struct scalar beta;      // The host adds this multiple of the old output to a download.
  union element *results;  // Of a function's slices.
  // The CPU could not finish the call after only some downloads. What they overwrite is first kept
  // in a journal of this size.
  bool is_undone_on_failure;
  int64_t journal_bytes;
  bool out_of_memory;
};

// False if memory runs out.
bool schedule_build(const struct call *call, const struct cut *cut, int64_t slot_bytes,
                    struct schedule *schedule);
void schedule_add_slices(const struct call *call, const struct slicing *slicing, int64_t slot_bytes,
                         struct schedule *schedule);
void schedule_free(struct schedule *schedule);

// The bytes of a block once it is packed.
int64_t schedule_packed_bytes(enum precision precision, const struct block *block);

#endif  // SRC_TILE_SCHEDULE_H_
