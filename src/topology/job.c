// What an MPI launcher or a resource manager tells a rank about its node.
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/text.h"
#include "src/topology/topology.h"

enum { MOST_RANKS = 1 << 16 };

static int number_in(const char *variable, int fallback) {
  const char *value = getenv(variable);
  int64_t number;
  return value && text_to_integer(value, 0, MOST_RANKS, &number) ? (int)number : fallback;
}

// Slurm writes the nodes' task counts as "4(x2),3".
static int slurm_tasks_here(void) {
  const char *at = getenv("SLURM_STEP_TASKS_PER_NODE");
  for (long node = number_in("SLURM_NODEID", 0); at;) {
    char *end;
    long tasks = strtol(at, &end, 10);
    node -= text_starts_with(end, "(x") ? clamp64(strtol(end + 2, NULL, 10), 1, INT32_MAX) : 1;
    if (node < 0) return (int)clamp64(tasks, 1, MOST_RANKS);
    at = strchr(end, ',');
    if (at) at++;
  }
  return 1;
}

// Flux gives no count for the node, and spreads tasks evenly by default.
static int flux_tasks_here(void) {
  const char *size = getenv("FLUX_JOB_SIZE");
  int64_t tasks;
  if (!size || !text_to_integer(size, 1, INT32_MAX, &tasks)) return 1;
  return (int)min64(divide_up(tasks, max64(number_in("FLUX_JOB_NNODES", 1), 1)), MOST_RANKS);
}

// What MVAPICH's mpirun_rsh tells its own process on the node, which the ranks inherit.
static int mpispawn_ranks_here(void) { return number_in("MPISPAWN_LOCAL_NPROCS", 1); }

int topology_count_gpus(void) {
  glob_t found = {0};
  glob(TOPOLOGY_DRIVER_FOLDER "/gpus/*", 0, NULL, &found);
  int count = (int)max64((int64_t)found.gl_pathc, 1);
  globfree(&found);
  return count;
}

// Of all the job's ranks here, whichever of them each rank can see.
static int count_gpus(void) {
  return (int)max64(number_in("SLURM_GPUS_ON_NODE", topology_count_gpus()), 1);
}

struct job_place topology_job_place(void) {
  // The innermost comes first: Slurm's variables may describe Flux's broker, and either's may
  // describe an MPI launcher's daemon.
  static const struct {
    const char *rank, *size;
    int (*count)(void);  // Where no variable has the size.
  } launchers[] = {{"OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"},
                   {"MVP_COMM_WORLD_LOCAL_RANK", "MVP_COMM_WORLD_LOCAL_SIZE", mpispawn_ranks_here},
                   {"MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"},
                   {"MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
                   {"PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"},
                   {"FLUX_TASK_LOCAL_ID", NULL, flux_tasks_here},
                   {"SLURM_LOCALID", NULL, slurm_tasks_here}};
  for (int i = 0; i < COUNT_OF(launchers); i++) {
    int rank = number_in(launchers[i].rank, -1);
    if (rank < 0) continue;
    int ranks = launchers[i].count ? launchers[i].count() : 1;
    if (launchers[i].size) ranks = number_in(launchers[i].size, ranks);
    ranks = (int)max64(ranks, rank + 1);
    return (struct job_place){rank, ranks, ranks > 1 ? count_gpus() : 1};
  }
  return (struct job_place){0, 1, 1};
}
