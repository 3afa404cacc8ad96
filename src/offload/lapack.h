// Runs a call of LAPACK on one GPU, by its family's methods in turn. No output is written before
// it has passed its check.
#ifndef SRC_OFFLOAD_LAPACK_H_
#define SRC_OFFLOAD_LAPACK_H_

#include "src/cpu/cpu.h"
#include "src/offload/result.h"

// The caller has entered the device, if there is one.
enum offload_status lapack_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                               struct offload *offload);
enum offload_status lapack_preview(struct gpu *gpu, const struct call *call,
                                   const struct plan *plan, struct error *error);

// Finishes a call whose download broke off after some of it was committed.
void lapack_resume(const struct cpu_blas *cpu, struct offload *offload);

#endif  // SRC_OFFLOAD_LAPACK_H_
