// Finds the calls of LAPACK on which the GPU might not answer as the CPU library does: those with
// NaN, infinities or extreme magnitudes, and those whose matrix is singular to rounding.
#ifndef SRC_OFFLOAD_DATA_CHECK_H_
#define SRC_OFFLOAD_DATA_CHECK_H_

#include "src/call/call.h"

struct data_check;

// NULL if memory runs out. The call must outlive it; free() ends it.
struct data_check *data_check_open(const struct call *call);

// Any thread may pass any part of an input.
void data_check_scan(struct data_check *check, const struct block *block);

// Whether the inputs suit the GPU, as far as they have been scanned.
bool data_check_accepts_inputs(const struct data_check *check);

// Whether the factors that are now in the call's memory have no pivot that may be rounding error.
bool data_check_accepts_outputs(const struct data_check *check);

#endif  // SRC_OFFLOAD_DATA_CHECK_H_
