// Checks a GPU engine's results on resident operands: ragged, unaligned and whole tiles, and a long
// k.
#ifndef TUNER_MEASURE_VERIFY_H_
#define TUNER_MEASURE_VERIFY_H_

#include "src/offload/gpu.h"
#include "tuner/workload/workload.h"

struct verdict {
  int calls, wrong;
  struct call first_wrong;
};

// Has cuBLAS, into `verdicts[0]`, and each variant, into `verdicts[1 + kernel]`, run those of a
// routine's cases that it can. Unless `thorough`, each size gets one set of flags. A case that does
// not fit the GPU's memory is left out. False if the device failed. The caller has entered the
// device.
bool verify_routine(struct gpu *gpu, struct workload *workload, int routine, bool thorough,
                    struct verdict *verdicts, struct error *error);

#endif  // TUNER_MEASURE_VERIFY_H_
