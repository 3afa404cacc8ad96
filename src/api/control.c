#pragma GCC visibility push(default)
#include "src/api/switchblas.h"
#pragma GCC visibility pop

#include "src/binding/binding.h"
#include "src/dispatch/dispatch.h"
#include "src/dispatch/gate.h"
#include "src/log/counters.h"
#include "src/resident/error_handler.h"
#include "src/resident/resident.h"
#include "src/runtime/lifecycle.h"
#include "src/settings/settings.h"

// The public values are the internal ones plus one.
_Static_assert(SWITCHBLAS_BACKEND_DEFAULT - 1 == SETTING_UNSET &&
                   SWITCHBLAS_BACKEND_CUSOLVER - 1 == BACKEND_CUSOLVER,
               "the two lists of back ends differ");

static bool is_backend(switchblas_backend backend) {
  return (unsigned)backend <= SWITCHBLAS_BACKEND_CUSOLVER;
}

const char *switchblas_version(void) { return SWITCHBLAS_VERSION; }

int switchblas_set_thread_backend(switchblas_backend backend) {
  return is_backend(backend) ? gate_set_thread_backend((int)backend - 1) + 1 : -1;
}

int switchblas_set_pointers(switchblas_pointers pointers) {
  return (unsigned)pointers <= SWITCHBLAS_POINTERS_ANY ? gate_set_pointer_checks(pointers) : -1;
}

switchblas_error_handler *switchblas_set_error_handler(switchblas_error_handler *handler) {
  return error_handler_set(handler);
}

int switchblas_start_gpu(void) { return dispatch_start_gpu(binding_first_cpu()) ? 0 : -1; }

void switchblas_release_gpu_memory(void) {
  lifecycle_release_memory();
  resident_release_memory();
}

static bool includes(int asked, enum backend ran) {
  return asked <= BACKEND_AUTO || asked == (int)ran || (asked == BACKEND_GPU && ran != BACKEND_CPU);
}

static bool is_named(int routine, const char *name) {
  return routine_name(routine) &&
         (text_equal(name, "all") || text_equal(name, routine_name(routine)) ||
          text_equal(name, level_name(routine_level(routine))));
}

int switchblas_read_counters(const char *routine, switchblas_backend backend,
                             switchblas_counters *counters) {
  if (!is_backend(backend) || !counters) return -1;
  bool is_known = false;
  struct totals sum = {0};
  for (int i = 0; i < ROUTINE_COUNT; i++) {
    if (!is_named(i, routine ? routine : level_name(LEVEL_3))) continue;
    is_known = true;
    for (enum backend ran = BACKEND_CPU; ran <= BACKEND_CUSOLVER; ran++) {
      for (int reason = 0; includes((int)backend - 1, ran) && reason < REASON_COUNT; reason++) {
        totals_add(&sum, counters_read(i, ran, (enum reason)reason));
      }
    }
  }
  if (!is_known) return -1;
  *counters = (switchblas_counters){sum.calls, sum.seconds, sum.flops};
  return 0;
}
