// A call's pivots, reflector factors, eigenvalues and the like. Steps work on copies in the shared
// area, so that the caller's stay as they were until the call has succeeded.
#ifndef SRC_OFFLOAD_SMALL_ARRAYS_H_
#define SRC_OFFLOAD_SMALL_ARRAYS_H_

#include "src/call/step.h"

// `shared` is the host's copy of that area.
void small_arrays_read(const struct steps *steps, char *shared);
void small_arrays_deliver(const struct steps *steps, const char *shared);

// The count that the call has found; INT64_MAX if it finds none.
int64_t small_arrays_found(const struct steps *steps, const char *shared);

#endif  // SRC_OFFLOAD_SMALL_ARRAYS_H_
