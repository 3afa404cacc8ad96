// Runs a call through the GPU. On host memory, the result is right whatever the GPU does.
#ifndef SRC_OFFLOAD_OFFLOAD_H_
#define SRC_OFFLOAD_OFFLOAD_H_

#include "src/cpu/cpu.h"
#include "src/offload/result.h"

// Runs a valid call that is not trivial, in the default floating-point mode. Unless the status is
// OFFLOAD_DONE, offload_recover or offload_discard must follow.
void offload_run(struct gpu *gpu, const struct call *call, const struct plan *plan,
                 struct offload *offload);

// Computes on the CPU exactly what the GPU did not commit, of a call on host memory. Does not use
// the GPU. If the call left no trace, the caller may run the call itself and discard the rest.
void offload_recover(const struct cpu_blas *cpu, const struct call *call, struct offload *offload);

// Cuts and schedules a call on host memory as offload_run would, and runs nothing. The status is
// OFFLOAD_DONE if it would begin. `gpu` may have a capacity and no device. offload_discard must
// follow.
void offload_preview(struct gpu *gpu, const struct call *call, const struct plan *plan,
                     struct cut *cut, struct offload *offload);

#endif  // SRC_OFFLOAD_OFFLOAD_H_
