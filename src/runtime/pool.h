// The process's open GPUs. Each serves one call at a time; a call may have several.
#ifndef SRC_RUNTIME_POOL_H_
#define SRC_RUNTIME_POOL_H_

#include "src/offload/strip_queue.h"
#include "src/runtime/placement.h"

// Opens the GPUs that placement_choose gave, and returns the first; NULL, with the cause, if none
// opens. Nothing else here may be called before it has returned.
const struct gpu *pool_open(const struct device_api *api, const struct placed_gpu *placed,
                            int count, struct error *error);

void pool_warm_up(int routine, const struct plan *plan);

// Of the open GPUs as one: the slowest one's speeds, and a name that no profile has if they differ.
struct device_properties pool_properties(void);

// GPUs that still work.
int pool_size(void);

// strip_queue_run on as many free GPUs as it has work for, after waiting for one. False if the pool
// was closed meanwhile, has no GPU left, or is held up by the loader, and nothing ran. Drops a GPU
// that is lost or keeps failing.
bool pool_run(struct strip_queue *queue);

// Times an empty kernel on a free GPU. False if there is none, or it fails.
bool pool_time_round_trip(double *seconds);

void pool_release_memory(void);

// Waits for the calls in progress, and turns all later ones away.
void pool_close(void);

#endif  // SRC_RUNTIME_POOL_H_
