#ifndef KERNELS_MIRROR_H_
#define KERNELS_MIRROR_H_

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "src/call/call.h"

// Writes out in full the symmetric or Hermitian A of a resident symm or hemm, of which only one
// triangle is read. `full` has room for its order and does not overlap it.
cudaError_t kernel_mirror(const struct call *call, struct matrix full, cudaStream_t stream);

#ifdef __cplusplus
}
#endif

#endif  // KERNELS_MIRROR_H_
