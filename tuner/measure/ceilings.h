// The hardware's limits: the link, and cuBLAS and cuSOLVER on resident operands.
#ifndef TUNER_MEASURE_CEILINGS_H_
#define TUNER_MEASURE_CEILINGS_H_

#include "src/offload/gpu.h"

struct link_rates {
  double up, down;  // Bytes a second, from and to pinned memory.
  double both;      // In both directions at once, added up. Hosts often hold it below up + down.
};

bool ceiling_link(struct gpu *gpu, struct link_rates *rates, struct error *error);

// cuBLAS's time for a call, after copying its host operands to the device. 0 if they do not fit.
double ceiling_resident_seconds(struct gpu *gpu, const struct call *call);

// The time of the longest solver primitive in a call of LAPACK, which it runs whole. 0 if it
// cannot. One thread at a time may ask.
double ceiling_solver_seconds(struct gpu *gpu, const struct call *call);

// No call on host memory beats the longest of its uploads, its downloads, both at once, and its
// resident time.
double ceiling_floor_seconds(const struct call *call, struct link_rates rates,
                             double resident_seconds);

// Loads the plugin, opens the GPU and runs a first call on cuBLAS.
bool ceiling_start_gpu(const char *plugin, int index, struct memory_cap cap, struct gpu *gpu,
                       struct error *error);

#endif  // TUNER_MEASURE_CEILINGS_H_
