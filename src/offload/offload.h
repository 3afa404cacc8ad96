// Runs a call through the GPU. On host memory, the result is right whatever the GPU does.
#ifndef SRC_OFFLOAD_OFFLOAD_H_
#define SRC_OFFLOAD_OFFLOAD_H_

#include "src/cpu/cpu.h"
#include "src/offload/gpu.h"
#include "src/tile/cut.h"
#include "src/tile/schedule.h"

enum offload_status {
  OFFLOAD_DONE,
  OFFLOAD_NO_MEMORY,  // Nothing was started.
  OFFLOAD_NO_SOLVER,  // Likewise: the device cannot take this call of LAPACK.
  OFFLOAD_UNSUITED,   // Its data is for the CPU library, and as it was.
  OFFLOAD_FAILED,     // The GPU may serve the next call.
  OFFLOAD_LOST,       // It will not.
};

struct offload {
  enum offload_status status;
  enum backend backend;  // BACKEND_KERNEL if an in-house kernel took part.
  const char *kernel;    // The variant with the largest step, if one took part.
  double gpu_share;      // Of the output, from 0 to 1.
  struct error error;    // Unless done.
  // What the CPU must finish where 0 < gpu_share < 1.
  struct schedule schedule;
  struct slicing slicing;
  int64_t committed;
};

// Runs a valid call that is not trivial, in the default floating-point mode. Unless the status is
// OFFLOAD_DONE, offload_recover must follow.
void offload_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                 struct offload *offload);

// Computes on the CPU exactly what the GPU did not commit, of a call on host memory. Does not use
// the GPU. If nothing was committed, the caller may run the call itself and free the schedule.
void offload_recover(const struct cpu_blas *cpu, const struct call *call, struct offload *offload);

#endif  // SRC_OFFLOAD_OFFLOAD_H_
