// What the process knows about its node. Each part is found on first use and then kept. Nothing
// here takes a lock, because a caller may be a constructor that holds the loader's.
#ifndef SRC_RUNTIME_NODE_H_
#define SRC_RUNTIME_NODE_H_

#include <sched.h>

#include "src/cpu/cpu.h"
#include "src/device/device.h"
#include "src/profile/search.h"
#include "src/topology/topology.h"

const cpu_set_t *node_allowed_cpus(void);

struct job_place node_job_place(void);
int node_online_cpus(void);
int node_gpus(void);

// By the daemon's socket at first, and by the driver's word once the GPU has started.
bool node_has_mps(void);

// For a forked child, which is often given CPUs of its own.
void node_forget_limits(void);

// The cores that a call may use now: the CPU library's threads, within the process's limits.
int node_threads_of(const struct cpu_blas *cpu);
int node_threads(void);

// Whether there is a GPU and a plugin to try. Cheap.
bool node_may_have_gpu(void);

// Takes tens of milliseconds. It is for commands, since it forks to open the GPU where the node has
// several models or uses MIG.
void node_identify(struct identity *identity);

bool node_profile_is_named_file(void);

// Identifies the node, which takes the loader, unless the user named a file. NULL only if memory
// runs out.
const struct found_profile *node_profile(void);

// NULL until node_profile has returned.
const struct found_profile *node_profile_if_loaded(void);

// Where the profile is an estimate, or may be for another GPU, replaces it with one for the GPU
// that has now started.
void node_learn_gpu(const struct device_properties *properties);

#endif  // SRC_RUNTIME_NODE_H_
