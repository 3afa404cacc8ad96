#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/file.h"
#include "src/base/text.h"
#include "src/topology/topology.h"

// An OpenMP runtime that binds threads pins the main one before any other exists.
static void add_openmp_places(cpu_set_t *cpus) {
  if (!getenv("OMP_PROC_BIND") && !getenv("OMP_PLACES") && !getenv("GOMP_CPU_AFFINITY")) return;
  int (*count_places)(void) = dlsym(RTLD_DEFAULT, "omp_get_num_places");
  int (*count_cpus)(int) = dlsym(RTLD_DEFAULT, "omp_get_place_num_procs");
  void (*list_cpus)(int, int *) = dlsym(RTLD_DEFAULT, "omp_get_place_proc_ids");
  dlerror();
  for (int place = 0; count_places && count_cpus && list_cpus && place < count_places(); place++) {
    int listed[CPU_SETSIZE];
    int count = count_cpus(place);
    if (count > CPU_SETSIZE) continue;
    list_cpus(place, listed);
    for (int i = 0; i < count; i++) CPU_SET(listed[i], cpus);
  }
}

void topology_allowed_cpus(cpu_set_t *cpus) {
  CPU_ZERO(cpus);
  sched_getaffinity(0, sizeof *cpus, cpus);
  add_openmp_places(cpus);
  DIR *threads = opendir("/proc/self/task");
  if (!threads) return;
  for (struct dirent *entry; (entry = readdir(threads));) {
    int64_t thread;
    cpu_set_t allowed;
    if (text_to_integer(entry->d_name, 1, INT_MAX, &thread) &&
        sched_getaffinity((pid_t)thread, sizeof allowed, &allowed) == 0) {
      CPU_OR(cpus, cpus, &allowed);
    }
  }
  closedir(threads);
}

// The positive number that is word `position` of a file; else 0.
static int64_t read_number(const char *folder, const char *name, int position) {
  char path[PATH_MAX];
  struct error ignored;
  size_t length;
  text_format(path, sizeof path, "%s/%s", folder, name);
  char *content = file_read(path, 256, &length, &ignored);
  char *rest = content;
  char *word = NULL;
  for (int i = 0; content && i <= position; i++) word = text_next_word(&rest);
  int64_t number = 0;
  if (word) text_to_integer(word, 1, INT32_MAX, &number);
  free(content);
  return number;
}

// A group is bound by its ancestors' quotas too.
static int64_t quota_of_group(const char *mount, const char *group, bool version_2) {
  char folder[PATH_MAX];
  text_format(folder, sizeof folder, "%s%s/", mount, group);
  int64_t cores = INT_MAX;
  for (char *end; (end = strrchr(folder, '/')) && end >= folder + strlen(mount);) {
    *end = '\0';
    int64_t quota = read_number(folder, version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    int64_t period = read_number(folder, version_2 ? "cpu.max" : "cpu.cfs_period_us", version_2);
    if (quota && period) cores = min64(cores, max64(1, quota / period));
  }
  return cores;
}

int topology_quota(const char *root, char *membership) {
  int64_t cores = INT_MAX;
  for (char *line; (line = strsep(&membership, "\n"));) {
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    if (!line) continue;
    if (!*controllers) cores = min64(cores, quota_of_group(root, line, true));
    for (const char *controller; (controller = strsep(&controllers, ","));) {
      char mount[PATH_MAX];
      text_format(mount, sizeof mount, "%s/cpu", root);
      if (strcmp(controller, "cpu") == 0) cores = min64(cores, quota_of_group(mount, line, false));
    }
  }
  return (int)cores;
}

int topology_usable_cores(const cpu_set_t *cpus) {
  struct error ignored;
  size_t length;
  char *membership = file_read("/proc/self/cgroup", 1 << 16, &length, &ignored);
  int quota = topology_quota("/sys/fs/cgroup", membership);
  free(membership);
  return (int)clamp64(CPU_COUNT(cpus), 1, quota);
}
