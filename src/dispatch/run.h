// Asks for the route of a call on host memory, and carries it out.
#ifndef SRC_DISPATCH_RUN_H_
#define SRC_DISPATCH_RUN_H_

#include "src/dispatch/caller.h"
#include "src/dispatch/state.h"

// OpenBLAS's kernels for small matrices spread NaN from A and B even when alpha is 0.
static inline bool run_ignores_inputs(const struct call *call) {
  return call->operation == OPERATION_GEMM && call->k > 0 && scalar_is(call->alpha, 0);
}

// False if the call is still to be run, whole, on the CPU.
bool run_by_route(struct dispatch *dispatch, struct caller_state caller);

#endif  // SRC_DISPATCH_RUN_H_
