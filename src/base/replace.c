#include "src/base/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/file.h"
#include "src/base/text.h"

struct replacement {
  char target[PATH_MAX], temporary[PATH_MAX];
};

// Opens a new file beside the target, under a name that no other host or process picks.
static int begin(const char *path, struct replacement *names, struct error *error) {
  if (!realpath(path, names->target)) text_format(names->target, PATH_MAX, "%s", path);
  struct stat old;
  bool exists = stat(names->target, &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    error_set(error, "cannot write %s: not a regular file", path);
    return -1;
  }
  for (char *slash = names->target; *slash && (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(names->target, 0777);
    *slash = '/';
  }
  text_format(names->temporary, PATH_MAX, "%s.%d-%.0f.tmp", names->target, (int)getpid(),
              clock_seconds() * 1e9);
  int descriptor = open(names->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0) error_set(error, "cannot write %s: %s", path, strerror(errno));
  if (descriptor >= 0 && exists) fchmod(descriptor, old.st_mode);
  return descriptor;
}

bool file_replace(const char *path, const char *data, size_t length, struct error *error) {
  struct replacement names;
  int descriptor = begin(path, &names, error);
  if (descriptor < 0) return false;
  bool written = file_write_all(descriptor, data, length) && fsync(descriptor) == 0;
  if (close(descriptor) == 0 && written && rename(names.temporary, names.target) == 0) return true;
  error_set(error, "cannot write %s: %s", path, strerror(errno));
  unlink(names.temporary);
  return false;
}

bool file_can_replace(const char *path, struct error *error) {
  struct replacement names;
  int descriptor = begin(path, &names, error);
  if (descriptor < 0) return false;
  close(descriptor);
  unlink(names.temporary);
  return true;
}
