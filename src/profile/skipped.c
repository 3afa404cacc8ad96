#include "src/profile/skipped.h"

#include <string.h>

static bool could_name_a_routine(const char *lower) {
  return *lower >= 'a' && !lower[strspn(lower, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

bool skipped_add(struct skipped_routines *skipped, const char *name, struct error *error) {
  char lower[SKIPPED_NAME_CAPACITY];
  text_format(lower, sizeof lower, "%s", name);
  for (char *letter = lower; *letter; letter++) *letter = text_lower(*letter);
  if (strlen(name) >= sizeof lower || !could_name_a_routine(lower)) {
    return error_set(error, "'%.80s' cannot be a routine's name", name);
  }
  skipped->line_count++;
  for (int i = 0; i < skipped->name_count; i++) {
    if (strcmp(skipped->names[i], lower) == 0) return true;
  }
  if (skipped->name_count == SKIPPED_MAX_NAMES) {
    skipped->has_more_names = true;
  } else {
    text_format(skipped->names[skipped->name_count++], SKIPPED_NAME_CAPACITY, "%s", lower);
  }
  return true;
}

void skipped_print(const struct skipped_routines *skipped, struct text *text) {
  text_add(text, "%d line%s for routines that this release does not know:", skipped->line_count,
           skipped->line_count == 1 ? "" : "s");
  for (int i = 0; i < skipped->name_count; i++)
    text_add(text, "%s %s", i ? "," : "", skipped->names[i]);
  if (skipped->has_more_names) text_add(text, " and others");
}
