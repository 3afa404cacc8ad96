#include "src/call/lapack.h"

#include "src/base/arithmetic.h"

int64_t lapack_pivot_count(const struct call *call) {
  return call_takes(call, ARGUMENT_PIVOTS) ? min64(call->m, call->n) : 0;
}

int64_t lapack_value_count(const struct call *call) {
  return call_takes(call, ARGUMENT_VALUES) ? call->k : 0;
}

enum precision lapack_value_precision(const struct call *call) {
  return lapack_is_eigenproblem(call) ? precision_real(call->precision) : call->precision;
}

int64_t lapack_integer(const struct call *call, const void *array, int64_t index) {
  return call->lapack.is_wide ? ((const int64_t *)array)[index] : ((const int32_t *)array)[index];
}

void lapack_set_integer(const struct call *call, void *array, int64_t index, int64_t value) {
  if (call->lapack.is_wide) {
    ((int64_t *)array)[index] = value;
  } else {
    ((int32_t *)array)[index] = (int32_t)value;
  }
}

int64_t lapack_least_work(const struct call *call, int kind) {
  bool is_complex = precision_is_complex(call->precision);
  int64_t n = clamp64(call->n, 1, 1 << 30);  // No larger matrix could exist.
  if (!call_takes(call, (enum argument)(ARGUMENT_WORK + kind))) return 0;
  if (!lapack_is_eigenproblem(call)) return max64(call->n, 1);
  const int64_t of_syev[] = {(is_complex ? 2 : 3) * n - 1, 3 * n - 2, 0};
  const int64_t of_sygvx[] = {(is_complex ? 2 : 8) * n, 7 * n, 5 * n};
  const int64_t for_values[] = {(is_complex ? 1 : 2) * n + 1, n, 1};
  const int64_t for_vectors[] = {is_complex ? 2 * n + n * n : 1 + 6 * n + 2 * n * n,
                                 1 + 5 * n + 2 * n * n, 3 + 5 * n};
  if (call->operation == OPERATION_SYEV) return of_syev[kind];
  if (call->operation == OPERATION_SYGVX) return of_sygvx[kind];
  return n == 1 ? 1 : (call->lapack.computes_vectors ? for_vectors : for_values)[kind];
}

int64_t lapack_work_element_bytes(const struct call *call, int kind) {
  const int64_t bytes[] = {precision_bytes(call->precision),
                           precision_bytes(precision_real(call->precision)),
                           call->lapack.is_wide ? 8 : 4};
  return bytes[kind];
}

// The most eigenvectors that the call can return.
static int64_t most_vectors(const struct call *call) {
  if (!call->lapack.computes_vectors) return 0;
  return call->lapack.range == RANGE_INDICES ? call->lapack.iu - call->lapack.il + 1 : call->n;
}

struct block lapack_block(const struct call *call, enum operand operand) {
  struct block block = {operand, call->uplo, 0, 0, call->m, call->n};
  if (operand == OPERAND_C || (operand == OPERAND_B && lapack_has_right_sides(call))) {
    block.part = PART_FULL;
    block.columns = operand == OPERAND_C ? most_vectors(call) : call->k;
  }
  bool exists =
      call_storage(call, operand) && (operand != OPERAND_C || call->lapack.computes_vectors);
  return exists ? block : (struct block){operand};
}

// An eigensolver may leave anything in A, unless the vectors go there.
bool lapack_writes(const struct call *call, enum operand operand) {
  if (!lapack_is_eigenproblem(call) || operand == OPERAND_B) {
    return call_description(call)->operands[operand].access & ACCESS_WRITTEN;
  }
  return call->lapack.computes_vectors &&
         operand == (call_storage(call, OPERAND_C) ? OPERAND_C : OPERAND_A);
}

double lapack_volume(const struct call *call) {
  double k = (double)call->k;
  if (call->operation == OPERATION_GESV) k = (double)call->n + 3 * k;
  if (call->operation == OPERATION_POSV) k = (double)call->n + 6 * k;
  return (double)call->m * (double)call->n * k;
}

double lapack_flops(const struct call *call) {
  double m = (double)call->m;
  double n = (double)call->n;
  double k = (double)call->k;
  double share = 1;  // Of what a square problem of this volume takes.
  if (k > 0 && call_takes(call, ARGUMENT_M)) {
    share = 3 - 1.5 * (m + n) * k / (m * n) + k * k / (m * n);
  } else if (k > 0 && lapack_is_eigenproblem(call)) {
    double for_values = call_storage(call, OPERAND_B) ? 8.0 / 19 : 1.0 / 3;
    share = for_values + (1 - for_values) * (double)most_vectors(call) / n;
  }
  return share * routine_flop_weight(call_routine(call)) * lapack_volume(call);
}

bool lapack_argument_is_used(const struct call *call, enum argument argument) {
  if (argument == ARGUMENT_IL || argument == ARGUMENT_IU)
    return call->lapack.range == RANGE_INDICES;
  return (argument != ARGUMENT_VL && argument != ARGUMENT_VU) || call->lapack.range == RANGE_VALUES;
}

// A workspace query counts as invalid, since both are for the CPU library to answer.
bool lapack_argument_is_valid(const struct call *call, enum argument argument) {
  const struct lapack_arguments *own = &call->lapack;
  if (!lapack_argument_is_used(call, argument)) return true;
  switch (argument) {
    case ARGUMENT_K:
      return call->operation != OPERATION_ORGQR || (call->k <= call->n && call->n <= call->m);
    case ARGUMENT_ITYPE:
      return own->itype >= 1 && own->itype <= 3;
    case ARGUMENT_VU:
      return __builtin_isless(call->alpha.real, call->beta.real);
    case ARGUMENT_IU:
      return own->il >= 1 && own->il <= own->iu && own->iu <= call->n;
    case ARGUMENT_LWORK:
    case ARGUMENT_LRWORK:
    case ARGUMENT_LIWORK: {
      int kind = (int)argument - ARGUMENT_LWORK;
      return own->work_lengths[kind] >= lapack_least_work(call, kind);
    }
    default:
      return true;
  }
}
