// Finds the calls of LAPACK on which the GPU might not answer as the CPU library does: those with
// NaN, infinities or extreme magnitudes, and those whose matrix is singular to rounding.
#ifndef SRC_OFFLOAD_DATA_CHECK_H_
#define SRC_OFFLOAD_DATA_CHECK_H_

#include "src/call/call.h"

struct screen;

// NULL if memory runs out. The call must outlive it; free() ends it.
struct screen *screen_open(const struct call *call);

// Any thread may pass any part of an input.
void screen_scan(struct screen *screen, const struct block *block);

// Whether the inputs suit the GPU, as far as they have been scanned.
bool screen_accepts_inputs(const struct screen *screen);

// Whether the factors that are now in the call's memory have no pivot that may be rounding error.
bool screen_accepts_outputs(const struct screen *screen);

#endif  // SRC_OFFLOAD_DATA_CHECK_H_
