// Reads the limits of the process's control groups, of either version.
#ifndef SRC_TOPOLOGY_CGROUP_H_
#define SRC_TOPOLOGY_CGROUP_H_

#include <stdbool.h>
#include <stdint.h>

#define CGROUP_ROOT "/sys/fs/cgroup"

// A small file's content, to free; or NULL.
char *cgroup_read_text(const char *folder, const char *name);

// The positive number that is word `position` of a file; else 0.
int64_t cgroup_read_number(const char *folder, const char *name, int position);

// The least that `limit_of` gives for the groups that `membership` (in the form of
// /proc/self/cgroup, cut in place) names for a controller under the mount point `root`, and for
// their ancestors, which bind them too. INT64_MAX if there is none.
int64_t cgroup_least(const char *root, char *membership, const char *controller,
                     int64_t (*limit_of)(const char *folder, bool version_2));

#endif  // SRC_TOPOLOGY_CGROUP_H_
