// Takes a call from an entry point to an engine.
#ifndef SRC_DISPATCH_DISPATCH_H_
#define SRC_DISPATCH_DISPATCH_H_

#include "src/dispatch/state.h"

enum dispatch_result {
  DISPATCH_DONE,
  DISPATCH_FORWARD,         // Pass the original arguments to the CPU library, and nothing more.
  DISPATCH_FORWARD_AND_END  // Do that, then call dispatch_end.
};

// Decides the valid `dispatch->call` and, unless it is for the CPU as it stands, runs it.
enum dispatch_result dispatch_begin(struct dispatch *dispatch);
void dispatch_end(struct dispatch *dispatch);

// For a call that only the CPU library could take, where pointers are checked: it is forwarded if
// the CPU can reach its arrays, and else refused. `invalid_position` is 0 for a valid one.
enum dispatch_result dispatch_pass_on(struct dispatch *dispatch, const void *const *arrays,
                                      int count, int invalid_position);

// Whether a call has an operand in GPU memory.
bool dispatch_is_resident(struct call *call);

// Starts the GPU and waits for it.
bool dispatch_start_gpu(const struct cpu_blas *cpu);

#endif  // SRC_DISPATCH_DISPATCH_H_
