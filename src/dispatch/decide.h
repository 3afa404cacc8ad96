// Chooses where a call on host memory runs, as things stand, and runs it if that is the GPU.
#ifndef SRC_DISPATCH_DECIDE_H_
#define SRC_DISPATCH_DECIDE_H_

#include "src/dispatch/caller.h"
#include "src/dispatch/dispatch.h"

// OpenBLAS's kernels for small matrices spread NaN from A and B even when alpha is 0.
static inline bool decide_ignores_inputs(const struct call *call) {
  return call->operation == OPERATION_GEMM && call->k > 0 && scalar_is(call->alpha, 0);
}

// False if the call is still to be run, whole, on the CPU.
bool decide_and_run(struct dispatch *dispatch, struct caller_state caller);

#endif  // SRC_DISPATCH_DECIDE_H_
