#include "src/call/spelling.h"

#include <string.h>

struct spelt spelling_apply(enum spelling spelling, const char *plain) {
  struct spelt spelt;
  char *end = stpcpy(spelt.name, spelling >= SPELLING_SCIPY ? "scipy_" : "");
  end = mempcpy(end, plain, strnlen(plain, sizeof spelt.name - sizeof "scipy_64_"));
  stpcpy(end, spelling_is_wide(spelling) ? "64_" : "");
  return spelt;
}
