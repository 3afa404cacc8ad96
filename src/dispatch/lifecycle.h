// The life of the process's GPU: its start, its use by one call at a time, failure, fork and exit.
#ifndef SRC_DISPATCH_LIFECYCLE_H_
#define SRC_DISPATCH_LIFECYCLE_H_

#include "src/dispatch/reason.h"
#include "src/offload/offload.h"

// Whether calls can go to the GPU now. If not, says why: REASON_NOT_STARTED, REASON_STARTING, or a
// reason that holds for good.
bool lifecycle_is_ready(enum reason *obstacle);

// Has the start prepare this routine too, so that its first call does not pay for loading code.
void lifecycle_expect(int routine);

// Both do nothing once a start has begun, except that the second waits for it. `asked` says that
// the user asked for the GPU, and so is told once why it cannot be had.
void lifecycle_start_in_background(bool asked);
void lifecycle_start_and_wait(bool asked);

// offload_run on the process's GPU, after waiting for other threads' calls. False if the GPU was
// withdrawn meanwhile and nothing ran. Drops a GPU that is lost or keeps failing.
bool lifecycle_offload(const struct call *call, const struct plan *plan, struct offload *offload);

void lifecycle_release_memory(void);

#endif  // SRC_DISPATCH_LIFECYCLE_H_
