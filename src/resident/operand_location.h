// Finds out where a call's operands lie, for POINTERS=any.
#ifndef SRC_RESIDENT_OPERAND_LOCATION_H_
#define SRC_RESIDENT_OPERAND_LOCATION_H_

#include "src/device/device.h"

struct whereabouts {
  struct location owner;  // Of an operand on a device; else of a managed one; else pageable.
  int other_gpu;          // One more that has an operand in its own memory, or -1.
};

static inline bool whereabouts_are_resident(const struct whereabouts *whereabouts) {
  return whereabouts->owner.residence >= RESIDES_MANAGED;
}

struct whereabouts whereabouts_of_arrays(const void *const *arrays, int count);

// Also sets the call's residences.
struct whereabouts whereabouts_of_call(struct call *call);

#endif  // SRC_RESIDENT_OPERAND_LOCATION_H_
