// NVBLAS reads its settings once, as it loads, so each tile size gets a process of its own.
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "src/settings/environment.h"
#include "tools/cli/bench.h"
#include "tools/cli/cli.h"

enum { NOT_INSTALLED = 3, MOST_REPEATS = 5 };

static const int tiles[] = {2048, 4096, 8192};

static void *load_nvblas(void) {
  static const char *const names[] = {"libnvblas.so.13", "libnvblas.so.12", "libnvblas.so",
                                      "/usr/local/cuda/lib64/libnvblas.so"};
  void *handle = NULL;
  for (int i = 0; !handle && i < COUNT_OF(names); i++) handle = dlopen(names[i], RTLD_NOW);
  return handle;
}

static int run_child(const struct bench *bench, int tile, struct timing *timings) {
  int config = memfd_create("nvblas.conf", 0);
  dprintf(config,
          "NVBLAS_LOGFILE /dev/null\nNVBLAS_CPU_BLAS_LIB %s\nNVBLAS_GPU_LIST %d\n"
          "NVBLAS_TILE_DIM %d\nNVBLAS_AUTOPIN_MEM_ENABLED\n",
          bench->cpu->path, settings_get()->gpus[0], tile);
  char path[64];
  text_format(path, sizeof path, "/proc/self/fd/%d", config);
  setenv("NVBLAS_CONFIG_FILE", path, 1);
  int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);

  any_function *routines[ROUTINE_COUNT];
  void *handle = load_nvblas();
  if (!handle || !cpu_find_routines(handle, SPELLING_PLAIN, routines)) return NOT_INSTALLED;
  struct workload workload;
  workload_open(&workload, cli_cpu());
  for (int i = 0; i < bench->count; i++) {
    if (call_routine(&bench->results[i].call) >= STANDARD_LEVEL_3_END) continue;
    bench_bind(&workload, bench->results[i].call);
    bench_time(&workload, &(struct contender){routines}, 1,
               (int)min64(bench->repeats, MOST_REPEATS), (struct timing *[]){&timings[i]});
  }
  return 0;
}

static bool is_better(const struct timing *candidate, const struct timing *best) {
  if (candidate->seconds == 0 || best->seconds == 0) return candidate->seconds > 0;
  return candidate->right != best->right ? candidate->right : candidate->seconds < best->seconds;
}

void bench_nvblas(struct bench *bench) {
  size_t bytes = (size_t)bench->count * sizeof(struct timing);
  int status = 0;
  for (int i = 0; i < COUNT_OF(tiles) && WEXITSTATUS(status) != NOT_INSTALLED; i++) {
    struct timing *timings =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (isatty(STDERR_FILENO)) fprintf(stderr, "Timing NVBLAS with tile %d\n", tiles[i]);
    pid_t child = timings == MAP_FAILED ? -1 : fork();
    if (child < 0) cli_fail("cannot start a process for NVBLAS");
    if (child == 0) _exit(run_child(bench, tiles[i], timings));
    waitpid(child, &status, 0);
    if (WEXITSTATUS(status) == NOT_INSTALLED) {
      message_warn("NVBLAS is left out: libnvblas.so is not on the library path");
    } else if (status != 0) {
      message_warn("NVBLAS with tile %d ended early; it has no time for some calls", tiles[i]);
    }
    for (int j = 0; j < bench->count; j++) {
      struct result *result = &bench->results[j];
      if (!is_better(&timings[j], &result->nvblas)) continue;
      result->nvblas = timings[j];
      result->nvblas_tile = tiles[i];
    }
    munmap(timings, bytes);
  }
}
