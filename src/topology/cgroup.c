#include "src/topology/cgroup.h"

#include <stdlib.h>
#include <string.h>

#include "src/base/arithmetic.h"
#include "src/base/file.h"
#include "src/base/text.h"

char *cgroup_read_text(const char *folder, const char *name) {
  char path[PATH_MAX];
  struct error ignored;
  size_t length;
  text_format(path, sizeof path, "%s/%s", folder, name);
  return file_read(path, 1 << 16, &length, &ignored);
}

int64_t cgroup_read_number(const char *folder, const char *name, int position) {
  char *content = cgroup_read_text(folder, name);
  char *rest = content;
  char *word = NULL;
  for (int i = 0; content && i <= position; i++) word = text_next_word(&rest);
  int64_t number = 0;
  if (word) text_to_integer(word, 1, INT64_MAX, &number);
  free(content);
  return number;
}

// A hierarchy of version 1 is mounted under its controller's name.
static int64_t least_of_ancestors(const char *root, const char *controller, const char *group,
                                  int64_t (*limit_of)(const char *, bool)) {
  char folder[PATH_MAX];
  struct text text = text_in(folder, sizeof folder);
  text_add(&text, "%s%s%s", root, *controller ? "/" : "", controller);
  const char *mount_end = folder + text.length;
  text_add(&text, "%s/", group);
  int64_t least = INT64_MAX;
  for (char *end; (end = strrchr(folder, '/')) && end >= mount_end;) {
    *end = '\0';
    least = min64(least, limit_of(folder, !*controller));
  }
  return least;
}

int64_t cgroup_least(const char *root, char *membership, const char *controller,
                     int64_t (*limit_of)(const char *folder, bool version_2)) {
  int64_t least = INT64_MAX;
  for (char *line; (line = strsep(&membership, "\n"));) {
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    for (const char *listed; line && (listed = strsep(&controllers, ","));) {
      if (!*listed || strcmp(listed, controller) == 0)
        least = min64(least, least_of_ancestors(root, listed, line, limit_of));
    }
  }
  return least;
}
