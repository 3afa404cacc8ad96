// cuSOLVER, which is loaded on first use, and one of its routines for each step of a LAPACK call.
#ifndef SRC_CUDA_CUSOLVER_H_
#define SRC_CUDA_CUSOLVER_H_

#include <cusolverDn.h>

#include "src/cuda/cuda.h"

struct solver {
  cusolverDnHandle_t handle;
  cusolverDnParams_t parameters;
};

// A call with all its arrays on the device.
struct problem {
  const struct solver *solver;
  const struct call *call;
  void *small;  // The pivots or the values.
  int *infos;   // Two: of the factorisation and of the solve.
  void *work, *host_work;
  size_t work_bytes, host_work_bytes;
  int found;  // By sygvx.
};

// The cause if it fails, else NULL.
const char *cusolver_load(void);

cusolverStatus_t cusolver_open(struct solver *solver);
void cusolver_close(struct solver *solver);

// Sets the problem's two workspace sizes.
cusolverStatus_t cusolver_measure(struct problem *problem);

cusolverStatus_t cusolver_run(struct problem *problem, cudaStream_t stream);

#endif  // SRC_CUDA_CUSOLVER_H_
