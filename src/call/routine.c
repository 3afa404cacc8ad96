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

// An eigensolver's count depends on the data; these are the customary ones.
static double real_lapack_weight(enum operation operation) {
  switch (operation) {
    case OPERATION_POTRF:
    case OPERATION_POSV:
      return 1.0 / 3;
    case OPERATION_GETRF:
    case OPERATION_GESV:
      return 2.0 / 3;
    case OPERATION_GEQRF:
    case OPERATION_ORGQR:
      return 4.0 / 3;
    case OPERATION_SYEV:
    case OPERATION_SYEVD:
      return 4;
    case OPERATION_SYGVD:
    case OPERATION_SYGVX:
      return 19.0 / 3;
    default:
      return 2;
  }
}

double routine_flop_weight(int routine) {
  bool is_complex = precision_is_complex((enum precision)(routine % PRECISION_COUNT));
  enum operation operation = (enum operation)(routine / PRECISION_COUNT);
  if (routine_level(routine) == LEVEL_LAPACK)
    return real_lapack_weight(operation) * (is_complex ? 4 : 1);
  switch (operation) {
    case OPERATION_REAL_SCAL:
    case OPERATION_COPY:
    case OPERATION_SWAP:
    case OPERATION_ASUM:
    case OPERATION_IAMAX:
    case OPERATION_IAMIN:
      return is_complex ? 2 : 1;
    case OPERATION_NRM2:
      return is_complex ? 4 : 2;
    case OPERATION_ROT:
    case OPERATION_ROTM:
      return is_complex ? 12 : 6;
    case OPERATION_SBMV:
      return is_complex ? 16 : 4;
    case OPERATION_SYRK:
    case OPERATION_HERK:
    case OPERATION_TRMM:
    case OPERATION_TRSM:
    case OPERATION_GEMMT:
    case OPERATION_TRMV:
    case OPERATION_TPMV:
    case OPERATION_TRSV:
    case OPERATION_TPSV:
    case OPERATION_SYR:
    case OPERATION_SPR:
    case OPERATION_SCAL:
      return is_complex ? 4 : 1;
    default:
      return is_complex ? 8 : 2;
  }
}
