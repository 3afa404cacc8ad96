#include <string.h>

#include "src/call/arguments.h"
#include "src/call/triangle.h"
#include "src/cpu/cpu.h"

enum { LEAF_ORDER = 32 };

static void store_result(any_function *routine, const struct call *call, const word *words) {
  enum result_kind kind = call_description(call)->result;
  union element *result = call->result;
  if (kind == RESULT_INTEGER) {
    result->index = ((int (*)(WORD_PARAMETERS))routine)(ALL_WORDS(words));
  } else if (kind == RESULT_REAL) {  // A float comes in the low half.
    result->doubles[0] = ((double (*)(WORD_PARAMETERS))routine)(ALL_WORDS(words));
  } else if (call->precision == PRECISION_C) {
    float _Complex value = ((float _Complex (*)(WORD_PARAMETERS))routine)(ALL_WORDS(words));
    memcpy(result, &value, sizeof value);
  } else {
    double _Complex value = ((double _Complex (*)(WORD_PARAMETERS))routine)(ALL_WORDS(words));
    memcpy(result, &value, sizeof value);
  }
}

static void copy_triangle(const struct call *from, const struct call *to) {
  for (int64_t j = 0; j < from->n; j++) {
    int64_t first = from->uplo == PART_LOWER ? j : 0;
    int64_t rows = from->uplo == PART_LOWER ? from->n - j : j + 1;
    memcpy(call_address(to, OPERAND_C, first, j), call_address(from, OPERAND_C, first, j),
           (size_t)(rows * precision_bytes(from->precision)));
  }
}

// A piece of a gemmt that the library lacks. One on the diagonal is formed in full, elsewhere.
__attribute__((noinline)) static bool run_piece(void *routines, const struct call *piece) {
  if (piece->operation == OPERATION_GEMM) {
    cpu_run(routines, piece);
    return true;
  }
  union element square[LEAF_ORDER * LEAF_ORDER];
  memset(square, 0, (size_t)(piece->n * piece->n * precision_bytes(piece->precision)));
  struct call full = *piece;
  full.operation = OPERATION_GEMM;
  full.operands[OPERAND_C] = (struct matrix){square, piece->n};
  copy_triangle(piece, &full);
  cpu_run(routines, &full);
  copy_triangle(&full, piece);
  return true;
}

void cpu_run(any_function *const routines[ROUTINE_COUNT], const struct call *call) {
  any_function *routine = routines[call_routine(call)];
  if (!routine) {  // Only gemmt may be missing.
    triangle_visit(call, LEAF_ORDER, run_piece, (void *)routines);
    return;
  }
  // With AVX-512, OpenBLAS 0.3.21's scasum is wrong unless the length is a multiple of 8.
  if (call_routine(call) == ROUTINE(OPERATION_ASUM, PRECISION_C) &&
      call->operands[OPERAND_B].ld == 1 && call->n <= INT32_MAX / 2) {
    struct call parts = *call;
    parts.precision = PRECISION_S;
    parts.n *= 2;
    cpu_run(routines, &parts);
    return;
  }
  cpu_run_on(routine, call);
}

void cpu_run_on(any_function *routine, const struct call *call) {
  struct argument_list list;
  call_list_for_fortran(call, &list);
  if (call_description(call)->result == RESULT_VOID) {
    ((void (*)(WORD_PARAMETERS))routine)(ALL_WORDS(list.words));
  } else {
    store_result(routine, call, list.words);
  }
}
