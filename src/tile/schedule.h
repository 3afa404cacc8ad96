// A call as three ordered lists: uploads, compute steps and downloads. Each list finishes in order,
// so an entry names what it waits for by counts alone. Building one touches no operand.
#ifndef SRC_TILE_SCHEDULE_H_
#define SRC_TILE_SCHEDULE_H_

#include "src/call/step.h"

// A part of a block, which travels packed through one staging slot.
struct transfer {
  struct block block;
  int64_t device_offset, device_ld;
  bool has_neighbours;      // What lies between its columns on the device may be in use.
  bool is_direct;           // The caller's memory is pinned, and takes the slot's place.
  int64_t after_steps;      // Steps that must have finished before the device is touched.
  int64_t after_downloads;  // Downloads that must be committed before an upload reads the host.
  // Of a download: its tile's or slice's position in the order, and the downloads that must
  // be confirmed before it is committed.
  int64_t tile, confirmed_with;
  char *saved_at;                  // Of a save: where the journal keeps the block.
  int64_t panel_first, panel_end;  // Of a download of LAPACK, as in `struct arrival`.
  // If set, this download brings nothing. It is committed by running that STEP_INTERCHANGE.
  const struct step *interchange;
};

struct scheduled_step {
  struct call call;  // `offsets` stand in for the pointers of operands that are not in place.
  int64_t offsets[OPERAND_COUNT];
  int64_t lane;  // Steps of one lane go to one stream.
  int64_t after_uploads, after_downloads;
  const struct step *composed;  // A step of LAPACK, in place of `call` and `offsets`.
};

struct schedule {
  struct transfer *uploads, *downloads;
  struct scheduled_step *steps;
  int64_t upload_count, download_count, step_count;
  int64_t largest_transfer_bytes;
  int64_t staged_bytes;    // Through the slots.
  int64_t repeated_bytes;  // Uploaded again after an eviction.
  struct scalar beta;      // The host adds this multiple of the old output to a download.
  union element *results;  // Of a function's slices.
  // The CPU could not finish the call after only some downloads. The inputs that they overwrite
  // are first saved in a journal.
  bool is_undone_on_failure;
  struct transfer *saves;
  int64_t save_count;
  bool out_of_memory;
};

enum direction { UPWARD, DOWNWARD, DOWNWARD_FROM_THE_END };

// The size of transfer that suits a call.
int64_t schedule_usual_transfer_bytes(const struct call *call, int64_t slot_bytes);

// After memory has run out, the next three do nothing.
//
// Cuts `whole` into transfers of about `bytes`. A level-3 block is cut into equal runs of columns.
// Any other is cut down to its triangle, and a column that is too long into runs of rows. Unless
// `whole` has neighbours, it is packed on the device.
void schedule_add_transfers(struct schedule *schedule, const struct call *call,
                            enum direction direction, struct transfer whole, int64_t bytes);

void schedule_add_interchange(struct schedule *schedule, const struct transfer *interchange);

void schedule_add_step(struct schedule *schedule, const struct scheduled_step *step);

// Has the schedule undone on failure, with a save for each of `transfers` whose operand the call
// both reads and writes.
void schedule_add_saves(struct schedule *schedule, const struct call *call,
                        const struct transfer *transfers, int64_t count);

void schedule_free(struct schedule *schedule);

#endif  // SRC_TILE_SCHEDULE_H_
