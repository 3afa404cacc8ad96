// The routines that a profile names but this release does not know, and whose lines it skipped.
#ifndef SRC_PROFILE_SKIPPED_H_
#define SRC_PROFILE_SKIPPED_H_

#include "src/base/error.h"
#include "src/base/text.h"

enum { SKIPPED_MAX_NAMES = 64, SKIPPED_NAME_CAPACITY = 32 };

struct skipped_routines {
  int line_count, name_count;
  bool has_more_names;                                   // Than there is room for.
  char names[SKIPPED_MAX_NAMES][SKIPPED_NAME_CAPACITY];  // In lower case, each once.
};

// Counts one line. Fails unless `name` is a letter followed by letters, digits and underscores.
bool skipped_add(struct skipped_routines *skipped, const char *name, struct error *error);

// As "3 lines for routines that this release does not know: dfoo, zfoo".
void skipped_print(const struct skipped_routines *skipped, struct text *text);

enum { SKIPPED_TEXT_CAPACITY = 128 + SKIPPED_MAX_NAMES * (SKIPPED_NAME_CAPACITY + 1) };

#endif  // SRC_PROFILE_SKIPPED_H_
