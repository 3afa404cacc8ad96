#include "src/runtime/node.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "src/base/file.h"
#include "src/base/processor.h"
#include "src/settings/settings.h"

struct limits {
  cpu_set_t cpus;
  int cores, online_cpus;
  struct job_place place;
  bool may_have_gpu;
};

static void *_Atomic known_cpus[SPELLING_COUNT];
static const struct cpu_blas *_Atomic first_cpu;
static void *_Atomic known_limits;
static void *_Atomic known_profile;

// Threads that race each build a value; the first to finish wins. Frees a losing one.
static bool publish(void *_Atomic *place, void *value) {
  void *none = NULL;
  if (atomic_compare_exchange_strong(place, &none, value)) return true;
  free(value);
  return false;
}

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

const struct cpu_blas *node_cpu_for(enum spelling spelling) {
  if (!atomic_load(&known_cpus[spelling])) {
    const char *asked = setting_or_null(settings_get()->cpu_library);
    struct cpu_blas *blas = calloc(1, sizeof *blas);
    if (!blas) return NULL;
    struct error refusal;
    struct error absence;
    struct thread_setting caller = suit_thread_pools();
    bool granted = asked && cpu_blas_open(asked, spelling, blas, &refusal);
    bool found = granted || cpu_blas_find(spelling, blas, &absence);
    restore_thread(&caller);
    if (publish(&known_cpus[spelling], blas)) {
      const struct cpu_blas *none = NULL;
      if (found) atomic_compare_exchange_strong(&first_cpu, &none, blas);
      if (asked && !granted && spelling == SPELLING_PLAIN) {
        message_warn("%sCPU_LIB: %s; using %s", SETTINGS_PREFIX, refusal.text,
                     found ? blas->path : "nothing");
      }
      if (!found) message_warn("%s", absence.text);
    }
  }
  const struct cpu_blas *blas = atomic_load(&known_cpus[spelling]);
  return blas->handle ? blas : NULL;
}

const struct cpu_blas *node_cpu(void) {
  const struct cpu_blas *first = atomic_load(&first_cpu);
  return first ? first : node_cpu_for(SPELLING_PLAIN);
}

static const struct limits *limits(void) {
  static const struct limits least = {.cores = 1, .online_cpus = 1, .place = {0, 1, 1}};
  if (!atomic_load(&known_limits)) {
    struct limits *found = malloc(sizeof *found);
    if (!found) return &least;
    topology_allowed_cpus(&found->cpus);
    found->cores = topology_usable_cores(&found->cpus);
    found->online_cpus = (int)sysconf(_SC_NPROCESSORS_ONLN);
    found->place = topology_job_place();
    found->may_have_gpu = *settings_get()->plugin || (topology_has_gpu() && plugin_is_installed());
    publish(&known_limits, found);
  }
  return atomic_load(&known_limits);
}

void node_forget_limits(void) { free(atomic_exchange(&known_limits, NULL)); }

const cpu_set_t *node_allowed_cpus(void) { return &limits()->cpus; }

struct job_place node_job_place(void) {
  return limits()->place;
}

int node_online_cpus(void) { return limits()->online_cpus; }

bool node_may_have_gpu(void) { return limits()->may_have_gpu; }

int node_threads(void) { return node_threads_of(node_cpu()); }

int node_threads_of(const struct cpu_blas *cpu) {
  int cores = limits()->cores;
  return cpu && cpu->get_threads ? (int)clamp64(cpu->get_threads(), 1, cores) : cores;
}

void node_identify(struct identity *identity) {
  struct topology topology;
  topology_describe(&topology);
  const struct cpu_blas *cpu = node_cpu();
  *identity = (struct identity){.cores = topology.cores, .numa_nodes = topology.numa_nodes};
  text_format(identity->processor, sizeof identity->processor, "%s", topology.processor);
  text_format(identity->gpu, sizeof identity->gpu, "none");
  if (node_may_have_gpu()) topology_name_gpu(identity->gpu, sizeof identity->gpu);
  text_format(identity->cpu_library, sizeof identity->cpu_library, "%s", cpu ? cpu->name : "none");
  text_format(identity->cpu_kernel, sizeof identity->cpu_kernel, "%s",
              cpu && *cpu->kernel ? cpu->kernel : "unknown");
}

const struct found_profile *node_profile_if_loaded(void) { return atomic_load(&known_profile); }

const struct found_profile *node_profile(void) {
  if (atomic_load(&known_profile)) return atomic_load(&known_profile);
  struct found_profile *found = calloc(1, sizeof *found);
  if (!found) return NULL;
  const char *asked = setting_or_null(settings_get()->profile);
  bool is_folder = asked && file_is_folder(asked);
  if (!asked || is_folder || !profile_take_file(asked, found)) {
    struct identity identity;
    node_identify(&identity);
    profile_search(is_folder ? asked : NULL, &identity, found);
    // A node without a GPU misses nothing in a folder that serves a mixed cluster.
    if ((is_folder || !asked) && !node_may_have_gpu()) found->complaint.text[0] = '\0';
  }
  if (publish(&known_profile, found) && found->complaint.text[0]) {
    message_warn("%s; using %s instead ('switchblas tune' writes a profile)", found->complaint.text,
                 found->origin == PROFILE_ESTIMATED ? "a cautious estimate" : found->path);
  }
  return atomic_load(&known_profile);
}

void node_learn_gpu(const struct device_properties *properties) {
  // Other threads may still be reading it.
  static const struct found_profile *replaced;
  const struct found_profile *presumed = node_profile();
  if (!presumed || presumed->origin != PROFILE_ESTIMATED || replaced) return;
  struct found_profile *learnt = malloc(sizeof *learnt);
  if (!learnt) return;
  *learnt = *presumed;
  profile_estimate(properties->single_flops, properties->double_flops, &learnt->profile);
  learnt->profile.identity = presumed->profile.identity;
  replaced = presumed;
  atomic_store(&known_profile, learnt);
}
