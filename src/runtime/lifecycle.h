// The life of the process's use of GPUs: its start, failure, fork and exit.
#ifndef SRC_RUNTIME_LIFECYCLE_H_
#define SRC_RUNTIME_LIFECYCLE_H_

#include "src/offload/strip_queue.h"
#include "src/route/decision.h"

// Whether calls can go to the GPU now. If not, says why: REASON_NOT_STARTED, REASON_STARTING, or a
// reason that holds for good.
bool lifecycle_is_ready(enum reason *obstacle);

// facts_gather, with the GPU's state.
struct route_facts lifecycle_gather_facts(const struct cpu_blas *cpu, int thread_backend,
                                          const struct call *call);

// Whether the process's limits rule out a start that the user did not ask for. Once they have, the
// facts show no GPU until one is started anyway.
bool lifecycle_bars_start(void);

// Loads all of a routine's code on a thread that fork and exit wait for, unless one is at work.
void lifecycle_load_in_background(int routine);

// Both do nothing once a start has begun, except that the second waits for it, unless the start is
// held up by the loader's lock. `asked` says that the user asked for the GPU, and so is told once
// why it cannot be had.
void lifecycle_start_in_background(bool asked);
void lifecycle_start_and_wait(bool asked);

// The profile is read early in a start. Waits for that, if one is in progress.
void lifecycle_wait_for_profile(void);

// Whether CUDA's libraries could use the loader now, as they may in a routine's first call and in
// each thread's.
bool lifecycle_has_loader(int routine, bool waits);

// pool_run. False if nothing ran. The caller has blocked interrupts.
bool lifecycle_offload(struct strip_queue *queue);

// Renews the facts' round trip, by an estimate before the start; unless the GPU or the loader is
// taken.
void lifecycle_time_round_trip(int routine);

void lifecycle_release_memory(void);

#endif  // SRC_RUNTIME_LIFECYCLE_H_
