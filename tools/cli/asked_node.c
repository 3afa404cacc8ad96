#include "tools/cli/asked_node.h"

#include <stdlib.h>

#include "src/base/file.h"
#include "src/runtime/node.h"
#include "src/runtime/placement.h"

struct cli_option asked_node_threads_option(struct asked_node *node) {
  return (struct cli_option){
      {"threads", FIELD_INTEGER, &node->threads, .low = 1, .high = PROFILE_MAX_THREADS},
      "N",
      "cores at hand; by default this process's, or all of the profile's"};
}

struct cli_option asked_node_ranks_option(struct asked_node *node) {
  return (struct cli_option){{"ranks", FIELD_INTEGER, &node->ranks, .low = 1, .high = 65536},
                             "N",
                             "ranks that share the GPU; by default from the launcher, or 1"};
}

void asked_node_find(struct asked_node *node) {
  static struct found_profile given;
  if (*node->path) cli_resolve_profile(node->path);
  node->is_this_node = !*node->path || file_is_folder(node->path);
  int cpus;
  if (node->is_this_node) {
    if (*node->path) setenv(SETTINGS_PREFIX "PROFILE", node->path, 1);
    node->found = node_profile();
    if (!node->found) cli_fail("out of memory");
    cpus = node_online_cpus();
  } else {
    if (!profile_take_file(node->path, &given)) cli_fail("%s", given.complaint.text);
    node->found = &given;
    const struct profile *profile = &given.profile;
    cpus = profile->has_gpu ? profile->thread_costs[profile->section_count - 1].threads : 1;
  }
  if (!node->threads) node->threads = node->is_this_node ? node_threads() : cpus;
  node->sharing = node->ranks
                      ? placement_even_sharing((struct job_place){0, (int)node->ranks, 1}, cpus)
                      : placement_sharing();
  node->sharing.has_mps = node_has_mps();
}
