#include "src/binding/binding.h"

#include <errno.h>

#include "src/base/message.h"
#include "src/base/processor.h"
#include "src/base/publish.h"
#include "src/settings/environment.h"
#include "src/topology/topology.h"

static void *_Atomic known_cpus[SPELLING_COUNT];
static const struct cpu_blas *_Atomic first_cpu;

struct thread_setting {
  uint64_t float_mode;
  cpu_set_t cpus;
  bool widened;
};

// OpenBLAS starts its threads as it loads. They take their number and their CPUs from the loading
// thread's, and keep its floating-point mode for good, so that thread must look as it did at the
// program's start.
static struct thread_setting suit_thread_pools(void) {
  struct thread_setting caller = {float_mode_get()};
  cpu_set_t all;
  float_mode_set(FLOAT_MODE_DEFAULT);
  topology_allowed_cpus(&all);
  caller.widened = sched_getaffinity(0, sizeof caller.cpus, &caller.cpus) == 0 &&
                   !CPU_EQUAL(&all, &caller.cpus) && sched_setaffinity(0, sizeof all, &all) == 0;
  return caller;
}

static void restore_thread(const struct thread_setting *caller) {
  if (caller->widened) sched_setaffinity(0, sizeof caller->cpus, &caller->cpus);
  float_mode_set(caller->float_mode);
}

static void find(enum spelling spelling) {
  const char *asked = setting_or_null(settings_get()->cpu_library);
  struct cpu_blas *blas = calloc(1, sizeof *blas);
  if (!blas) return;
  struct error refusal;
  struct error absence;
  bool granted = asked && cpu_blas_open(asked, spelling, blas, &refusal);
  bool found = granted || cpu_blas_find(spelling, blas, &absence);
  if (!publish(&known_cpus[spelling], blas)) return;
  const struct cpu_blas *none = NULL;
  if (found) atomic_compare_exchange_strong(&first_cpu, &none, blas);
  if (asked && !granted && spelling == SPELLING_PLAIN) {
    message_warn("%sCPU_LIB: %s; using %s", SETTINGS_PREFIX, refusal.text,
                 found ? blas->path : "nothing");
  }
  if (!found) message_warn("%s", absence.text);
}

const struct cpu_blas *binding_cpu_for(enum spelling spelling) {
  if (!atomic_load(&known_cpus[spelling])) {
    int saved_errno = errno;
    struct thread_setting caller = suit_thread_pools();
    find(spelling);
    restore_thread(&caller);
    errno = saved_errno;
  }
  const struct cpu_blas *blas = atomic_load(&known_cpus[spelling]);
  return blas && blas->handle ? blas : NULL;
}

const struct cpu_blas *binding_first_cpu(void) {
  const struct cpu_blas *first = atomic_load(&first_cpu);
  return first ? first : binding_cpu_for(SPELLING_PLAIN);
}
