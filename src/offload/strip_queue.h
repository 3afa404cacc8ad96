// Runs a call on one or more GPUs, and perhaps on the CPU beside them. All take strips of the
// output from one queue. Whatever the GPUs leave, in the queue or half done, the CPU takes in the
// end.
#ifndef SRC_OFFLOAD_STRIP_QUEUE_H_
#define SRC_OFFLOAD_STRIP_QUEUE_H_

#include <pthread.h>

#include "src/offload/offload.h"
#include "src/tile/strip.h"

// One GPU's part.
struct worker {
  struct gpu *gpu;
  struct offload offload;  // Of its latest call. It stops at the first that is not done.
  struct call calls[STRIP_MOST_CALLS];
  int call_count, calls_done;
  double flops;        // That it committed.
  const char *kernel;  // An in-house variant that took part, or NULL.
};

struct strip_queue {
  // Set by the caller.
  const struct call *call;
  const struct cpu_blas *cpu;
  struct plan plan;  // Its copying threads are for each GPU.
  int worker_count;
  struct worker workers[MOST_GPUS];  // The `gpu` of each.

  int strips;
  int next_strip, next_worker;  // Atomic.
  pthread_t caller;
};

// The most GPUs that the call and the plan have work for.
int strip_queue_most_gpus(const struct call *call, const struct plan *plan);

// Takes a valid call that is not trivial, in the default floating-point mode. strip_queue_finish
// must follow.
void strip_queue_run(struct strip_queue *queue);

// Computes on the CPU exactly what is missing, if anything. Does not use the GPUs.
void strip_queue_finish(struct strip_queue *queue);

// The first worker that did not finish its part, or NULL.
const struct worker *strip_queue_failure(const struct strip_queue *queue);

#endif  // SRC_OFFLOAD_STRIP_QUEUE_H_
