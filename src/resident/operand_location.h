// Finds out where a call's operands lie, for POINTERS=any.
#ifndef SRC_RESIDENT_OPERAND_LOCATION_H_
#define SRC_RESIDENT_OPERAND_LOCATION_H_

#include "src/device/device.h"

struct operand_location {
  struct location owner;  // Of an operand on a device; else of a managed one; else pageable.
  int other_gpu;          // One more that has an operand in its own memory, or -1.
};

static inline bool operand_location_is_resident(const struct operand_location *where) {
  return where->owner.residence >= RESIDES_MANAGED;
}

struct operand_location operand_location_of_arrays(const void *const *arrays, int count);

// Also sets the call's residences.
struct operand_location operand_location_of_call(struct call *call);

#endif  // SRC_RESIDENT_OPERAND_LOCATION_H_
