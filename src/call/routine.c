#include "src/call/routine.h"

#include <stddef.h>

#include "src/base/text.h"

const char *routine_name(int routine) {
  return *routine_table[routine].name ? routine_table[routine].name : NULL;
}

int routine_find(const char *name) {
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (routine_name(routine) && text_equal(name, routine_name(routine))) return routine;
  }
  return -1;
}

const char *level_name(enum routine_level level) {
  static const char *const names[LEVEL_COUNT] = {"level-1", "level-2", "level-3", "LAPACK"};
  return names[level];
}
