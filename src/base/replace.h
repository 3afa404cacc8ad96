// Writes a file so that a reader, a crash or a second writer never leaves or sees half of it.
#ifndef SRC_BASE_REPLACE_H_
#define SRC_BASE_REPLACE_H_

#include <stddef.h>

#include "src/base/error.h"

// Makes the folders on the way too. A symbolic link keeps pointing at the file.
bool file_replace(const char *path, const char *data, size_t length, struct error *error);

// Whether file_replace could write `path`. Makes the folders and changes nothing else.
bool file_can_replace(const char *path, struct error *error);

#endif  // SRC_BASE_REPLACE_H_
