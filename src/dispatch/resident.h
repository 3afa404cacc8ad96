// Runs calls that have operands in the program's own GPU memory, in the context that owns it.
#ifndef SRC_DISPATCH_RESIDENT_H_
#define SRC_DISPATCH_RESIDENT_H_

#include "src/dispatch/log.h"
#include "src/dispatch/whereabouts.h"

// Takes any valid call, and returns when its result is complete. False, with the cause, if it
// cannot be finished.
bool resident_run_call(const struct cpu_blas *cpu, const struct call *call,
                       const struct whereabouts *whereabouts, struct outcome *outcome,
                       struct error *error);

// Waits for the program's work on the default stream.
bool resident_wait(const struct location *owner, struct error *error);

void resident_release_memory(void);

#endif  // SRC_DISPATCH_RESIDENT_H_
