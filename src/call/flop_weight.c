#include "src/call/call.h"

double routine_flop_weight(int routine) {
  bool is_complex = precision_is_complex((enum precision)(routine % PRECISION_COUNT));
  enum operation operation = (enum operation)(routine / PRECISION_COUNT);
  const struct family *family = routine_table[routine].family;
  if (family) return family->flop_weight * (is_complex ? 4 : 1);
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
