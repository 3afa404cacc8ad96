#include <dlfcn.h>
#include <stddef.h>

#include "src/base/text.h"
#include "src/call/call_text.h"
#include "src/cpu/cpu.h"

typedef const void *in;
typedef void gemm_function(in, in, in, in, in, in, in, in, in, in, in, void *, in, size_t, size_t);
typedef void two_input_function(in, in, in, in, in, in, in, in, in, in, void *, in, size_t, size_t);
typedef void one_input_function(in, in, in, in, in, in, in, in, void *, in, size_t, size_t);
typedef void triangular_function(in, in, in, in, in, in, in, in, in, void *, in, size_t, size_t,
                                 size_t, size_t);

bool cpu_find_routines(void *handle, any_function *routines[ROUTINE_COUNT]) {
  bool complete = true;
  for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
    if (!routine_name(routine)) continue;
    char symbol[16];
    text_format(symbol, sizeof symbol, "%s_", routine_name(routine));
    routines[routine] = dlsym(handle, symbol);
    complete &= routines[routine] != NULL;
  }
  return complete;
}

void cpu_run(any_function *const routines[ROUTINE_COUNT], const struct call *call) {
  any_function *routine = routines[call_routine(call)];
  const char side = call_flag_letter(call, FLAG_SIDE);
  const char uplo = call_flag_letter(call, FLAG_UPLO);
  const char transa = call_flag_letter(call, FLAG_TRANSA);
  const char transb = call_flag_letter(call, FLAG_TRANSB);
  const char diag = call_flag_letter(call, FLAG_DIAG);
  const int m = (int)call->m;
  const int n = (int)call->n;
  const int k = (int)call->k;
  const void *a = call->operands[OPERAND_A].data;
  const void *b = call->operands[OPERAND_B].data;
  void *c = call->operands[OPERAND_C].data;
  const int lda = (int)call->operands[OPERAND_A].ld;
  const int ldb = (int)call->operands[OPERAND_B].ld;
  const int ldc = (int)call->operands[OPERAND_C].ld;
  // A routine that takes a real scalar reads the first half.
  union element alpha;
  union element beta;
  scalar_store(call->precision, call->alpha, &alpha);
  scalar_store(call->precision, call->beta, &beta);

  if (call->operation == OPERATION_GEMM) {
    ((gemm_function *)routine)(&transa, &transb, &m, &n, &k, &alpha, a, &lda, b, &ldb, &beta, c,
                               &ldc, 1, 1);
  } else if (call_is_triangular(call)) {
    ((triangular_function *)routine)(&side, &uplo, &transa, &diag, &m, &n, &alpha, a, &lda, c, &ldc,
                                     1, 1, 1, 1);
  } else if (call_has_side(call)) {
    ((two_input_function *)routine)(&side, &uplo, &m, &n, &alpha, a, &lda, b, &ldb, &beta, c, &ldc,
                                    1, 1);
  } else if (call_is_rank_2k(call)) {
    ((two_input_function *)routine)(&uplo, &transa, &n, &k, &alpha, a, &lda, b, &ldb, &beta, c,
                                    &ldc, 1, 1);
  } else {
    ((one_input_function *)routine)(&uplo, &transa, &n, &k, &alpha, a, &lda, &beta, c, &ldc, 1, 1);
  }
}
