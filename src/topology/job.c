// What an MPI launcher or Slurm tells a rank about its node.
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

// Of all the job's ranks here, whichever of them each rank can see.
static int count_gpus(void) {
  glob_t found = {0};
  glob("/proc/driver/nvidia/gpus/*", 0, NULL, &found);
  int count = number_in("SLURM_GPUS_ON_NODE", (int)found.gl_pathc);
  globfree(&found);
  return (int)max64(count, 1);
}

struct job_place topology_job_place(void) {
  // An MPI launcher's own variables come first: under Slurm, Slurm's describe its daemon.
  static const char *const names[][2] = {
      {"OMPI_COMM_WORLD_LOCAL_RANK", "OMPI_COMM_WORLD_LOCAL_SIZE"},
      {"MV2_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_SIZE"},
      {"MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
      {"PALS_LOCAL_RANKID", "PALS_LOCAL_SIZE"},
      {"SLURM_LOCALID", NULL}};
  for (int i = 0; i < COUNT_OF(names); i++) {
    int rank = number_in(names[i][0], -1);
    if (rank < 0) continue;
    int ranks = (int)max64(names[i][1] ? number_in(names[i][1], 1) : slurm_tasks_here(), rank + 1);
    return (struct job_place){rank, ranks, ranks > 1 ? count_gpus() : 1};
  }
  return (struct job_place){0, 1, 1};
}
