// LAPACK's pivots, reflector factors and eigenvalues. The device works on stand-ins, so that the
// caller's stay as they were until the call has succeeded.
#ifndef SRC_OFFLOAD_SMALL_ARRAYS_H_
#define SRC_OFFLOAD_SMALL_ARRAYS_H_

#include "src/call/call.h"

// Makes `staged` the call with stand-ins, and returns their memory to free; NULL if there is none.
void *small_arrays_stand_in(const struct call *call, struct call *staged);

// Whether the stand-ins hold pivots that a factorisation could give, and finite values.
bool small_arrays_are_sound(const struct call *staged);

// Hands the results to the caller, with an info of 0.
void small_arrays_deliver(const struct call *staged, const struct call *call);

#endif  // SRC_OFFLOAD_SMALL_ARRAYS_H_
