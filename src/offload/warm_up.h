#ifndef SRC_OFFLOAD_WARM_UP_H_
#define SRC_OFFLOAD_WARM_UP_H_

#include "src/offload/gpu.h"

// Makes the first call of this routine fast: allocates the buffers, starts the threads and has
// the engines load their code.
void warm_up_routine(struct gpu *gpu, int routine, const struct plan *plan);

#endif  // SRC_OFFLOAD_WARM_UP_H_
