// cuSOLVER, which is loaded on first use, and one of its routines for each solver primitive.
#ifndef SRC_CUDA_CUSOLVER_H_
#define SRC_CUDA_CUSOLVER_H_

#include <cusolverDn.h>

#include "src/cuda/cuda.h"

struct solver {
  cusolverDnHandle_t handle;
  cusolverDnParams_t parameters;
};

struct problem {
  const struct solver *solver;
  const struct step *step;
  void *host_work;
  size_t work_bytes, host_work_bytes;
};

// The cause if it fails, else NULL.
const char *cusolver_load(void);

cusolverStatus_t cusolver_open(struct solver *solver);
void cusolver_close(struct solver *solver);

// Sets the problem's two workspace sizes.
cusolverStatus_t cusolver_measure(struct problem *problem);

cusolverStatus_t cusolver_run(struct problem *problem, cudaStream_t stream);

#endif  // SRC_CUDA_CUSOLVER_H_
