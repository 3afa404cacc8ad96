// The life of the process's use of GPUs: its start, failure, fork and exit.
#ifndef SRC_RUNTIME_LIFECYCLE_H_
#define SRC_RUNTIME_LIFECYCLE_H_

#include "src/offload/strip_queue.h"
#include "src/plan/reason.h"

// Whether calls can go to the GPU now. If not, says why: REASON_NOT_STARTED, REASON_STARTING, or a
// reason that holds for good.
bool lifecycle_is_ready(enum reason *obstacle);

// Has the start prepare this routine too, so that its first call does not pay for loading code.
void lifecycle_expect(int routine);

// Whether the routine has been prepared or run.
bool lifecycle_is_warm(int routine);

// Prepares the expected routines that are not.
void lifecycle_warm_up(void);

// Runs `job` on a thread that fork and exit wait for, unless one is running already.
void lifecycle_prepare_in_background(void (*job)(void));

// Both do nothing once a start has begun, except that the second waits for it. `asked` says that
// the user asked for the GPU, and so is told once why it cannot be had.
void lifecycle_start_in_background(bool asked);
void lifecycle_start_and_wait(bool asked);

// pool_run, out of the reach of signals and cancellation. False if nothing ran.
bool lifecycle_offload(struct strip_queue *queue);

void lifecycle_release_memory(void);

#endif  // SRC_RUNTIME_LIFECYCLE_H_
