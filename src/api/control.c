#pragma GCC visibility push(default)
#include "src/api/switchblas.h"
#pragma GCC visibility pop

#include "src/dispatch/counters.h"
#include "src/dispatch/dispatch.h"
#include "src/dispatch/lifecycle.h"
#include "src/dispatch/process.h"
#include "src/dispatch/settings.h"

// The public values are the internal ones plus one.
_Static_assert(SWITCHBLAS_BACKEND_DEFAULT - 1 == SETTING_UNSET &&
                   SWITCHBLAS_BACKEND_KERNEL - 1 == BACKEND_KERNEL,
               "the two lists of back ends differ");

static bool is_backend(switchblas_backend backend) {
  return (unsigned)backend <= SWITCHBLAS_BACKEND_KERNEL;
}

const char *switchblas_version(void) { return SWITCHBLAS_VERSION; }

int switchblas_set_thread_backend(switchblas_backend backend) {
  return is_backend(backend) ? process_set_thread_backend((int)backend - 1) + 1 : -1;
}

int switchblas_start_gpu(void) { return dispatch_start_gpu() ? 0 : -1; }

void switchblas_release_gpu_memory(void) { lifecycle_release_memory(); }

static bool includes(int asked, enum backend ran) {
  return asked <= BACKEND_AUTO || asked == (int)ran || (asked == BACKEND_GPU && ran != BACKEND_CPU);
}

int switchblas_read_counters(const char *routine, switchblas_backend backend,
                             switchblas_counters *counters) {
  int first = routine ? routine_find(routine) : 0;
  if (first < 0 || !is_backend(backend) || !counters) return -1;
  struct totals sum = {0};
  for (int i = first; i < (routine ? first + 1 : ROUTINE_COUNT); i++) {
    for (enum backend ran = BACKEND_CPU; ran <= BACKEND_KERNEL; ran++) {
      for (int reason = 0; includes((int)backend - 1, ran) && reason < REASON_COUNT; reason++) {
        totals_add(&sum, counters_read(i, ran, (enum reason)reason));
      }
    }
  }
  *counters = (switchblas_counters){sum.calls, sum.seconds, sum.flops};
  return 0;
}
