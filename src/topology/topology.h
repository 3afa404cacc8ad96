// What machine this is and how much of it the process may use, without starting CUDA.
#ifndef SRC_TOPOLOGY_TOPOLOGY_H_
#define SRC_TOPOLOGY_TOPOLOGY_H_

#include <sched.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct topology {
  char processor[128];
  int cores, numa_nodes;  // Of the whole machine, whatever the process is confined to.
};

// Loads hwloc, which takes tens of milliseconds. Without it the processor is "unknown".
void topology_describe(struct topology *topology);

// Whether the process could open an NVIDIA GPU. Cheap.
bool topology_has_gpu(void);

// Those that the driver has, whichever the process may use; at least 1.
int topology_count_gpus(void);

// Whether a daemon of NVIDIA's Multi-Process Service awaits this process, or did so once.
bool topology_has_mps(void);

#define TOPOLOGY_DRIVER_FOLDER "/proc/driver/nvidia"

// The GPU's model as its driver names it, or "unknown". Several models are joined by " + ", and
// " MIG" follows one that is divided. In both cases it returns false, since only CUDA can tell what
// the process will get.
bool topology_name_gpu(const char *driver_folder, char *name, size_t capacity);

// Of that name, or of CUDA's, such as "NVIDIA H200 MIG 1g.18gb".
bool topology_is_mig(const char *name);

// For each PCI address such as "0000:3b:00.0", the CPUs nearest to it; none where hwloc does not
// know.
void topology_find_near_cpus(const char *const *buses, int count, cpu_set_t *near);

// A process that no launcher started is rank 0 of 1.
struct job_place {
  int rank, ranks, gpus;  // On this node.
};

struct job_place topology_job_place(void);

// The CPUs that any of the process's threads may run on: OpenMP may have pinned the caller to one.
// OpenMP's places count only if loader_is_free.
void topology_allowed_cpus(cpu_set_t *cpus);

// How many cores the process can keep busy: its CPUs, or its control group's quota if less.
int topology_usable_cores(const cpu_set_t *cpus);

// The tightest CPU quota, in whole cores, of the groups that `membership` (in the form of
// /proc/self/cgroup, cut in place) names under the mount point `root`. INT_MAX if there is none.
int topology_quota(const char *root, char *membership);

// The bytes that the process can still take: what the machine has available, or what its control
// groups allow if that is less. Limits that make an allocation fail, as RLIMIT_AS does, are not
// counted.
int64_t topology_free_memory(void);

// The second of those, for groups given as topology_quota takes them.
int64_t topology_room_in_groups(const char *root, char *membership);

// Whether RLIMIT_AS is so low that CUDA's reservations would matter.
bool topology_limits_address_space(void);

#endif  // SRC_TOPOLOGY_TOPOLOGY_H_
