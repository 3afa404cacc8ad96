// Runs calls that have operands in the program's own GPU memory, in the context that owns it.
#ifndef SRC_RESIDENT_RESIDENT_H_
#define SRC_RESIDENT_RESIDENT_H_

#include "src/cpu/cpu.h"
#include "src/log/log.h"
#include "src/resident/operand_location.h"

struct resident_caller {
  const struct cpu_blas *cpu;
  int thread_backend;  // Or SETTING_UNSET.
};

// Takes any valid call, and returns when its result is complete. False, with the cause, if it
// cannot be finished.
bool resident_run_call(const struct resident_caller *caller, const struct call *call,
                       const struct operand_location *where, struct outcome *outcome,
                       struct error *error);

// Waits for the program's work on the default stream.
bool resident_wait(const struct location *owner, struct error *error);

void resident_release_memory(void);

#endif  // SRC_RESIDENT_RESIDENT_H_
