// Which GPUs a process takes, and how many ranks it shares them and its cores with.
#ifndef SRC_RUNTIME_PLACEMENT_H_
#define SRC_RUNTIME_PLACEMENT_H_

#include <sched.h>

#include "src/device/device.h"
#include "src/route/decision.h"
#include "src/topology/topology.h"

struct placed_gpu {
  int index;
  cpu_set_t near;  // Empty if unknown.
};

// Those that GPUS lists; else the least used, and for a rank of the nearest. Returns
// how many, or 0 with the cause. Opens none of them. A GPU that admits one context only is left to
// the program, unless the user `asked` for a GPU or listed it. Call it once.
int placement_choose(const struct device_api *api, bool asked, struct placed_gpu chosen[MOST_GPUS],
                     struct error *error);

// An even spread of a node's ranks over its GPUs and its CPUs.
struct sharing placement_even_sharing(struct job_place place, int cpus);

// That of the launcher's ranks, or of all the processes that have work for a GPU if they are more.
struct sharing placement_sharing(void);

// The ranks on the GPU, and idle processes too, since they keep their memory.
int placement_memory_sharers(void);

// Stops counting as a user of the GPUs: in a forked child, or when none opened.
void placement_disown(void);

#endif  // SRC_RUNTIME_PLACEMENT_H_
