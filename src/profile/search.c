#include "src/profile/search.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/base/file.h"

static const char system_folder[] = "/etc/switchblas";

// Allows for another processor, link or CPU library.
static const double borrowed_margin = 2.5;

// Until the GPU has started and told its own speed, assume a card made for computing.
static const double presumed_flops = 5e12;

bool identity_equal(const struct identity *a, const struct identity *b) {
  return text_equal(a->processor, b->processor) && a->cores == b->cores &&
         a->numa_nodes == b->numa_nodes && text_equal(a->gpu, b->gpu) &&
         text_equal(a->cpu_library, b->cpu_library) && text_equal(a->cpu_kernel, b->cpu_kernel);
}

void identity_file_name(const struct identity *identity, char *name, size_t capacity) {
  char whole[sizeof *identity + 64];
  text_format(whole, sizeof whole, "%s|%d|%d|%s|%s|%s", identity->processor, (int)identity->cores,
              (int)identity->numa_nodes, identity->gpu, identity->cpu_library,
              identity->cpu_kernel);

  struct text text = text_in(name, capacity);
  const char *gpu = text_equal(identity->gpu, "none") ? "no gpu" : identity->gpu;
  for (const char *at = gpu; *at; at++) {
    char letter = text_lower(*at);
    bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    text_add(&text, "%c", plain ? letter : '-');
  }
  text_add(&text, "-%d-cores-%08x%s", (int)identity->cores, text_hash(whole), PROFILE_SUFFIX);
}

bool profile_user_folder(char path[PATH_MAX]) {
  const char *config = secure_getenv("XDG_CONFIG_HOME");
  const char *home = secure_getenv("HOME");
  if (config && *config) return text_format(path, PATH_MAX, "%s/switchblas", config);
  return home && *home && text_format(path, PATH_MAX, "%s/.config/switchblas", home);
}

// Keeps the first complaint.
static bool read_into(const char *path, struct found_profile *found) {
  struct error error;
  text_format(found->path, sizeof found->path, "%s", path);
  if (profile_read(path, &found->profile, &error)) return true;
  if (!found->complaint.text[0]) found->complaint = error;
  return false;
}

bool profile_take_file(const char *path, struct found_profile *found) {
  found->origin = PROFILE_GIVEN;
  return read_into(path, found);
}

enum { SAME_MACHINE = 1 };  // With another CPU library, such as a Python wheel's.

// Lower is nearer: 0 for the same identity, and -1 for one that says nothing about this node.
static int64_t distance(const struct identity *wanted, const struct identity *other) {
  if (identity_equal(wanted, other)) return 0;
  if (!text_equal(wanted->gpu, other->gpu)) return -1;
  return SAME_MACHINE + llabs(wanted->cores - other->cores) +
         llabs(wanted->numa_nodes - other->numa_nodes) +
         (text_equal(wanted->processor, other->processor) ? 0 : 1 << 20);
}

static int is_profile_name(const struct dirent *entry) {
  const char *suffix = strrchr(entry->d_name, '.');
  return entry->d_name[0] != '.' && suffix && text_equal(suffix, PROFILE_SUFFIX);
}

static int by_name(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

int profile_list_folder(const char *folder, struct dirent ***entries) {
  return scandir(folder, entries, is_profile_name, by_name);
}

static bool is_within(const struct identity *wanted, const struct identity *other,
                      int64_t furthest) {
  int64_t away = distance(wanted, other);
  return away >= 0 && away <= furthest;
}

// Reads the nearest profile in `folder` that is within `furthest`.
static bool search_folder(const char *folder, const struct identity *identity, int64_t furthest,
                          struct found_profile *found) {
  // The usual name spares a node in a large cluster from reading every other's profile.
  char name[NAME_MAX];
  char best[PATH_MAX];
  identity_file_name(identity, name, sizeof name);
  text_format(best, sizeof best, "%s/%s", folder, name);
  if (access(best, F_OK) == 0 && read_into(best, found) &&
      identity_equal(identity, &found->profile.identity)) {
    return true;
  }
  struct error earlier = found->complaint;
  struct dirent **entries = NULL;
  int count = profile_list_folder(folder, &entries);
  best[0] = '\0';
  for (int i = 0; i < count; i++) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
    free(entries[i]);
    const struct identity *other = &found->profile.identity;
    if (furthest < 0 ||
        (profile_read_identity(path, &found->profile) && !is_within(identity, other, furthest)) ||
        !read_into(path, found) || !is_within(identity, other, furthest)) {
      continue;
    }
    furthest = distance(identity, other) - 1;
    text_format(best, sizeof best, "%s", path);
  }
  free(entries);
  // A broken file is worth a message only if it might have been this node's.
  if (best[0]) found->complaint = earlier;
  return best[0] && read_into(best, found);
}

static bool search_own_folders(const char *folder, const struct identity *identity,
                               int64_t furthest, struct found_profile *found) {
  char path[PATH_MAX];
  if (folder) return search_folder(folder, identity, furthest, found);
  return (profile_user_folder(path) && search_folder(path, identity, furthest, found)) ||
         search_folder(system_folder, identity, furthest, found);
}

void profile_search(const char *folder, const struct identity *identity,
                    struct found_profile *found) {
  struct profile *profile = &found->profile;
  bool has_one = search_own_folders(folder, identity, 0, found) ||
                 search_own_folders(folder, identity, SAME_MACHINE, found);
  if (!has_one && folder && !found->complaint.text[0]) {
    error_set(&found->complaint, "%s has no profile for this type of node", folder);
  }
  char path[PATH_MAX];
  if (has_one || (file_find_installed(PROFILE_SHIPPED_FOLDER, path) &&
                  search_folder(path, identity, INT64_MAX, found))) {
    found->origin = identity_equal(identity, &profile->identity) ? PROFILE_OWN : PROFILE_BORROWED;
    if (found->origin == PROFILE_OWN) return;
    profile->shape_count = 0;
    if (profile->gpu.margin < borrowed_margin) profile->gpu.margin = borrowed_margin;
    return;
  }
  found->origin = PROFILE_ESTIMATED;
  found->path[0] = '\0';
  profile_estimate(presumed_flops, presumed_flops, profile);
  profile->identity = *identity;
}
