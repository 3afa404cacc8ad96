#include "src/runtime/node.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/base/file.h"
#include "src/base/loader_lock.h"
#include "src/base/message.h"
#include "src/base/publish.h"
#include "src/base/stack.h"
#include "src/base/thread.h"
#include "src/binding/binding.h"
#include "src/device/plugin.h"
#include "src/runtime/gpu_name.h"
#include "src/settings/environment.h"

struct limits {
  cpu_set_t cpus;
  int cores, online_cpus, gpus;
  struct job_place place;
  bool may_have_gpu, has_mps, profile_is_named_file;
  bool is_provisional;            // Found while the loader could not be asked.
  const struct limits *replaced;  // Kept, since another thread may still be reading it.
};

static void *_Atomic known_limits;
static void *_Atomic known_profile;
static void *_Atomic known_gpu_name;  // CUDA's, where node_identify had to ask.
static atomic_bool awaits_gpu_name;   // The profile was chosen without knowing the GPU's model.
static atomic_bool knows_gpu, gpu_has_mps;

static void find_limits(void *replaced) {
  loader_watch_forks();
  struct limits *found = malloc(sizeof *found);
  if (!found) return;
  found->replaced = replaced;
  found->is_provisional = !loader_is_free(LOADER_LOOK_UP);
  topology_allowed_cpus(&found->cpus);
  found->cores = topology_usable_cores(&found->cpus);
  found->online_cpus = (int)sysconf(_SC_NPROCESSORS_ONLN);
  found->place = topology_job_place();
  found->may_have_gpu = *settings_get()->plugin ||
                        (topology_has_gpu() && (found->is_provisional || plugin_is_installed()));
  found->gpus = found->may_have_gpu ? topology_count_gpus() : 1;
  found->has_mps = found->may_have_gpu && topology_has_mps();
  const char *profile = settings_get()->profile;
  found->profile_is_named_file = *profile && !file_is_folder(profile);
  if (!atomic_compare_exchange_strong(&known_limits, &replaced, found)) free(found);
}

static const struct limits *limits(void) {
  static const struct limits least = {.cores = 1, .online_cpus = 1, .gpus = 1, .place = {0, 1, 1}};
  struct limits *known = atomic_load(&known_limits);
  if (known && !(known->is_provisional && loader_is_free(LOADER_LOOK_UP))) return known;
  struct blocked_interrupts interrupts;
  thread_block_interrupts(&interrupts);
  stack_run(find_limits, known);
  thread_restore_interrupts(&interrupts);
  known = atomic_load(&known_limits);
  return known ? known : &least;
}

void node_forget_limits(void) { free(atomic_exchange(&known_limits, NULL)); }

const cpu_set_t *node_allowed_cpus(void) { return &limits()->cpus; }

struct job_place node_job_place(void) {
  return limits()->place;
}

int node_online_cpus(void) { return limits()->online_cpus; }

int node_gpus(void) { return limits()->gpus; }

bool node_has_mps(void) {
  return atomic_load(&knows_gpu) ? atomic_load(&gpu_has_mps) : limits()->has_mps;
}

bool node_may_have_gpu(void) { return limits()->may_have_gpu; }

bool node_profile_is_named_file(void) { return limits()->profile_is_named_file; }

int node_threads(void) { return node_threads_of(binding_first_cpu()); }

int node_threads_of(const struct cpu_blas *cpu) {
  int cores = limits()->cores;
  return cpu ? (int)clamp64(cpu_threads(cpu), 1, cores) : cores;
}

// False if the GPU's name is not that of one model.
static bool identify(struct identity *identity) {
  struct topology topology;
  topology_describe(&topology);
  const struct cpu_blas *cpu = binding_first_cpu();
  *identity = (struct identity){.cores = topology.cores, .numa_nodes = topology.numa_nodes};
  text_format(identity->processor, sizeof identity->processor, "%s", topology.processor);
  text_format(identity->cpu_library, sizeof identity->cpu_library, "%s", cpu ? cpu->name : "none");
  text_format(identity->cpu_kernel, sizeof identity->cpu_kernel, "%s",
              cpu && *cpu->kernel ? cpu->kernel : "unknown");
  const char *known = atomic_load(&known_gpu_name);
  if (known) return text_format(identity->gpu, sizeof identity->gpu, "%s", known);
  bool is_certain = !node_may_have_gpu() ||
                    topology_name_gpu(TOPOLOGY_DRIVER_FOLDER, identity->gpu, sizeof identity->gpu);
  if (!node_may_have_gpu() || (is_certain && !topology_has_gpu()))
    text_format(identity->gpu, sizeof identity->gpu, "none");
  return is_certain;
}

void node_identify(struct identity *identity) {
  const struct settings *settings = settings_get();
  if (!identify(identity) && gpu_name_ask(setting_or_null(settings->plugin), settings->gpus[0],
                                          identity->gpu, sizeof identity->gpu)) {
    publish(&known_gpu_name, strdup(identity->gpu));
  }
}

const struct found_profile *node_profile_if_loaded(void) { return atomic_load(&known_profile); }

// NULL unless the user named one.
static const char *profile_folder(void) {
  const char *asked = setting_or_null(settings_get()->profile);
  return asked && file_is_folder(asked) ? asked : NULL;
}

static void complain(const struct found_profile *found) {
  if (!found->complaint.text[0]) return;
  message_warn("%s; using %s instead ('switchblas tune' writes a profile)", found->complaint.text,
               found->origin == PROFILE_ESTIMATED ? "a cautious estimate" : found->path);
}

const struct found_profile *node_profile(void) {
  if (atomic_load(&known_profile)) return atomic_load(&known_profile);
  struct found_profile *found = calloc(1, sizeof *found);
  if (!found) return NULL;
  const char *folder = profile_folder();
  const char *file = folder ? NULL : setting_or_null(settings_get()->profile);
  if (!file || !profile_take_file(file, found)) {
    struct identity identity;
    bool is_certain = identify(&identity);
    if (!is_certain) atomic_store(&awaits_gpu_name, true);
    profile_search(folder, &identity, found);
    // A node without a GPU misses nothing in a folder that serves a mixed cluster.
    if (!file && (!node_may_have_gpu() || !is_certain)) found->complaint.text[0] = '\0';
  }
  if (publish(&known_profile, found)) complain(found);
  return atomic_load(&known_profile);
}

// A profile that names several models was measured on the GPU that CUDA lists first.
static bool describes_first_gpu_in_use(const struct found_profile *found) {
  const struct settings *settings = settings_get();
  return found->origin != PROFILE_ESTIMATED && atomic_load(&awaits_gpu_name) &&
         !getenv("CUDA_VISIBLE_DEVICES") && !settings->gpu_count && !settings->uses_all_gpus &&
         node_job_place().ranks == 1;
}

static void search_again(const char *gpu, const struct found_profile *presumed,
                         struct found_profile *found) {
  struct identity identity;
  identify(&identity);
  text_format(identity.gpu, sizeof identity.gpu, "%s", gpu);
  found->complaint.text[0] = '\0';
  profile_search(profile_folder(), &identity, found);
  if (found->origin != PROFILE_OWN && !topology_is_mig(gpu) &&
      describes_first_gpu_in_use(presumed)) {
    *found = *presumed;
  } else if (!presumed->complaint.text[0]) {
    complain(found);
  }
}

void node_learn_gpu(const struct device_properties *properties) {
  // Other threads may still be reading it.
  static const struct found_profile *replaced;
  atomic_store(&gpu_has_mps, properties->has_mps);
  atomic_store(&knows_gpu, true);
  const struct found_profile *presumed = node_profile();
  if (!presumed || presumed->origin == PROFILE_GIVEN || replaced) return;
  bool is_news = atomic_load(&awaits_gpu_name) || topology_is_mig(properties->name);
  if (!is_news && presumed->origin != PROFILE_ESTIMATED) return;
  struct found_profile *learnt = malloc(sizeof *learnt);
  if (!learnt) return;
  *learnt = *presumed;
  if (is_news) search_again(properties->name, presumed, learnt);
  if (learnt->origin == PROFILE_ESTIMATED) {
    const struct identity identity = learnt->profile.identity;
    profile_estimate(properties->single_flops, properties->double_flops, &learnt->profile);
    learnt->profile.identity = identity;
  }
  replaced = presumed;
  atomic_store(&known_profile, learnt);
}
