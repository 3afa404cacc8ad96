// Calls on operands that are already on the device. The caller has entered it.
#ifndef TUNER_MEASURE_RESIDENT_H_
#define TUNER_MEASURE_RESIDENT_H_

#include "src/offload/gpu.h"

struct placing {
  int64_t shift;        // Each operand starts this many bytes past a multiple of 256.
  bool separates_trmm;  // Its input and output get memory of their own, as in a tile.
};

// Copies a host call's operands to the arena, with their leading dimensions. DEVICE_NO_MEMORY if
// they do not fit.
enum device_status resident_place(struct gpu *gpu, const struct call *host, struct placing placing,
                                  struct call *placed);

// Copies the output of such a call up again, or down.
enum device_status resident_restore_output(struct gpu *gpu, const struct call *host,
                                           const struct call *placed);
enum device_status resident_fetch_output(struct gpu *gpu, const struct call *host,
                                         const struct call *placed);

// Waits for all that was submitted, even after a failure, and returns the first failure.
enum device_status resident_finish(struct gpu *gpu, enum device_status submitted);

// Runs a call `count` times in a row, and waits for the last.
enum device_status resident_run(struct gpu *gpu, const struct call *call, int kernel, int count);

#endif  // TUNER_MEASURE_RESIDENT_H_
